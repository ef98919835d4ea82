export { default } from './plugin.ts'
export type { Inspector } from './server.ts'
export { startInspector, type InspectorOptions } from './start.ts'
