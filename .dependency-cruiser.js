// Imports point one way and form no cycle. Those of types count too.

/** Each part of the core may import only the parts before it. */
const CORE = [
  'contract/',
  'timer',
  'settings',
  'output/',
  'job',
  'store',
  'adapter',
  'observe/',
  'retention/',
  'lifecycle/',
  'engine',
  'standalone',
].map((part) => `src/core/${part}`)

const SHARED = ['machines/', 'src/text/', 'src/config/', 'src/processes/']

/** What any other plugin could use. */
const OBSERVING = [...SHARED, 'src/core/contract/', 'src/core/observe/(types|record)']

/** A front end knows jobs through the catalog, and never the journal. */
const FRONT_END = [
  ...OBSERVING,
  'src/logs/(log|lines|pace|read/|write/job-log|excerpt/digest)',
  'src/catalog/',
  'src/wait/',
  'src/harness/row/',
]

const HARNESS = [
  ...SHARED,
  'src/core/',
  'src/logs/write/job-log',
  'src/shell/watch',
  'src/journal/types',
  'src/harness/(row/|internals/|[^/]+$)',
]

/** What each folder may import from the package, besides itself. */
const MAY_IMPORT = {
  'machines/': [],
  'src/text/': ['machines/'],
  'src/config/': ['src/text/'],
  'src/processes/': ['machines/', 'src/text/'],
  'src/http/': ['src/text/'],
  ...Object.fromEntries(CORE.map((part, index) => [part, [...SHARED, ...CORE.slice(0, index)]])),
  'src/logs/': OBSERVING,
  'src/shell/': [...OBSERVING, 'src/logs/excerpt/verdict'],
  'src/journal/': [...OBSERVING, 'src/logs/'],
  'src/catalog/': [...OBSERVING, 'src/logs/', 'src/journal/(types|read)'],
  'src/wait/': [...OBSERVING, 'src/core/timer', 'src/logs/', 'src/catalog/'],
  'src/harness/internals/': [...SHARED, 'src/core/contract/'],
  'src/harness/row/': [...OBSERVING, 'src/catalog/sources', 'src/harness/internals/'],
  'src/harness/callback/': HARNESS,
  'src/harness/ring/': HARNESS,
  'src/harness/(?!index)[^/]+$': HARNESS,
  'src/inspector/': [...FRONT_END, 'src/http/', 'src/shell/(foreground|work)'],
  'src/control/': [...FRONT_END, 'src/http/'],
  'src/agent/': [...FRONT_END, 'src/harness/internals/', 'src/shell/(foreground|reading)'],
  'src/chat/': [
    'src/text/',
    'src/catalog/(describe|rows|agent-link)',
    'src/core/observe/record',
    'src/agent/arguments',
    'src/inspector/(link|strip/protocol|page/repeat)',
  ],
  'src/cli/': [...FRONT_END, 'src/control/'],
  // The entry points at the top put the folders together.
  'src/[^/]+$': ['src/'],
  'src/harness/index': [...HARNESS, 'src/harness/'],
}

const anyOf = (paths) => paths.map((path) => `^${path}`)
const OURS = anyOf(['machines/', 'src/'])
const rule = (name, from, to) => ({ name, severity: 'error', from, to })

export default {
  forbidden: [
    rule('no-cycle', {}, { circular: true }),
    rule('has-a-place-in-the-order', { path: OURS, pathNot: anyOf(Object.keys(MAY_IMPORT)) }, { path: OURS }),
    ...Object.entries(MAY_IMPORT).map(([folder, allowed]) =>
      rule('one-way', { path: `^${folder}` }, { path: OURS, pathNot: anyOf([folder, ...allowed]) }),
    ),
    rule('charts-need-only-xstate', { path: '^machines/' }, { pathNot: ['^machines/', '/xstate/'] }),
    rule(
      'loads-without-a-harness',
      { path: OURS, pathNot: ['^src/harness/(?!row/)', '^src/agent/'] },
      { path: '@deepseek-ai/', dependencyTypesNot: ['type-only'] },
    ),
    rule('core-knows-no-harness', { path: '^src/core/' }, { path: '@deepseek-ai/' }),
  ],
  options: { tsPreCompilationDeps: true, doNotFollow: { path: 'node_modules' } },
}
