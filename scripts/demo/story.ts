import { setTimeout as sleep } from 'node:timers/promises'

export interface Stage {
  scene(title: string): void
  /** Makes the model call a tool. Throws unless what it is told back matches `expected`. */
  act(tool: string, args: object, expected: RegExp): Promise<void>
}

export const CONFIG = { maxConcurrentJobsPerOwner: 2, quietAfterMs: 2000, maxQuietMs: 6000 }

export async function tellStory(stage: Stage): Promise<void> {
  const start = (command: string, expected = /started background job/): Promise<void> =>
    stage.act('bash', { command, description: 'Run a demo job', run_in_background: true }, expected)

  stage.scene('A build runs to its end while the model waits')
  await start('echo compiling; sleep 0.5; echo built')
  await stage.act('job_output', { job_id: 'bash-1', wait: true }, /built\n\[status: completed/)

  stage.scene('Two jobs fill the limit, and a third is refused')
  await start('while true; do echo GET /health 200; sleep 1.5; done')
  await start('sleep 1; echo 42 tests passed')
  await start('echo one too many', /limit reached/)

  stage.scene('The model is told when a job ends by itself')
  await sleep(1500)
  await stage.act('job_list', {}, /bash-3 .* finished/)

  stage.scene('A job hangs, and its status line says so')
  await start('echo waiting for a lock; sleep 600')
  await stage.act(
    'job_output',
    { job_id: 'bash-4', wait: true, timeout_ms: 3500 },
    /running, no output for \ds/,
  )

  stage.scene('maxQuietMs stops the hung job, and leaves the busy server alone')
  await sleep(4000)
  await stage.act('job_list', {}, /bash-2 \[bash\] running[^]*bash-4 .* finished .*maxQuietMs exceeded/)

  stage.scene('The model kills the server')
  await stage.act('job_kill', { job_id: 'bash-2', reason: 'not needed' }, /requested cancellation/)
  await stage.act('job_output', { job_id: 'bash-2', wait: true }, /status: killed/)
}
