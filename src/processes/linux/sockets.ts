import type { Listening } from '../types.ts'
import { linkAt, textAt } from './proc.ts'

/** The port that it listens on, or what else it is. */
type Role = number | 'unix-listener' | 'connection'

export interface Sockets extends Listening {
  isConnected: boolean
}

const [ESTABLISHED, SYN_SENT, UNCONNECTED, LISTEN] = ['01', '02', '07', '0A']
const ACCEPTS_CONNECTIONS = '00010000'

const rowsAt = (path: string): string[][] =>
  (textAt(path) ?? '')
    .split('\n')
    .slice(1, -1)
    .map((line) => line.trim().split(/\s+/))

/** By inode, for the network that the process is in. */
function rolesSeenBy(pid: number): Map<string, Role> {
  const roles = new Map<string, Role>()
  for (const table of ['tcp', 'tcp6', 'udp', 'udp6']) {
    const listening = table.startsWith('tcp') ? LISTEN : UNCONNECTED
    for (const { 1: address, 3: state, 9: inode } of rowsAt(`${pid}/net/${table}`)) {
      if (state === listening) roles.set(inode!, Number.parseInt(address!.split(':')[1]!, 16))
      else if (state === ESTABLISHED || state === SYN_SENT) roles.set(inode!, 'connection')
    }
  }
  for (const { 3: flags, 6: inode } of rowsAt(`${pid}/net/unix`))
    if (flags === ACCEPTS_CONNECTIONS) roles.set(inode!, 'unix-listener')
  return roles
}

/** Gives the function that says what a process's sockets are. It reads each network's tables once. */
export function socketReader(): (pid: number, inodes: string[]) => Sockets {
  const networks = new Map<string | undefined, Map<string, Role>>()

  function rolesOf(pid: number, inodes: string[]): (Role | undefined)[] {
    const network = linkAt(`${pid}/ns/net`)
    if (!networks.has(network)) networks.set(network, rolesSeenBy(pid))
    return inodes.map((inode) => networks.get(network)!.get(inode))
  }

  return (pid, inodes) => {
    const roles = inodes.length > 0 ? rolesOf(pid, inodes) : []
    const ports = roles.filter((role) => typeof role === 'number')
    return {
      ports,
      listens: ports.length > 0 || roles.includes('unix-listener'),
      isConnected: roles.includes('connection'),
    }
  }
}
