// Looks for one observer, at its own pace. They tell the jobs' charts nothing.
import { canLook, look } from '../../processes/lookout.ts'
import { hasWorked, portsOf, signsOf } from '../../processes/signs.ts'
import type { ProcessSample } from '../../processes/types.ts'
import type { Job } from '../job.ts'
import type { JobStore } from '../store.ts'
import { activityFrom } from './activity.ts'
import type { Looker, Sighting } from './types.ts'

export function createLooker(store: JobStore): Looker {
  let last = { at: 0, samples: new Map<string, ProcessSample[]>() }
  return async (ids) => {
    const jobs = ids.flatMap((id): Job | [] => store.get(id) ?? []).filter((job) => job.live && job.processes)
    const findings =
      canLook && jobs.length > 0
        ? await look(jobs.map((job) => job.processes!.family)).catch(() => undefined)
        : undefined
    const before = last
    last = {
      at: performance.now(),
      samples: new Map(findings?.families.map((now, index) => [jobs[index]!.id, now])),
    }
    const sightings = new Map<string, Sighting>()
    for (const [id, now] of last.samples) {
      const earlier = before.samples.get(id)
      const signs = earlier && now.length > 0 && signsOf(now, hasWorked(earlier, now, last.at - before.at))
      sightings.set(id, { ...(signs && activityFrom(signs)), ports: portsOf(now) })
    }
    return sightings
  }
}
