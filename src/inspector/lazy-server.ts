import pLimit from 'p-limit'
import type { Inspector } from './server.ts'

type Open = (port: number) => Promise<Inspector>

/** The row's server, while someone wants it. Requests take turns, so that two never open two servers. */
export class LazyServer {
  private readonly openOn: Open
  private port: number
  private inspector: Inspector | undefined
  private readonly inTurn = pLimit(1)

  constructor(port: number, openOn: Open) {
    this.port = port
    this.openOn = openOn
  }

  get isOpen(): boolean {
    return this.inspector !== undefined
  }

  /** Gives the link. */
  open(): Promise<string> {
    return this.inTurn(async () => (this.inspector ??= await this.openOn(this.port)).url)
  }

  close(): Promise<void> {
    return this.inTurn(async () => {
      await this.inspector?.close()
      this.inspector = undefined
    })
  }

  /** Gives the new link, if an open server has moved. Where the port cannot be had, it stays and this rejects. */
  moveTo(port: number): Promise<string | undefined> {
    return this.inTurn(async () => {
      const old = this.inspector
      const mustMove = old && port !== 0 && port !== Number(new URL(old.url).port || 80)
      if (mustMove) this.inspector = await this.openOn(port)
      this.port = port
      if (!mustMove) return undefined
      await old.close()
      return this.inspector!.url
    })
  }
}
