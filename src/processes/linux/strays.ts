// A worker that has left both its parent and its session may still be at the other end of a pipe.
import { descriptorsOf } from './descriptors.ts'
import type { Stat } from './stat.ts'

/** Gives the function that finds those who share a pipe with a family. It reads each process once at most. */
export function strayFinder(table: Stat[]): (family: Stat[]) => Stat[] {
  const pipes = new Map<number, string[]>()
  const pipesOf = (pid: number): string[] =>
    pipes.get(pid) ?? pipes.set(pid, descriptorsOf(pid).pipes).get(pid)!

  return (family) => {
    // Every child may inherit the host's own.
    const shared = new Set(
      family.flatMap(({ pid }) => pipesOf(pid)).filter((pipe) => !pipesOf(process.pid).includes(pipe)),
    )
    const born = Math.min(...family.map(({ start }) => Number(start)))
    return table
      .filter((other) => shared.size > 0 && Number(other.start) >= born && !family.includes(other))
      .filter(({ pid }) => pipesOf(pid).some((pipe) => shared.has(pipe)))
  }
}
