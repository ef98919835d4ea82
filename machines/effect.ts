/**
 * The body of every action that reaches outside a chart. A transition only names such an effect;
 * whoever runs the charts provides the real one, and runs it once every mailbox is idle.
 */
export function effect(): void {}

/** For a chart's `actions`. Its shell has a method for each name. */
export const effects = <Name extends string>(names: readonly Name[]): Record<Name, typeof effect> =>
  Object.fromEntries(names.map((name) => [name, effect])) as never

/** Bodies for these effects that only pass on their name, and the arguments that XState gave. */
export function noting<Name extends string>(
  names: readonly Name[],
  note: (name: Name, args: { self: unknown; context: unknown; event: unknown }) => void,
): Record<Name, (args: Parameters<typeof note>[1]) => void> {
  return Object.fromEntries(names.map((name) => [name, (args: never) => note(name, args)])) as never
}
