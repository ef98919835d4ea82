// The two packages by which harness versions differ, as far as this plugin can tell.

export const RECORDS = ['job/registered', 'job/settled']

/** Harness 0.2.2 and later. */
export const NEWEST = { view: true, known: RECORDS, coded: true, format: 4 }

const BASE = `import { Service } from '@deepseek-ai/cordis'
  export class JobRegistry extends Service { constructor(ctx) { super(ctx, 'jobs') } }`

const JOB_ERROR = `export class JobError extends Error {
  name = 'JobError'
  constructor(message, code) { super(message); this.code = code }
}`

/** `known: null` and `manifest: false` take away what the plugin looks at. */
export function writeStandIns(project, { view, known = [], coded, format = 0, manifest = true }) {
  const write = (name, source, more) => {
    const exports = { '.': './index.js', ...(manifest && { './package.json': './package.json' }), ...more }
    project.write(
      `node_modules/@deepseek-ai/${name}/package.json`,
      JSON.stringify({ type: 'module', exports }),
    )
    project.write(`node_modules/@deepseek-ai/${name}/index.js`, source)
  }
  write('dsh-jobs', `${BASE}\n${coded ? JOB_ERROR : ''}`, view && { './view': './index.js' })
  write(
    'dsh-session',
    `export const SESSION_FORMAT_VERSION = ${format}
    ${known ? `export const KNOWN_SESSION_EVENT_TYPES = new Set(${JSON.stringify(known)})` : ''}`,
  )
}
