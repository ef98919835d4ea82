// The tool `job_wait`: its arguments, and what each use of it does.
import type { Agent } from '@deepseek-ai/dsh-agent'
import { z } from 'zod'
import type { Goal } from '../../../machines/wait.ts'
import { MOST_PORTS, prepareWait } from '../../wait/index.ts'
import type { WaitPlan } from '../../wait/wait.ts'
import { amount, milliseconds, toggle } from '../../config/values.ts'
import { AFTER_EDIT } from '../../catalog/describe.ts'
import { rowLine } from '../../catalog/rows.ts'
import type { CallRows } from '../call-rows.ts'
import { NO_JOB } from '../edits/answer.ts'
import { isZero, listIn } from '../arguments.ts'
import type { Call, Host, Tool } from '../host.ts'
import {
  jobIds,
  patternText,
  plainAnswer,
  toolOf,
  unlessZero,
  wholeNumber,
  type ToolAnswer,
} from '../tool.ts'
import type { AgentWaits } from './agent-waits.ts'
import { idsOf, waitList, waitName } from './names.ts'
import type { Waits } from './waits.ts'

const MOST_JOBS = 30

const portList = z.preprocess(
  (value) => listIn(value).filter((port) => !isZero(port)),
  z.array(wholeNumber(1, 65_535)).max(MOST_PORTS, `expected at most ${MOST_PORTS} ports`),
)

const waitArguments = z
  .strictObject({
    job_ids: jobIds(0, MOST_JOBS, `a list of up to ${MOST_JOBS} job ids`).default([]),
    after_edit: toggle.default(false),
    pattern: patternText,
    exclude: patternText,
    from_line: unlessZero(wholeNumber(1)),
    port: portList.default([]),
    all: toggle.default(false),
    timeout_ms: unlessZero(
      amount({ ...milliseconds(), accepts: (ms) => ms > 0 && ms <= Number.MAX_SAFE_INTEGER }),
    ),
    run_in_background: toggle.default(false),
    repeat: toggle.default(false),
    cancel: toggle.default(false),
  })
  .refine(({ repeat, cancel, pattern, port }) => !repeat || cancel || (pattern && port.length === 0), {
    message: 'repeat needs a pattern, and no port',
  })

type Asked = z.output<typeof waitArguments>

function goalOf({ repeat, all, job_ids, port, pattern }: Asked): Goal {
  if (repeat) return 'each match'
  if (!all) return 'first'
  // Jobs that were not named may have nothing to do with the ports.
  return job_ids.length === 0 && port.length > 0 && pattern === undefined ? 'every port' : 'every job'
}

async function cancel(own: AgentWaits, { job_ids: ids, pattern }: Asked): Promise<string> {
  const all = own.background
  const meant = all.filter(
    ({ plan }) =>
      (ids.length === 0 || idsOf(plan).some((id) => ids.includes(id))) &&
      (pattern === undefined || plan.query?.pattern.source === pattern),
  )
  await own.cancel(meant)
  if (meant.length > 0)
    return `No longer waiting for ${waitList(meant.map(({ plan }) => plan))}. No job was stopped.`
  return all.length > 0
    ? `No such wait. You are waiting for ${waitList(all.map(({ plan }) => plan))}.`
    : 'You have no wait in the background.'
}

const keyOf = (plan: WaitPlan): string =>
  JSON.stringify([plan.goal, idsOf(plan), plan.query?.pattern.source, plan.query?.exclude?.source])

function beginInBackground(own: AgentWaits, plan: WaitPlan, agent: Agent): ToolAnswer {
  const isWatch = plan.goal === 'each match'
  // A woken model may ask for the same `repeat` wait again, not trusting the first to continue.
  const running = own.background.find((wait) => isWatch && keyOf(wait.plan) === keyOf(plan))
  const { over } = running ?? own.waitInBackground(plan)
  const caveat =
    agent.session.header?.origin === 'subagent' ? ' Your final answer ends the wait and your jobs.' : ''
  const promise = isWatch
    ? 'Matches will come as notices until you cancel'
    : 'The answer will come as a notice'
  const text = `${running ? 'Already waiting' : 'Waiting'} in the background for ${waitName(plan)}. ${promise}, so do not poll.${caveat}`
  return { text, row: [rowLine(`Began a wait in the background for ${waitName(plan)}`)], over }
}

