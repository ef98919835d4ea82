import type { Listening, Peer } from '../types.ts'
import { linkAt, textAt } from './proc.ts'

/** The port that it listens on, or what else it is. Only a connection within this machine has a `peer`. */
type Role = number | { peer?: Peer } | 'unix-listener' | 'unix-accepted' | 'unix-connection' | 'other'

export interface Sockets extends Listening {
  isConnected: boolean
  peers: Peer[]
  hasUnixClient: boolean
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

function endpointAt(address: string): { host: string; port: number } {
  const [host, port] = address.split(':')
  return { host: host!, port: Number.parseInt(port!, 16) }
}

function internetRoles(pid: number, protocol: 'tcp' | 'udp'): Roles {
  const roles: Roles = new Map()
  const rows = [...rowsAt(`${pid}/net/${protocol}`), ...rowsAt(`${pid}/net/${protocol}6`)]
  for (const { 1: own, 2: other, 3: state, 9: inode } of rows) {
    const [near, far] = [endpointAt(own!), endpointAt(other!)]
    if (state === (protocol === 'tcp' ? LISTEN : UNCONNECTED)) roles.set(inode!, near.port)
    else if (state === ESTABLISHED || state === SYN_SENT)
      roles.set(inode!, near.host === far.host ? { peer: `port ${far.port}` } : {})
  }
  return roles
}

/** An accepted connection has its listener's path, and the client's end has none. */
function unixRoleOf({ 3: flags, 4: type, 7: path }: string[]): Role {
  if (type === DATAGRAM) return path ? 'unix-listener' : 'other'
  if (flags === ACCEPTS_CONNECTIONS) return 'unix-listener'
  return path ? 'unix-accepted' : 'unix-connection'
}

const unixRoles = (pid: number): Roles =>
  new Map(rowsAt(`${pid}/net/unix`).map((row) => [row[6]!, unixRoleOf(row)]))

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
    const connections = roles.filter((role) => typeof role === 'object')
    const peers = connections.flatMap(({ peer }) => peer ?? [])
    return {
      ports,
      listens: ports.length > 0 || roles.includes('unix-listener'),
      isConnected: connections.length > 0,
      peers: roles.includes('unix-connection') ? [...peers, 'unix socket'] : peers,
      hasUnixClient: roles.includes('unix-accepted'),
      areUnlisted: roles.includes('unlisted'),
    }
  }
}
