import { setTimeout as sleep } from 'node:timers/promises'
import { inBackground, inNode, jobId, SHELL } from '../harness/shell.ts'

export interface Stage {
  scene(title: string): void
  /** Makes the model call a tool. Throws unless what it is told back matches `expected`. */
  act(tool: string, args: object, expected: RegExp): Promise<void>
}

export const CONFIG = { maxConcurrentJobsPerOwner: 2, quietAfterMs: '2s', maxQuietMs: '6s' }

/** Time for a shell to start and print. PowerShell is the slower. */
const START_UP_MS = SHELL === 'pwsh' ? 2000 : 500

export async function tellStory(stage: Stage): Promise<void> {
  const start = (command: string, expected = /started background job/): Promise<void> =>
    stage.act(SHELL, inBackground(command), expected)
  const [build, server, hung] = [jobId(1), jobId(2), jobId(4)]

  stage.scene('A build runs to its end while the model waits')
  await start('echo compiling; sleep 1; echo built')
  await stage.act('job_output', { job_id: build, wait: true }, /built\s+\[status: completed/)

  stage.scene('Two jobs fill the limit, and a third is refused')
  await start(inNode(`setInterval(console.log, 1500, 'GET /health 200')`))
  await start(`sleep 1; echo '42 tests passed'`)
  await start(`echo 'one too many'`, /limit reached/)

  stage.scene('The model is told when a job ends by itself')
  await sleep(1000 + START_UP_MS)
  await stage.act('job_list', {}, /-3 .* finished/)

  stage.scene('A job hangs, and its status line says so')
  await start(`echo 'waiting for a lock'; sleep 600`)
  await stage.act(
    'job_output',
    { job_id: hung, wait: true, timeout_ms: 3000 + START_UP_MS },
    /running, no output for \ds/,
  )

  stage.scene('maxQuietMs stops the hung job, and leaves the busy server alone')
  await sleep(4000)
  await stage.act('job_list', {}, /-2 \[\w+\] running[^]*-4 .* finished .*maxQuietMs exceeded/)

  stage.scene('The model kills the server')
  await stage.act('job_kill', { job_id: server, reason: 'not needed' }, /requested cancellation/)
  await stage.act('job_output', { job_id: server, wait: true }, /status: killed/)
}
