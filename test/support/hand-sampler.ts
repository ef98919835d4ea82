// Stands in for the sampler, so that a test gives each sample of a job's activity itself.
const watchers = new Set()

export const watch = (watcher) => void watchers.add(watcher)
export const unwatch = (watcher) => void watchers.delete(watcher)
export const show = ({ pid }, processes) =>
  [...watchers].find(({ tree, detail }) => detail === 'activity' && tree.living.includes(pid))?.see(processes)
