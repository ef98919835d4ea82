- id: jobs
  disabled: true

- insert:
    - id: jobs-xstate
      name: dsh-jobs-xstate
    - id: jobs-xstate-inspector
      name: dsh-jobs-xstate/inspector
    - id: jobs-xstate-journal
      name: dsh-jobs-xstate/journal
    - id: jobs-xstate-control
      name: dsh-jobs-xstate/control
    - id: jobs-xstate-agent
      name: dsh-jobs-xstate/agent
