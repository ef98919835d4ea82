import type { Listening } from '../types.ts'
import { linkAt, textAt } from './proc.ts'

/** The port that it listens on, or what else it is. */
type Role = number | 'unix-listener' | 'connection' | 'other'

export interface Sockets extends Listening {
  isConnected: boolean
  /** It has a socket that no table explains, and the TCP tables are empty or denied, as under WSL1. */
  areUnlisted: boolean
}

const [ESTABLISHED, SYN_SENT, UNCONNECTED, LISTEN] = ['01', '02', '07', '0A']
const [ACCEPTS_CONNECTIONS, DATAGRAM] = ['00010000', '0002']

const rowsAt = (path: string): string[][] =>
  (textAt(path) ?? '')
    .split('\n')
    .slice(1, -1)
    .map((line) => line.trim().split(/\s+/))

type Roles = Map<string, Role>

function internetRoles(pid: number, protocol: 'tcp' | 'udp'): Roles {
  const roles: Roles = new Map()
  const rows = [...rowsAt(`${pid}/net/${protocol}`), ...rowsAt(`${pid}/net/${protocol}6`)]
  for (const { 1: address, 3: state, 9: inode } of rows) {
    if (state === (protocol === 'tcp' ? LISTEN : UNCONNECTED))
      roles.set(inode!, Number.parseInt(address!.split(':')[1]!, 16))
    else if (state === ESTABLISHED || state === SYN_SENT) roles.set(inode!, 'connection')
  }
  return roles
}

const unixRoles = (pid: number): Roles =>
  new Map(
    rowsAt(`${pid}/net/unix`).map(({ 3: flags, 4: type, 6: inode, 7: path }) => [
      inode!,
      flags === ACCEPTS_CONNECTIONS || (type === DATAGRAM && path) ? 'unix-listener' : 'other',
    ]),
  )

/** The kernel takes some 10 ms to list TCP sockets, however few, and each keeps its role for life. */
let knownTcpRoles: Roles = new Map()

/** Gives the function that says what a process's sockets are. It reads each network's tables once at most. */
export function socketReader(): (pid: number, inodes: string[]) => Sockets {
  const networks = new Map<string | undefined, { quick: Roles; tcp?: Roles }>()
  const earlier = knownTcpRoles
  knownTcpRoles = new Map()

  function rolesOf(pid: number, inodes: string[]): (Role | 'unlisted' | undefined)[] {
    const name = linkAt(`${pid}/ns/net`)
    const network = networks.get(name) ?? {
      quick: new Map([...unixRoles(pid), ...internetRoles(pid, 'udp')]),
    }
    networks.set(name, network)
    return inodes.map((inode) => {
      if (network.quick.has(inode)) return network.quick.get(inode)
      const role = earlier.get(inode) ?? (network.tcp ??= internetRoles(pid, 'tcp')).get(inode)
      if (role !== undefined) knownTcpRoles.set(inode, role)
      return role ?? (network.tcp!.size === 0 ? 'unlisted' : undefined)
    })
  }

  return (pid, inodes) => {
    const roles = inodes.length > 0 ? rolesOf(pid, inodes) : []
    const ports = roles.filter((role) => typeof role === 'number')
    return {
      ports,
      listens: ports.length > 0 || roles.includes('unix-listener'),
      isConnected: roles.includes('connection'),
      areUnlisted: roles.includes('unlisted'),
    }
  }
}
