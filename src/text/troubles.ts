// This package's own troubles in a harness. The Desktop app shows no stderr, so the chat's strip shows them too.
import { tellUser } from './terminal.ts'

const MOST_KEPT = 10

/** The oldest first. */
const troubles = new Set<string>()

export const currentTroubles = (): string[] => [...troubles]

export function reportTrouble(message: string): void {
  tellUser(message)
  troubles.add(message)
  if (troubles.size > MOST_KEPT) withdrawTrouble(currentTroubles()[0]!)
}

/** For a trouble that is over, or that the user has dismissed. */
export const withdrawTrouble = (message: string): void => void troubles.delete(message)
