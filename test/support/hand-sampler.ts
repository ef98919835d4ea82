// Stands in for the sampler, so that a test gives each sample itself.
const watchers = new Map()

export const watch = (watcher) => void watchers.set(watcher.family.pid, watcher)
export const unwatch = (watcher) => void watchers.delete(watcher.family.pid)
export const show = ({ pid }, processes) => watchers.get(pid)?.see(processes)
