// An agent's inbox and the start of its requests, as the harness's loop has them. It has no model.
import { randomUUID } from 'node:crypto'
import { onTestFinished, vi } from 'vitest'
import { Outbox } from '../../src/agent/notices/outbox.ts'
import { flush } from './producer.ts'

export const messageOf = (text, kind) => ({
  id: randomUUID(),
  content: [{ type: 'text', text }],
  source: { kind },
})

const textOf = ({ content }) => content[0].text

/** `test/agent/quoting.test.ts` checks those lines. */
const withoutQuotation = (text) => text.replace(/^<quoted-output .*\n|\n<\/quoted-output>$/gm, '')

/** Gives the function that waits for the slow work of every fact, however long a busy machine takes. */
function followPreparations() {
  const added = vi.spyOn(Outbox.prototype, 'add')
  onTestFinished(() => added.mockRestore())
  return async () => {
    for (let count; count !== added.mock.calls.length; await flush()) {
      count = added.mock.calls.length
      await Promise.allSettled(added.mock.calls.map(([, , , work]) => work))
    }
  }
}

/** With `returnsClaims`, as from 0.2.3-alpha.3, a turn that ends before its step opens queues what it took again. */
export function simulatedAgent(ctx, id, { header, returnsClaims }) {
  const [nextStep, nextTurn] = [[], []]
  const record = (type, data) => ctx.emit('session/event', agent.session, { type, data })
  const agent = {
    id,
    status: 'idle',
    session: { id, header },
    wakes: 0,
    /** The texts that its Session has recorded. */
    transcript: [],
    prepared: followPreparations(),
    inbox: {
      nextStep,
      nextTurn,
      remove: (id) =>
        [nextStep, nextTurn].some((queue) => {
          const index = queue.findIndex((message) => message.id === id)
          return index >= 0 && queue.splice(index, 1)
        }),
    },
    inject(message) {
      nextStep.push(message)
      ctx.emit('agent/inbox/inserted', { agent, message })
    },
    followup: (message) => (agent.wakes++, agent.inject(message)),
    /** What is waiting in its inbox. */
    notices: () => [...nextStep, ...nextTurn].map(textOf).map(withoutQuotation),
    record,
    beginTurn: () => ctx.emit('agent/status', { agent, status: (agent.status = 'running') }),
    endTurn(reason = { kind: 'completed' }) {
      record('turn/end', { reason })
      ctx.emit('agent/status', { agent, status: (agent.status = 'idle') })
    },
    hearUser: (kind = 'user') => ctx.emit('agent/inbox/claimed', { agent, message: messageOf('', kind) }),

    /** Takes the inbox for a request, whose further steps the test then takes or leaves out. */
    claim() {
      const claimed = [...nextStep.splice(0), ...nextTurn.splice(0, 1)]
      for (const message of claimed) ctx.emit('agent/inbox/claimed', { agent, message })
      const abort = new AbortController()
      let [messages, isOpen] = [claimed, false]
      return {
        async decide(others = []) {
          const step = { agent, messages: [...others, ...claimed], turn: 1, step: 1, signal: abort.signal }
          const enter = async () => ({ kind: 'enter', messages: step.messages })
          return ({ messages } = await ctx.waterfall('agent/pre-step', step, enter)).messages
        },
        open: () => (isOpen = true),
        record() {
          isOpen = true
          for (const message of messages) record('user/message', message)
          agent.transcript.push(...messages.map(textOf))
        },
        abort: () => abort.abort(),
        end(reason) {
          if (returnsClaims && !isOpen) nextTurn.unshift(...claimed)
          agent.endTurn(reason)
        },
      }
    },
    /** The notices in a request that has these other messages, and that comes at once. */
    async stepNow(others = ['go']) {
      const request = agent.claim()
      const messages = await request.decide(others.map((text) => messageOf(text, 'user')))
      request.record()
      return messages.slice(others.length).map(textOf).map(withoutQuotation)
    },
    /** The same, once the notices have been prepared. */
    beginStep: (others) => agent.prepared().then(() => agent.stepNow(others)),
    /** The notices of the request that its inbox now calls for, if it calls for one. */
    heard: async () => (await agent.prepared(), nextStep.length > 0 ? agent.stepNow([]) : []),
    /** Resolves to the notices of the request that one of them brings about. */
    hear: () => vi.waitUntil(() => nextStep.length, 20_000).then(() => agent.beginStep([])),
  }
  return agent
}
