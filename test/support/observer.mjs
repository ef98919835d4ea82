// A plugin that tails every job twenty times a second, and writes what it has seen to `observed.json`.
import { writeFileSync } from 'node:fs'
import { setInterval } from 'node:timers'

export const inject = ['jobs']

export function apply({ jobs: { monitor } }) {
  const [seen, next] = [{}, {}]
  setInterval(() => {
    for (const { id } of monitor.jobs()) {
      const page = monitor.tail(id, next[id] ?? 0)
      seen[id] = ((seen[id] ?? '') + page.chunks.map(({ text }) => text).join('')).slice(-100)
      next[id] = page.next
    }
    writeFileSync('observed.json', JSON.stringify(seen))
  }, 50).unref()
}
