// The scripted model of `npm run web`: at each prompt it starts jobs that are worth watching.
import { backgroundBash, newsIn, type Message, type Reply } from '../harness/model.ts'

const colour = (code: number, text: string): string => `\\e[${code}m${text}\\e[0m`

/** Shell scripts for the agent's workspace. */
export const SCRIPTS: Record<string, string> = {
  'dev-server': `printf '${colour(1, 'dev server')} ready on ${colour(36, 'port 5173')}\\n'
    for n in $(seq 86400); do
      printf '${colour(2, '%s')} GET /api/orders/%s ${colour(32, '200')} %sms\\n' "$(date +%T)" $n $((RANDOM % 40 + 3))
      ((n % 7)) || printf '${colour(33, 'warn')} slow query took %sms\\n' $((RANDOM % 400 + 300)) >&2
      sleep 1
    done`,
  build: `for part in core charts page cli; do echo "compiling $part"; sleep 1.5; done; printf '${colour(32, 'built')} 4 packages\\n'`,
  test: `for suite in cart checkout search; do printf '${colour(32, '✓')} %s\\n' $suite; sleep 3; done
    printf '${colour(31, '✗')} refunds: expected 200, got 500\\n' >&2; exit 1`,
  migrate: `printf '${colour(1, 'Applying 4 migrations')} to ${colour(36, 'shop')}\\n'
    for step in 041_add_coupons 042_index_orders 043_split_addresses; do printf '${colour(32, '✓')} %s\\n' $step; sleep 0.7; done
    printf '${colour(33, '…')} 044_backfill_totals\\n'; echo 'waiting for a lock on table "orders"' >&2; sleep 86400`,
  lint: `for n in $(seq 12); do echo "checked $((n * 25)) files"; sleep 1; done`,
}

const COMMANDS = [
  './dev-server --port 5173',
  './build --release',
  './test --all',
  './migrate --database shop',
  './lint src',
]

export function livelyReply(messages: Message[]): Reply {
  const sinceLastAnswer = messages.slice(
    messages.findLastIndex(({ role, content }) => role === 'assistant' && content) + 1,
  )
  const started = sinceLastAnswer.filter(({ role }) => role === 'tool').length
  if (started === 0 && newsIn(messages).every((text) => text.includes('background job '))) {
    return { say: 'Noted.' }
  }
  const command = COMMANDS[started]
  if (command !== undefined) return backgroundBash(command)
  return {
    say: 'I am a scripted model: each message starts these jobs again. Try `/jobs` and `/jobs inspect`.',
  }
}
