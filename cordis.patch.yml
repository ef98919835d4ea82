# Only one plugin can provide `jobs`, so the stock backend is off while our row is on. The Plugins page
# has no switch for the stock row, and with no backend no chat starts. A loader comes to this row before
# ours, so the expression reads the patches.
- id: jobs
  disabled: !!js |-
    (() => {
      try {
        const stock = ctx[Symbol.for('cordis.entry')]
        const { patches } = stock.parent.tree.ctx.fiber.entry.options.config
        const isMisnamed = ({ id, name }) => id === 'jobs-xstate' && name && name !== 'dsh-jobs-xstate'
        const switchesOf = (id, among) =>
          among
            .filter((patch) => !isMisnamed(patch))
            .flatMap((patch) => patch.insert ?? patch)
            .filter((row) => row.id === id && row.disabled !== undefined)
            .map((row) => row.disabled)
        const ours = switchesOf('jobs-xstate', patches).at(-1)
        const isOursOff = ours?.__jsExpr ? stock.evaluate(ours.__jsExpr) : ours
        // A newer harness merges the patches first, and this expression then hides any earlier switch.
        const unmerged = () => {
          try {
            const profile = ctx.get('profileContext')
            const require = process.getBuiltinModule('node:module').createRequire(profile.installAnchor)
            return require('@deepseek-ai/dsh-app-boot').readProfilePatches('dsh', profile)
          } catch {
            return patches
          }
        }
        // Another plugin that brings a backend has switched stock off too.
        return !isOursOff || switchesOf('jobs', unmerged()).includes(true)
      } catch {
        return true
      }
    })()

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
