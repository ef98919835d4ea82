// Every call into Windows. A fault in one would end the process, so only the reader's own process makes them.
import { createRequire } from 'node:module'

type Call = (...args: (number | bigint | Buffer | null)[]) => number

interface Koffi {
  load(library: string): { func(prototype: string): Call }
  address(buffer: Buffer): bigint
}

// Wine 10 reads six arguments off the stack in any call to ntdll. Windows ignores those that are too many.
const PROTOTYPES = {
  NtQuerySystemInformation: ['ntdll', 'int32_t', 'int, void *, uint32_t, void *, int, int'],
  NtQueryInformationProcess: ['ntdll', 'int32_t', 'intptr_t, int, void *, uint32_t, void *, int'],
  GetExtendedTcpTable: ['iphlpapi', 'uint32_t', 'void *, void *, int, uint32_t, int, uint32_t'],
  GetExtendedUdpTable: ['iphlpapi', 'uint32_t', 'void *, void *, int, uint32_t, int, uint32_t'],
  OpenProcess: ['kernel32', 'intptr_t', 'uint32_t, int, uint32_t'],
  CloseHandle: ['kernel32', 'int', 'intptr_t'],
  ReadProcessMemory: ['kernel32', 'int', 'intptr_t, uintptr_t, void *, size_t, void *'],
  DuplicateHandle: ['kernel32', 'int', 'intptr_t, intptr_t, intptr_t, void *, uint32_t, int, uint32_t'],
  QueryInformationJobObject: ['kernel32', 'int', 'intptr_t, int, void *, uint32_t, void *'],
} as const

type Api = Record<keyof typeof PROTOTYPES, Call> & Pick<Koffi, 'address'>

/** The package `koffi` has an install script, which pnpm would ask the user to approve. Its binaries have none. */
function load(): Api {
  const koffi = createRequire(import.meta.url)(`@koromix/koffi-win32-${process.arch}`) as Koffi
  const calls = Object.entries(PROTOTYPES).map(([name, [library, result, parameters]]) => [
    name,
    koffi.load(`${library}.dll`).func(`${result} ${name}(${parameters})`),
  ])
  return { ...Object.fromEntries(calls), address: (buffer) => koffi.address(buffer) } as Api
}

let loaded: Api | undefined
const api = (): Api => (loaded ??= load())

const SYSTEM_PROCESS_INFORMATION = 5
const [STATUS_UNSUCCESSFUL, STATUS_INFO_LENGTH_MISMATCH] = [0xc0000001, 0xc0000004 | 0]
const [ERROR_NOT_SUPPORTED, ERROR_INSUFFICIENT_BUFFER] = [50, 122]
const [AF_INET, AF_INET6, TCP_TABLE_OWNER_PID_ALL, UDP_TABLE_OWNER_PID] = [2, 23, 5, 1]
const [PROCESS_VM_READ, PROCESS_DUP_HANDLE, PROCESS_QUERY_LIMITED_INFORMATION] = [0x10, 0x40, 0x1000]
const [THIS_PROCESS, JOB_OBJECT_QUERY, JOB_ACCOUNTING, JOB_PROCESS_ID_LIST] = [-1, 4, 1, 3]

/** Windows counts time in steps of 100 ns. */
export const STEPS_PER_MS = 10_000n

const LARGEST_TABLE_BYTES = 2 ** 28
/** Each table is written over the one before, so parse a table before asking for another. */
let table = Buffer.alloc(2 ** 20)

/** Gives the status of the last try. */
function fillTable(tooSmall: number, call: (size: Buffer) => number): number {
  for (const size = Buffer.alloc(4); ; table = Buffer.alloc(table.length * 2)) {
    size.writeUInt32LE(table.length)
    const status = call(size)
    if (status !== tooSmall || table.length >= LARGEST_TABLE_BYTES) return status
  }
}

/** The table has pointers into itself, hence its address. */
export function processTable(): { bytes: Buffer; address: bigint } {
  const status = fillTable(STATUS_INFO_LENGTH_MISMATCH, (size) =>
    api().NtQuerySystemInformation(SYSTEM_PROCESS_INFORMATION, table, table.length, size, 0, 0),
  )
  if (status < 0) throw new Error(`Windows would not list its processes (0x${(status >>> 0).toString(16)})`)
  return { bytes: table, address: api().address(table) }
}

