import type { VNode } from 'preact'
import { useRef, useState } from 'preact/hooks'
import { forwardTo } from './forward.ts'

export function Stately({ url }: { url: string }): VNode {
  const dialog = useRef<HTMLDialogElement>(null)
  const [forwarding, setForwarding] = useState<{ end: () => void }>()
  const forward = (): void => setForwarding({ end: forwardTo(url, () => setForwarding(undefined)) })
  return (
    <>
      <button disabled={!url} onClick={forwarding?.end ?? (() => dialog.current!.showModal())}>
        {forwarding ? 'Stop forwarding to Stately' : 'Open in Stately Inspector'}
      </button>
      <dialog ref={dialog} aria-labelledby="stately-title">
        <form method="dialog">
          <h2 id="stately-title">Send actor events to another site?</h2>
          <p>
            This opens <b>{url}</b> in a new tab and passes it the charts, their states and events, and job
            ids, for as long as this page stays open.
          </p>
          <p>Labels, output, reasons and session ids are not sent.</p>
          <div>
            <button>Cancel</button>
            <button class="primary" onClick={forward}>
              Open and forward
            </button>
          </div>
        </form>
      </dialog>
    </>
  )
}