function foregroundMs(host: Host, { agent }: Call, askedMs: number | undefined): number {
  const { waitTimeoutMs, maxWaitTimeoutMs } = host.stockSettingsOf(agent)
  return Math.min(askedMs ?? waitTimeoutMs, maxWaitTimeoutMs)
}

/** Ignores `pattern` and `port`, because the answer has every result. Always waits in the foreground. */
async function waitAfterEdit(
  host: Host,
  waits: Waits,
  { job_ids, timeout_ms }: Asked,
  call: Call,
): Promise<ToolAnswer> {
  const planFor = await prepareWait(host.monitor, {
    ...host.accessOf(call.agent),
    timeoutMs: foregroundMs(host, call, timeout_ms),
  })
  const own = waits.of(call.agent)
  const ids = job_ids.length > 0 ? job_ids : own.openJobs
  if (ids.length === 0) return plainAnswer(NO_JOB)
  return own.waitInForeground(
    { ...planFor(ids, 'every job'), isAfterEdit: true, description: AFTER_EDIT },
    call,
  )
}

async function wait(host: Host, waits: Waits, asked: Asked, call: Call): Promise<ToolAnswer> {
  const { agent } = call
  const { job_ids, pattern, exclude, from_line: fromLine, port, timeout_ms } = asked
  const isInBackground = asked.run_in_background || asked.repeat
  const planFor = await prepareWait(host.monitor, {
    ...host.accessOf(agent),
    ...{ pattern, exclude, fromLine, latest: true, port: port.length > 0 ? port : undefined },
    timeoutMs: isInBackground ? timeout_ms : foregroundMs(host, call, timeout_ms),
  })
  const own = waits.of(agent)
  const ids = job_ids.length > 0 ? job_ids : own.openJobs
  const takesAnyListener = job_ids.length === 0 && port.length > 0
  if (ids.length === 0 && !takesAnyListener)
    throw Object.assign(new Error('there is no job to wait for'), {
      code: 'JOB_NOT_FOUND',
    })
  const plan = { ...planFor(ids, goalOf(asked)), takesAnyListener }
  return isInBackground ? beginInBackground(own, plan, agent) : own.waitInForeground(plan, call)
}

export const waitTool = (host: Host, callRows: CallRows, waits: Waits): Tool =>
  toolOf(host, callRows, {
    name: 'job_wait',
    description:
      'After editing files while watchers or dev servers run, call with only after_edit, in the same reply: gives what each made of the edit, with errors. Otherwise waits until a job prints a new matching line, listens on a port, or ends.',
    properties: {
      after_edit: { type: 'boolean' },
      job_ids: { type: 'array', items: { type: 'string' }, description: 'Omit for all, even just started.' },
      pattern: { type: 'string', description: 'Regex.' },
      exclude: { type: 'string', description: 'Regex.' },
      from_line: { type: 'integer', description: 'Match from here, even if shown.' },
      port: { type: 'array', items: { type: 'integer' } },
      all: { type: 'boolean', description: 'Each job or port, not the first.' },
      timeout_ms: { type: 'number' },
      run_in_background: { type: 'boolean', description: 'Answer in a notice.' },
      repeat: { type: 'boolean', description: 'A notice for each match.' },
      cancel: { type: 'boolean', description: 'End background waits.' },
    },
    title: 'Wait for background jobs',
    schema: waitArguments,
    answer(asked, call) {
      if (asked.cancel) return cancel(waits.of(call.agent), asked).then(plainAnswer)
      return (asked.after_edit && !asked.repeat ? waitAfterEdit : wait)(host, waits, asked, call)
    },
  })