/** Nothing if Windows refuses the table. */
export function socketTable(protocol: 'tcp' | 'udp', version: 4 | 6): Buffer | undefined {
  const [call, kind] =
    protocol === 'tcp'
      ? [api().GetExtendedTcpTable, TCP_TABLE_OWNER_PID_ALL]
      : [api().GetExtendedUdpTable, UDP_TABLE_OWNER_PID]
  const family = version === 4 ? AF_INET : AF_INET6
  const fill = (): number =>
    fillTable(ERROR_INSUFFICIENT_BUFFER, (size) => call(table, size, 0, family, kind, 0))
  let status = fill()
  // The call can fail while the table changes.
  for (let tries = 0; status === STATUS_UNSUCCESSFUL && tries < 3; tries++) status = fill()
  // A machine may have no IPv6.
  if (status === ERROR_NOT_SUPPORTED && version === 6) return Buffer.alloc(4)
  return status === 0 ? table : undefined
}

function withHandle<Result>(handle: number, use: (handle: number) => Result): Result | undefined {
  if (handle === 0) return undefined
  try {
    return use(handle)
  } finally {
    api().CloseHandle(handle)
  }
}

/** The offsets that winternl.h gives, in `PROCESS_BASIC_INFORMATION`, `PEB` and `RTL_USER_PROCESS_PARAMETERS`. */
const [PEB_BASE_ADDRESS, PROCESS_PARAMETERS, COMMAND_LINE] = [8, 0x20n, 0x70n]

/** Nothing for a process that has ended, or that has more rights than we have. */
export const commandOf = (pid: number): string | undefined =>
  withHandle(api().OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION | PROCESS_VM_READ, 0, pid), (handle) => {
    function bytesAt(address: bigint, length: number): Buffer | undefined {
      const bytes = Buffer.alloc(length)
      return api().ReadProcessMemory(handle, address, bytes, length, null) ? bytes : undefined
    }
    const basics = Buffer.alloc(48)
    if (api().NtQueryInformationProcess(handle, 0, basics, basics.length, null, 0) < 0) return undefined
    const parameters = bytesAt(basics.readBigUInt64LE(PEB_BASE_ADDRESS) + PROCESS_PARAMETERS, 8)
    const text = parameters && bytesAt(parameters.readBigUInt64LE() + COMMAND_LINE, 16)
    return text && bytesAt(text.readBigUInt64LE(8), text.readUInt16LE())?.toString('utf16le')
  })

/** Handles count up in fours, and a runner has a few hundred. */
const HANDLES = Array.from({ length: 1024 }, (_, index) => 4 * (index + 1))
const MOST_JOB_MEMBERS = 4096
const idList = Buffer.alloc(8 + 8 * MOST_JOB_MEMBERS)

export interface JobObject {
  /** The holder's handle, with which the next look can begin. */
  handle: number
  members: number[]
  /** The time of every process that has been a member. Wine gives 0. */
  cpuMs: number
}

/** Nothing unless that handle of the process is a Job Object's. Our copy would keep the Job alive, and is closed at once. */
function jobBehind(holder: number, handle: number): JobObject | undefined {
  const [copy, accounts] = [Buffer.alloc(8), Buffer.alloc(48)]
  if (!api().DuplicateHandle(holder, handle, THIS_PROCESS, copy, JOB_OBJECT_QUERY, 0, 0)) return undefined
  return withHandle(copy.readUInt32LE(), (job) => {
    const fill = (kind: number, bytes: Buffer): number =>
      api().QueryInformationJobObject(job, kind, bytes, bytes.length, null)
    if (!fill(JOB_PROCESS_ID_LIST, idList) || !fill(JOB_ACCOUNTING, accounts)) return undefined
    return {
      handle,
      members: Array.from({ length: idList.readUInt32LE(4) }, (_, index) =>
        idList.readUInt32LE(8 + 8 * index),
      ),
      cpuMs: Number((accounts.readBigUInt64LE(0) + accounts.readBigUInt64LE(8)) / STEPS_PER_MS),
    }
  })
}

/** The first wanted Job Object that a process holds. A Job without a name can be found only among its handles. */
export const jobObjectOf = (
  pid: number,
  isWanted: (job: JobObject) => boolean,
  knownHandle?: number,
): JobObject | undefined =>
  withHandle(api().OpenProcess(PROCESS_DUP_HANDLE, 0, pid), (holder) => {
    for (const handle of knownHandle ? [knownHandle] : HANDLES) {
      const job = jobBehind(holder, handle)
      if (job && isWanted(job)) return job
    }
  })
