// One listener serves them all, since Node warns of a process that has more than ten.
const tasks = new Set<() => void>()

const runTasks = (): void => [...tasks].forEach((task) => task())

export function addExitTask(task: () => void): void {
  if (tasks.size === 0) process.on('exit', runTasks)
  tasks.add(task)
}

export function removeExitTask(task: () => void): void {
  if (tasks.delete(task) && tasks.size === 0) process.off('exit', runTasks)
}
