import { inBackground, jobId, SHELL } from '../harness/shell.ts'

export interface Stage {
  scene(title: string): void
  /** Makes the model call a tool. Throws unless what it is told back matches `expected`. */
  act(tool: string, args: object, expected: RegExp): Promise<void>
  /** Makes it wait on a job, a few seconds at a time, until it is told that. */
  until(id: string, expected: RegExp): Promise<void>
  /** Lets the compile end, and resolves when it has. */
  finishCompile(): Promise<void>
}

export const CONFIG = { maxConcurrentJobsPerOwner: 3, quietAfterMs: '2s', maxStalledMs: '5s' }

/** The programs are in `workspace/`. */
const SILENT = { compile: 'node compile.mjs', server: 'node quiet-server.mjs', deadlock: 'node deadlock.mjs' }

const noteSaying = (activity: string): RegExp => new RegExp(`running, no output for \\d+s, ${activity}`)
/** Only Linux can rule out a timer. */
const STOPS_BY_ITSELF = process.platform === 'linux'

export async function tellStory(stage: Stage): Promise<void> {
  const start = (command: string, expected = /started background job/): Promise<void> =>
    stage.act(SHELL, inBackground(command), expected)
  const [build, compile, server, deadlock] = [jobId(1), jobId(2), jobId(3), jobId(4)]

  stage.scene('A build runs to its end while the model waits')
  await start('echo compiling; sleep 1; echo built')
  await stage.act('job_output', { job_id: build, wait: true }, /built\s+\[status: completed/)

  stage.scene('Three jobs fill the limit, and a fourth is refused')
  for (const command of Object.values(SILENT)) await start(command)
  await start(`echo 'one too many'`, /limit reached/)

  stage.scene('All three fall silent, and the status line tells them apart')
  await stage.until(compile, noteSaying('working'))
  await stage.until(server, noteSaying('listening on \\d+'))
  await stage.until(deadlock, noteSaying('no activity'))

  if (STOPS_BY_ITSELF) {
    stage.scene('maxStalledMs stops the deadlock, and leaves the other two alone')
    await stage.act('job_output', { job_id: deadlock, wait: true }, /killed, .*maxStalledMs exceeded/)
    await stage.act('job_list', {}, /-2 \[\w+\] running[^]*-3 \[\w+\] running/)
  }

  stage.scene('The model kills the server')
  await stage.act('job_kill', { job_id: server, reason: 'not needed' }, /requested cancellation/)
  await stage.act('job_output', { job_id: server, wait: true }, /status: killed/)

  stage.scene('The model is told when the compile ends by itself')
  await stage.finishCompile()
  await stage.act('job_list', {}, /-2 .* finished/)
}
