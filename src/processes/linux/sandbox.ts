import { linkAt, textAt } from './proc.ts'

/** A launcher may start the sandbox, which then starts the shell. */
const MOST_STEPS = 4

/** The root folder of the first process at or below `pid` that has mounts of its own. */
export function sandboxRootOf(pid: number): string | undefined {
  const ours = linkAt('self/ns/mnt')
  let id: string | undefined = String(pid)
  for (let step = 0; id && step < MOST_STEPS; step++) {
    if ((linkAt(`${id}/ns/mnt`) ?? ours) !== ours) return `/proc/${id}/root`
    id = textAt(`${id}/task/${id}/children`)?.split(' ')[0]
  }
}
