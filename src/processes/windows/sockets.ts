// The layouts are those of `MIB_TCPROW_OWNER_PID` and `MIB_UDPROW_OWNER_PID`, and of their IPv6 forms.
import type { Peer, ProcessSample } from '../types.ts'
import { socketTable } from './native.ts'

export interface Sockets extends Pick<ProcessSample, 'listens' | 'ports' | 'hidesPorts' | 'ownerlessPorts'> {
  isConnected: boolean
  peers: Peer[]
}

const TCP_ROWS = [
  { version: 4, size: 24, hostSize: 4, state: 0, host: 4, port: 8, farHost: 12, farPort: 16, pid: 20 },
  { version: 6, size: 56, hostSize: 16, host: 0, port: 20, farHost: 24, farPort: 44, state: 48, pid: 52 },
] as const
const UDP_ROWS = [
  { version: 4, size: 12, port: 4, pid: 8 },
  { version: 6, size: 28, port: 20, pid: 24 },
] as const

const [LISTEN, SYN_SENT, ESTABLISHED] = [2, 3, 5]
/** The System process owns the ports of all that serve through HTTP.sys, such as .NET's `HttpListener` and IIS Express. */
const SYSTEM_PID = 4
/** The table does not tell a UDP client from a server, but a client's port is given out from here up. */
const FIRST_DYNAMIC_PORT = 49_152

interface Socket {
  pid: number
  port: number
}

interface TcpSocket extends Socket {
  state: number
  farPort: number
  isLocal: boolean
}

function rowsIn(table: Buffer, size: number): Buffer[] {
  const rowAt = (at: number): Buffer => table.subarray(at, at + size)
  return Array.from({ length: table.readUInt32LE() }, (_, index) => rowAt(4 + index * size))
}

const socketIn = (row: Buffer, at: Socket): Socket => ({
  pid: row.readUInt32LE(at.pid),
  port: row.readUInt16BE(at.port),
})

function tcpSockets(at: (typeof TCP_ROWS)[number]): TcpSocket[] | undefined {
  const table = socketTable('tcp', at.version)
  return (table && rowsIn(table, at.size))?.map((row) => ({
    ...socketIn(row, at),
    state: row.readUInt32LE(at.state),
    farPort: row.readUInt16BE(at.farPort),
    isLocal: row.compare(row, at.host, at.host + at.hostSize, at.farHost, at.farHost + at.hostSize) === 0,
  }))
}

function udpSockets(at: (typeof UDP_ROWS)[number]): Socket[] {
  const table = socketTable('udp', at.version)
  return table ? rowsIn(table, at.size).map((row) => socketIn(row, at)) : []
}

/** Python's asyncio and Java wake their event loops through a connection from a process to itself. */
function withoutSelfConnections(connections: TcpSocket[]): TcpSocket[] {
  const ends = new Set(connections.map(({ port, farPort }) => `${port} ${farPort}`))
  return connections.filter(({ port, farPort, isLocal }) => !isLocal || !ends.has(`${farPort} ${port}`))
}

/** Gives the function that says what a process's sockets are. */
export function readSockets(isLiving: (pid: number) => boolean): (pid: number) => Sockets {
  const tables = TCP_ROWS.map(tcpSockets)
  const tcp = tables.flatMap((sockets) => sockets ?? [])
  const listeners = tcp.filter(({ state }) => state === LISTEN)
  const udp = UDP_ROWS.flatMap(udpSockets).filter(({ port }) => port < FIRST_DYNAMIC_PORT)
  const boundBy = Map.groupBy([...listeners, ...udp], ({ pid }) => pid)
  const connectionsOf = Map.groupBy(
    tcp.filter(({ state }) => state === ESTABLISHED || state === SYN_SENT),
    ({ pid }) => pid,
  )
  // A socket is listed under the process that bound it, which may have passed it on and ended.
  const ownerlessPorts = listeners
    .filter(({ pid }) => pid === SYSTEM_PID || !isLiving(pid))
    .map(({ port }) => port)
  return (pid) => {
    const ports = boundBy.get(pid)?.map(({ port }) => port) ?? []
    const connections = withoutSelfConnections(connectionsOf.get(pid) ?? [])
    return {
      ports,
      listens: ports.length > 0,
      hidesPorts: tables.includes(undefined),
      ownerlessPorts,
      isConnected: connections.length > 0,
      peers: connections.flatMap(({ isLocal, farPort }): Peer[] => (isLocal ? [`port ${farPort}`] : [])),
    }
  }
}
