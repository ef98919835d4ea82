// The addresses at which a job serves. A port counts only if the job's own processes listen on it, so nothing that a
// job merely prints becomes a link.
import type { Log } from '../../logs/log.ts'
import { Cursor } from '../../logs/read/read.ts'

const MOST_ADDRESSES = 4
/** A server prints its address as it starts. Later URLs are those of requests. */
const BANNER_BYTES = 256 * 1024

const LOCAL_URL =
  /\b(https?):\/\/(localhost|127\.0\.0\.\d{1,2}|0\.0\.0\.0|\[::1?\]):(\d+)(\/[^\s"'`<>()[\]\\]*)?(?![\w@:]|\.\w)/g
const REQUEST = /\b(?:GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS)\b/

/** Returns the URLs that the lines give for this machine, by port. The first for each port is kept. */
export function printedUrlsIn(lines: string[]): Map<number, string> {
  const urls = new Map<number, string>()
  for (const line of lines)
    for (const [, scheme, host, port, path = ''] of line.matchAll(LOCAL_URL)) {
      const origin = `${scheme}://${/^(?:0\.0\.0\.0|\[::\])$/.test(host!) ? 'localhost' : host}:${port}`
      // A masked secret would make a wrong link, and following a logged request would repeat it.
      const isPathSafe = !path.includes('***') && !REQUEST.test(line)
      const url = origin + (isPathSafe ? path.replace(/[.,;:!]$/, '') : '')
      if (!urls.has(Number(port))) urls.set(Number(port), url)
    }
  return urls
}

export class Addresses {
  private readonly openLog: () => Promise<Log | undefined>
  private ports: number[] = []
  /** The ports that were also open in the sample before. */
  private lasting: number[] = []
  private readonly printed = new Map<number, string>()
  private readonly cursor = new Cursor()
  private isBannerRead = false

  /** `lasting` has the ports that need no second sample. */
  constructor(openLog: () => Promise<Log | undefined>, lasting: number[] = []) {
    this.openLog = openLog
    this.ports = this.lasting = lasting
  }

  /** A port that the job has not announced must last for two samples, since tests open ports for a moment. */
  get urls(): string[] {
    const announced = [...this.printed].filter(([port]) => this.ports.includes(port)).map(([, url]) => url)
    const others = this.lasting
      .filter((port) => !this.printed.has(port))
      .map((port) => `http://localhost:${port}`)
    return [...announced, ...others].slice(0, MOST_ADDRESSES)
  }

  async notePorts(ports: number[]): Promise<void> {
    this.lasting = ports.filter((port) => this.ports.includes(port))
    this.ports = ports
    if (this.isBannerRead || ports.every((port) => this.printed.has(port))) return
    const log = await this.openLog()
    this.isBannerRead = !log?.isOpen || log.end >= BANNER_BYTES
    if (log === undefined) return
    for await (const { lines } of this.cursor.read(log, { until: Math.min(log.end, BANNER_BYTES) }))
      for (const [port, url] of printedUrlsIn(lines.map(({ text }) => text)))
        if (!this.printed.has(port)) this.printed.set(port, url)
  }
}
