import type { ActivityState, Obstacle } from '../../machines/activity.ts'

export type Activity = 'working' | 'listening' | 'watching files' | 'ticking' | 'sleeping' | 'no activity'

export const ACTIVITIES: Partial<Record<ActivityState, Activity>> = {
  working: 'working',
  listening: 'listening',
  watching: 'watching files',
  ticking: 'ticking',
  sleeping: 'sleeping',
  idle: 'no activity',
  blocked: 'no activity',
}

const WAITS: Record<Obstacle, string> = {
  lock: 'waiting on a lock',
  pipe: 'waiting on a pipe',
  connection: 'waiting on an open connection',
  disk: 'waiting on the disk',
  resumption: 'suspended',
}

/** Every port costs the model tokens at every look. */
const MOST_PORTS = 4

function portList(ports: number[]): string {
  if (ports.length === 0) return 'a Unix socket'
  const shown = ports.slice(0, MOST_PORTS).join(', ')
  return ports.length > MOST_PORTS ? `${shown} and ${ports.length - MOST_PORTS} more` : shown
}

interface Seen {
  activity?: Activity
  ports?: number[]
  waitsOn?: Obstacle
}

/** What follows `no output for 6m`, if anything does. */
export function activityNote({ activity, ports = [], waitsOn }: Seen): string | undefined {
  if (activity === 'listening') return `listening on ${portList(ports)}`
  return waitsOn ? `${activity}, ${WAITS[waitsOn]}` : activity
}
