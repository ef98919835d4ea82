// The strip's own words, in the harness's language. A job's text and our troubles stay as they are.
import { useSyncExternalStore } from 'react'

const EN = {
  region: 'Background jobs',
  count: (jobs: number) => (jobs === 1 ? '1 job' : `${jobs} jobs`),
  others: {
    failed: 'Failed',
    warning: 'May be hung, stopping or left running',
    passed: 'Passed',
    running: 'Running',
    unknown: 'Unknown',
  },
  running: (duration: string) => `running for ${duration}`,
  hung: (duration: string) => `may be hung, no output for ${duration}`,
  stopping: 'stopping…',
  failed: 'failed',
  crashed: 'crashed',
  overdue: 'stopped by a time limit',
  interrupted: 'interrupted',
  unknown: 'state unknown',
  rebuilding: 'rebuilding…',
  leftovers: 'left running',
  exitCode: (code: number) => `exit code: ${code}`,
  signal: (name: string) => `signal: SIG${name}`,
  subagent: 'subagent',
  stop: 'Stop',
  dismiss: 'Dismiss',
  inspect: 'Open in the inspector',
  trouble: 'Jobs plugin',
  lost: 'Not connected. The jobs may have changed.',
  refused: (why: string) => `That did not work: ${why}`,
}

export type Words = typeof EN

const ZH: Words = {
  region: '后台任务',
  count: (jobs) => `${jobs} 个后台任务`,
  others: {
    failed: '失败',
    warning: '可能已卡住、正在停止或有残留进程',
    passed: '已通过',
    running: '运行中',
    unknown: '未知',
  },
  running: (duration) => `已运行 ${duration}`,
  hung: (duration) => `可能已卡住，${duration} 无输出`,
  stopping: '正在停止…',
  failed: '失败',
  crashed: '已崩溃',
  overdue: '因超时被停止',
  interrupted: '已中断',
  unknown: '状态未知',
  rebuilding: '正在重新构建…',
  leftovers: '有残留进程',
  exitCode: (code) => `退出码 ${code}`,
  signal: (name) => `信号 SIG${name}`,
  subagent: '子代理',
  stop: '停止',
  dismiss: '忽略',
  inspect: '在检查器中打开',
  trouble: '任务插件',
  lost: '连接已断开，任务状态可能已经变化。',
  refused: (why) => `操作未成功：${why}`,
}

/** Every harness keeps `<html lang>` at its language, whereas the form of its dictionaries differs by version. */
function followLanguage(listener: () => void): () => void {
  const observer = new MutationObserver(listener)
  observer.observe(document.documentElement, { attributeFilter: ['lang'] })
  return () => observer.disconnect()
}

export const useWords = (): Words =>
  useSyncExternalStore(followLanguage, () => (document.documentElement.lang.startsWith('zh') ? ZH : EN))
