import { readdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import pLimit from 'p-limit'
import { ignore } from '../../core/contract/foreign.ts'
import type { JobKey } from '../../core/observe/record.ts'
import { fileOf, logNameIn, logNameOf } from '../layout.ts'

/** Deletes logs, one at a time. One that it misses is an orphan at the next sweep. */
export class Cleanup {
  private readonly folder: string
  private readonly inTurn = pLimit(1)

  constructor(folder: string) {
    this.folder = folder
  }

  remove(name: string): void {
    const folder = join(this.folder, name)
    for (const path of [fileOf(folder, { at: 0 }), folder])
      this.inTurn(() => rm(path, { recursive: true, force: true })).catch(ignore)
  }

  /** A log is begun only once its record is written, so the folder is listed before the records are. */
  async removeOrphans(owners: () => JobKey[] | undefined): Promise<void> {
    const names = (await readdir(this.folder)).flatMap((entry) => logNameIn(entry) ?? [])
    const jobs = names.length > 0 && owners()
    if (!jobs) return
    const wanted = new Set(jobs.map(logNameOf))
    for (const name of names) if (!wanted.has(name)) this.remove(name)
  }
}
