/**
 * The placeholder body of every action that has a side effect. A transition only names the effect. The code
 * that runs the chart provides the real body, and calls it once no actor is processing an event.
 */
export function effect(): void {}

/** Placeholders for a chart's `actions`. The class that runs the chart has a method for each name. */
export const effects = <Name extends string>(names: readonly Name[]): Record<Name, typeof effect> =>
  Object.fromEntries(names.map((name) => [name, effect])) as never

/** Builds actions that only call `note` with the effect's name and XState's arguments. */
export function noting<Name extends string>(
  names: readonly Name[],
  note: (name: Name, args: { self: unknown; context: unknown; event: unknown }) => void,
): Record<Name, (args: Parameters<typeof note>[1]) => void> {
  return Object.fromEntries(names.map((name) => [name, (args: never) => note(name, args)])) as never
}
