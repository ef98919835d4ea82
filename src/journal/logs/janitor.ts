import { readdir } from 'node:fs/promises'
import { join } from 'node:path'
import { ignore } from '../../core/contract/foreign.ts'
import type { JobKey } from '../pruner.ts'
import { remove } from './disk.ts'
import { fileAt, logNameIn, nameOf } from './layout.ts'

/** Deletes logs, one at a time. One that it misses is a stray at the next sweep. */
export class Janitor {
  private readonly folder: string
  private readonly unwanted = new Set<string>()

  constructor(folder: string) {
    this.folder = folder
  }

  remove(name: string): void {
    const isAtWork = this.unwanted.size > 0
    this.unwanted.add(name)
    if (!isAtWork) void this.work()
  }

  /** A log is begun only once its record is written, so the folder is listed before the records are. */
  async removeStrays(owners: () => JobKey[] | undefined): Promise<void> {
    const names = (await readdir(this.folder)).flatMap((entry) => logNameIn(entry) ?? [])
    const jobs = names.length > 0 && owners()
    if (!jobs) return
    const wanted = new Set(jobs.map(nameOf))
    for (const name of names) if (!wanted.has(name)) this.remove(name)
  }

  private async work(): Promise<void> {
    for (const name of this.unwanted) {
      const folder = join(this.folder, name)
      for (const path of [fileAt(folder, 0), folder]) await remove(path).catch(ignore)
      this.unwanted.delete(name)
    }
  }
}
