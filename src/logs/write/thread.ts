// The thread that masks and writes, so that neither a loud job nor a disk that hangs holds up the host.
import { MessageChannel, receiveMessageOnPort, workerData, type MessagePort } from 'node:worker_threads'
import { newThread, SMALL_HEAP } from '../../processes/thread.ts'
import { SECRET_REACH } from '../../text/secrets.ts'
import { SPAN_BYTES } from '../layout.ts'
import { writeBatch, type Batch, type Written } from './files.ts'

/** `state` is one of these, or the number of a batch that the thread has yet to begin. */
const [DONE, WORKING] = [0, -1]
const LONGEST_START_MS = 1000

interface Shared {
  port: MessagePort
  state: Int32Array
  memory: SharedArrayBuffer
}

/** It does one batch at a time, from one buffer that both threads share. */
export class WriterThread {
  private readonly memory = new SharedArrayBuffer(SECRET_REACH + SPAN_BYTES)
  readonly buffer = Buffer.from(this.memory)
  isGone = false
  private readonly state = new Int32Array(new SharedArrayBuffer(4))
  private readonly port: MessagePort
  private readonly worker: ReturnType<typeof newThread> | undefined
  private readonly dueAt = performance.now() + LONGEST_START_MS
  private count = 0
  private pending: { batch: Batch; onWritten(written: Written): void } | undefined

  constructor() {
    const { port1, port2: port } = new MessageChannel()
    const writer: Shared = { port, state: this.state, memory: this.memory }
    this.port = port1.on('message', (written: Written) => this.conclude(written))
    this.port.unref()
    try {
      const options = { workerData: { writer }, transferList: [port], ...SMALL_HEAP }
      this.worker = newThread('thread', import.meta.url, options)
      this.worker.on('error', ({ message }: Error) => this.fail(message)).unref()
    } catch (error) {
      setImmediate(() => this.fail((error as Error).message))
    }
  }

  get isStarting(): boolean {
    return Atomics.load(this.state, 0) === 1 && performance.now() < this.dueAt
  }

  /** The batch's bytes must be in `buffer`. */
  begin(batch: Batch, onWritten: (written: Written) => void): void {
    this.pending = { batch, onWritten }
    Atomics.store(this.state, 0, ++this.count)
    this.port.postMessage([this.count, batch])
  }

  /** Takes the outcome without a turn of the event loop. Returns false if it has not come within `ms`. */
  collect(ms: number): boolean {
    const state = (): number => Atomics.load(this.state, 0)
    for (const deadline = performance.now() + ms; state() !== DONE;) {
      const [seen, leftMs] = [state(), deadline - performance.now()]
      if (leftMs <= 0) return false
      if (seen !== DONE) Atomics.wait(this.state, 0, seen, leftMs)
    }
    const { message } = (receiveMessageOnPort(this.port) ?? {}) as { message?: Written }
    if (message) this.conclude(message)
    return message !== undefined
  }

  /** The same, but a batch that the thread has not begun is done on this one. */
  finish(ms: number): boolean {
    if (Atomics.compareExchange(this.state, 0, this.count, DONE) !== this.count) return this.collect(ms)
    this.conclude(writeBatch(structuredClone(this.pending!.batch), this.buffer))
    return true
  }

  end(): void {
    this.isGone = true
    this.port.close()
    void this.worker?.terminate()
  }

  private conclude(written: Written): void {
    const { pending } = this
    this.pending = undefined
    pending?.onWritten(written)
  }

  private fail(fault: string): void {
    this.end()
    this.conclude({ spans: this.pending?.batch.spans ?? [], fault })
  }
}

function serve({ port, state, memory }: Shared): void {
  port.on('message', ([number, batch]: [number, Batch]) => {
    if (Atomics.compareExchange(state, 0, number, WORKING) !== number) return
    port.postMessage(writeBatch(batch, Buffer.from(memory)))
    // The message may already have been answered with the next batch.
    Atomics.compareExchange(state, 0, WORKING, DONE)
    Atomics.notify(state, 0)
  })
}

const { writer } = (workerData ?? {}) as { writer?: Shared }
if (writer) serve(writer)
