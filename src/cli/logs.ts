import { setTimeout as sleep } from 'node:timers/promises'
import { endingOf, shortRun, whyNoLog } from '../catalog/describe.ts'
import { hasEnded, refresh } from '../catalog/find.ts'
import { digestOfLog } from '../catalog/excerpt.ts'
import { openLog } from '../catalog/log.ts'
import type { Log } from '../logs/log.ts'
import { tellUser } from '../text/terminal.ts'
import type { Options } from './arguments.ts'
import { jobsNamed, runsOf } from './harnesses.ts'
import { Printer } from './printer.ts'

const POLL_MS = 150

async function printErrors(id: string, log: Log): Promise<void> {
  const { text } = (await digestOfLog(log)).excerpt()
  if (text === '') tellUser(`${id} has printed nothing`)
  else process.stdout.write(`${text}\n`)
}

export async function logs(id: string, options: Options): Promise<void> {
  const { follow, grep } = options
  const [job, ...others] = await jobsNamed(id, options)
  const live = others.filter(({ record }) => record.status === 'running')
  if (live.length > 0)
    tellUser(
      `this is the run ${shortRun(job.record)}; an older ${id} is live in ${runsOf(live)}, which --run picks`,
    )
  let log = await openLog(job)
  if (log === undefined) throw new Error(`${id} has no log: ${whyNoLog(job.record)}`)
  if (!log.isOnDisk) tellUser(`${id} has no log on disk, so this is what its harness still has in memory`)
  if (options.errors) return printErrors(id, log)
  const printer = new Printer(options)
  while (log !== undefined) {
    const isLast = !follow || !log.isOpen
    await printer.print(log, isLast)
    if (isLast) break
    await sleep(POLL_MS)
    log = await openLog(job, printer.position)
  }
  await printer.finish()
  if (log === undefined)
    throw new Error(
      `the rest of ${id}'s output cannot be had: its log is gone, or its harness has ended or does not answer`,
    )
  const isSure = job.registry !== undefined || job.record.finishedAt !== undefined
  if (log.end === 0) tellUser(isSure ? `${id} has printed nothing` : `no output of ${id} has reached its log`)
  else if (grep && !printer.hasPrinted) tellUser('no line matches')
  const latest = follow && job.record.status === 'running' ? (await refresh(job))?.record : undefined
  if (latest && hasEnded(latest)) tellUser(`${id} has ended: ${endingOf(latest)}`)
}
