/**
 * The body of every action that reaches outside a chart. A transition only names such an effect;
 * whoever runs the charts provides the real one, and runs it once every mailbox is idle.
 */
export function effect(): void {}
