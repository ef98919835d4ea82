import { z } from 'zod'
import type { KeptLogs } from './types.ts'

const isJournal = (value: unknown): boolean => typeof (value as KeptLogs | null)?.readLog === 'function'

export const accessFields = {
  caller: z.string().optional(),
  journal: z.custom<KeptLogs>(isJournal, 'expected what attachJournal returned').optional(),
  signal: z.instanceof(AbortSignal).optional(),
}

export const patternField = z
  .union([z.string(), z.instanceof(RegExp)], 'expected text or a RegExp')
  .optional()
