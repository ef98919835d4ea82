/** What a caller must see of one job. Written from the contract; it knows nothing of the charts. */
export class Expected {
  status = undefined
  detail = undefined
  /** The status line's note, up to its figure. */
  note = undefined
  cause = 'producer'
  listed = false
  events = []
  cancels = []
  #inRun = true
  #killReason
  #teardownReason
  #limitNote
  #stoppedByUser
  /** Its processes were first looked at while it was running. */
  #watched = false
  #seenBlocked = false
  /** Why each `cancel` on the stack was called. */
  #cancelling = []
  #serviceClosed = false
  #ownerClosing = false

  get isLive() {
    return this.status === 'running' || this.status === 'stopping'
  }

  /** What the owner's next start meets, with a limit of one. */
  get admission() {
    if (this.#serviceClosed || this.#ownerClosing) return 'disposed'
    return this.#inRun || this.isLive ? 'limit reached' : 'admitted'
  }

  STARTED() {
    Object.assign(this, { status: 'running', listed: true })
    this.#inRun = false
    this.events.push('registered')
    if (this.#teardownReason) this.#cancel(this.#teardownReason, 'during teardown')
  }

  START_FAILED() {
    this.#inRun = false
  }

  KILL({ by }) {
    if (!this.isLive) return
    if (by === 'user') this.#stoppedByUser = true
    else this.#killReason = 'enough'
    this.cancels.push(by === 'user' ? 'stopped by the user' : 'enough')
    if (this.cause !== 'teardown') this.cause = 'kill'
    this.#announceStopping()
  }

  TEARDOWN({ by }) {
    this.#ownerClosing = true
    this.#serviceClosed ||= by === 'service-teardown'
    if (!this.isLive && !this.#inRun) return
    this.cause = 'teardown'
    this.#teardownReason = by === 'owner-teardown' ? 'owner disposed' : 'jobs service disposed'
    if (this.isLive) this.#cancel(this.#teardownReason, 'during teardown')
  }

  CANCEL_ACCEPTED() {
    this.#cancelling.pop()
    this.#announceStopping()
  }

  #announceStopping() {
    if (!this.isLive) return
    if (this.status === 'running') this.note = undefined
    this.status = 'stopping'
    this.events.push('stopping')
  }

  CANCEL_THREW() {
    const occasion = this.#cancelling.pop()
    this.#settle('failed', `cancel threw ${occasion}; work may be orphaned: Error: cancel broke`)
  }

  QUIET() {
    if (!this.isLive) return
    this.note = this.status === 'running' ? 'no output for' : 'stopping for'
    this.events.push('progress')
  }

  QUIET_LIFTED() {
    if (!this.note) return
    this.note = undefined
    this.events.push('progress')
  }

  RESUMED() {
    this.#seenBlocked = false
    if (this.status === 'running' && this.note) {
      this.note = undefined
      this.events.push('progress')
    }
    if (this.isLive) this.events.push('output')
  }

  RUNTIME_EXCEEDED({ by, elapsed }) {
    if (this.status !== 'running') return
    this.cause = 'kill'
    this.#limitNote = `${by} exceeded after ${elapsed}`
    this.#cancel(this.#limitNote, `at ${by}`)
  }

  QUIET_EXCEEDED(event) {
    this.RUNTIME_EXCEEDED(event)
  }

  WATCH() {
    this.#see(false)
  }

  STALL_EXCEEDED(event) {
    this.#see(true)
    this.RUNTIME_EXCEEDED(event)
  }

  #see(isBlocked) {
    this.#watched ||= this.status === 'running'
    if (this.#watched && this.note && isBlocked !== this.#seenBlocked) this.events.push('progress')
    this.#seenBlocked = isBlocked
  }

  STOP_OVERDUE({ elapsed }) {
    if (this.status !== 'stopping') return
    this.#settle(
      'failed',
      `stop not confirmed, stopDeadlineMs exceeded after ${elapsed}; work may be orphaned`,
    )
  }

  DONE({ status }) {
    this.#settle(status, 'exit', status === 'killed' && this.#killReason)
  }

  DONE_BROKEN() {
    this.#settle('failed', 'Error: done broke')
  }

  /** A teardown ends in a later microtask than the last settlement. */
  afterMicrotasks() {
    if (!this.#ownerClosing || this.isLive) return
    if (this.listed) this.events.push('removed')
    this.listed = this.#ownerClosing = false
  }

  #cancel(reason, occasion) {
    this.cancels.push(reason)
    this.#cancelling.push(occasion)
  }

  #settle(status, outcome, killReason) {
    if (!this.isLive) return
    const userNote = status === 'killed' ? 'stopped by the user' : 'the user asked to stop it'
    const detail = [outcome, this.#limitNote, this.#stoppedByUser && userNote, killReason]
      .filter(Boolean)
      .join('; ')
    Object.assign(this, { status, detail, note: undefined })
    this.events.push(`settled by ${this.cause}`, 'output')
  }
}
