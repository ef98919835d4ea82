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
  'follow/',
  'retention/',
  'lifecycle/',
  'engine',
  'standalone',
  'index',
].map((part) => `src/core/${part}`)

const SHARED = ['machines/', 'src/text/', 'src/config/', 'src/processes/']

/** What any other plugin could use, and the plumbing of a row. */
const FOR_ROWS = [...SHARED, 'src/core/contract/', 'src/core/observe/types', 'src/harness/row/']

const HARNESS = [...SHARED, 'src/core/', 'src/harness/(row/|internals/|[^/]+$)']

/** What each folder may import from the package, besides itself. */
const MAY_IMPORT = {
  'machines/': [],
  'src/text/': ['machines/'],
  'src/config/': ['src/text/'],
  'src/processes/': ['machines/', 'src/text/'],
  'src/http/': ['src/text/'],
  ...Object.fromEntries(CORE.map((part, index) => [part, [...SHARED, ...CORE.slice(0, index)]])),
  'src/harness/internals/': [...SHARED, 'src/core/contract/'],
  'src/harness/row/': [...FOR_ROWS, 'src/harness/internals/'],
  'src/harness/callback/': HARNESS,
  'src/harness/ring/': HARNESS,
  'src/harness/(?!index)[^/]+$': HARNESS,
  'src/harness/index': [...HARNESS, 'src/harness/'],
  'src/logs/': [...SHARED, 'src/core/'],
  'src/journal/': [...FOR_ROWS, 'src/core/', 'src/logs/'],
  'src/inspector/': [...FOR_ROWS, 'src/core/follow/', 'src/http/', 'src/journal/'],
  'src/control/': [...FOR_ROWS, 'src/http/', 'src/journal/'],
  'src/agent/': [...FOR_ROWS, 'src/core/follow/', 'src/harness/internals/', 'src/journal/'],
  'src/cli/': [...SHARED, 'src/journal/', 'src/control/'],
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
