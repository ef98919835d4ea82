// Processes that exist only as samples.
import { channel } from 'node:diagnostics_channel'
import { EventEmitter } from 'node:events'

let lastPid = 5_000_000

/** Announces a child as Node does. */
export function fakeSpawn(fields) {
  const child = Object.assign(new EventEmitter(), { pid: ++lastPid, ...fields })
  channel('child_process').publish({ process: child })
  return child
}

/** Blocked, with no timer, unless `fields` say otherwise. */
export const sample = (fields) => ({
  pid: 1,
  born: 1,
  name: 'make',
  isHidden: false,
  hidesPorts: false,
  isParent: false,
  isRunnable: false,
  watchesFiles: false,
  hasUnixClient: false,
  awaits: [],
  cpuMs: 0,
  childCpuMs: 0,
  runMark: 0,
  receiveMark: 0,
  timerMarks: [],
  childMark: 0,
  bytesRead: 0,
  bytesWritten: 0,
  writes: 0,
  listens: false,
  ports: [],
  hasTimer: false,
  sleeps: false,
  waitsOn: null,
  ...fields,
})
