import type { ActivitySample } from '../types.ts'
import { namesAt, textAt } from './proc.ts'
import type { Stat } from './stat.ts'
import { hasTimeout, type Thread } from './timers.ts'

/** The names of a Java program's own threads, unless it gives them others. The JVM names its own. */
const JAVA_PROGRAM_THREAD = /^(?:java$|Thread-|pool-|ForkJoinPool)/m
const IN_RECEIVE = /wait_woken|sk_wait_data/

interface TimedThread extends Thread {
  id: number
  runNs: number
}

/** The process's first comes first. */
export const threadsOf = (pid: number): TimedThread[] =>
  [...new Set([pid, ...(namesAt(`${pid}/task`) ?? []).map(Number)])].map((id) => ({
    id,
    runNs: Number.parseInt(textAt(`${pid}/task/${id}/schedstat`) ?? '0'),
    syscall: textAt(`${pid}/task/${id}/syscall`),
    wchan: textAt(`${pid}/task/${id}/wchan`),
  }))

const runNsOf = (threads: TimedThread[]): number => threads.reduce((sum, { runNs }) => sum + runNs, 0)

export function marksOf(
  { pid, name, cpuMs }: Stat,
  threads: TimedThread[],
): Pick<ActivitySample, 'runMark' | 'receiveMark' | 'timerMarks'> {
  const isJavaTimer = (thread: TimedThread): boolean =>
    hasTimeout(thread) === true && JAVA_PROGRAM_THREAD.test(textAt(`${pid}/task/${thread.id}/comm`) ?? '')
  return {
    runMark: runNsOf(threads) + cpuMs,
    receiveMark: runNsOf(threads.filter(({ wchan = '' }) => IN_RECEIVE.test(wchan))),
    timerMarks: name === 'java' ? threads.filter(isJavaTimer).map(({ runNs }) => runNs) : [],
  }
}
