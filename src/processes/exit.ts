// One listener serves them all, since Node warns of a process that has more than ten.
const tasks = new Set<() => void>()

/** Each runs once, even one that another task adds. */
function runTasks(): void {
  const done = new Set<() => void>()
  for (const task of tasks) if (done.size < done.add(task).size) task()
}

export function addExitTask(task: () => void): void {
  if (tasks.size === 0) process.on('exit', runTasks)
  tasks.add(task)
}

export function removeExitTask(task: () => void): void {
  if (tasks.delete(task) && tasks.size === 0) process.off('exit', runTasks)
}
