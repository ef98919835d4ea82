// With stand-ins for the tools of harness 0.2.2 and later.
import { describe, expect, test } from 'vitest'
import { ringHost } from '../support/ring-host.ts'

describe("the web UI's Stop button", () => {
  test("is the user's stop, and the producer and the model get the words that stock gives them", async () => {
    const { jobs, tools, background, history } = await ringHost()
    const [stopped, outran] = [background('stopped'), background('outran')]
    for (const { id } of [stopped, outran]) expect(tools.stopButton(id)).toBe('requested')
    await stopped.end({ status: 'killed', detail: 'signal: SIGTERM' })
    await outran.end({ status: 'completed', detail: 'exit code: 0' })
    expect(stopped.cancels).toEqual(['cancelled by the user'])
    expect(tools.notices).toEqual([
      'stopped finished [status: killed, signal: SIGTERM; cancelled by the user]',
      'outran finished [status: completed, exit code: 0]',
    ])
    expect(history()).toMatchObject(Array(2).fill({ stoppedBy: 'user', cause: 'kill' }))
    expect(jobs.monitor.job(stopped.id).steps[1]).toMatchObject({ by: 'user', note: 'cancelled by the user' })
  })

  test("so is archiving the Session, but job_kill is the agent's in any words", async () => {
    const { jobs, tools, background } = await ringHost()
    const [archived, quoted, other] = ['archived', 'quoted', 'other'].map((label) => background(label))
    jobs.kill(archived.id, 'ann', 'session archived')
    tools.jobKill(quoted.id, 'cancelled by the user')
    jobs.kill(other.id, 'ann', 'not needed')
    expect(jobs.monitor.jobs().map(({ stoppedBy }) => stoppedBy)).toEqual(['user', 'caller', 'caller'])
  })
})
