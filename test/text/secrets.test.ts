import { createHash } from 'node:crypto'
import { inspect } from 'node:util'
import { describe, expect, test } from 'vitest'
import { FAILURES } from '../../scripts/failures.ts'
import { hasMask, maskBytes, maskText, SECRET_REACH } from '../../src/text/secrets.ts'

function mask(text: string, mayGoOn = false, encoding: BufferEncoding = 'utf8'): string {
  const bytes = Buffer.from(text, encoding)
  maskBytes(bytes, mayGoOn)
  return bytes.toString(encoding)
}

// In an example, «» surround what must be masked. They also keep secret scanners from flagging this file.
const raw = (example: string): string => example.replace(/[«»]/g, '')
const masked = (example: string): string =>
  example.replace(/«(.*?)»/g, (_, secret: string) => '*'.repeat(Buffer.byteLength(secret)))

const RANDOM = 'aB3dE6gH9jK2mN5pQ8sT1vW4yZ7bC0eF3hJ6'
const PREFIXES =
  'ghp_ ghs_ github_pat_ glpat- npm_ pypi- xoxb- sk_live_ rk_test_ whsec_ AIza ya29. sk- hf_ SG.'
const SECRETS = [
  ...PREFIXES.split(' ').map((prefix) => `using ${prefix}«${RANDOM}» now`),
  `sk-«ant-api03-${RANDOM}»`,
  `sk-«${'0123abcd'.repeat(4)}»`,
  `"one\\nghp_«${RANDOM}»"`,
  'id AKIA«ABCDEFGH23456789»',
  `eyJ«hbGciOiJIUzI1NiJ9.${RANDOM}.${RANDOM}»`,
  `https://hooks.slack.com/services/«T0000/B0000/${RANDOM}»`,
  'postgres://me:«hunter2»@db:5432/app',
  'redis://:«p@ss:word»@cache',
  'Authorization: Basic «dXNlcjpwYXNz»',
  'curl -H "Authorization: Bearer «abcdef»" localhost',
  '{"authorization":"Bearer «abc.def»","a":1}',
  "curl -H 'x-api-key: «abc123def»' localhost",
  'curl -u me:«hunter» localhost',
  '> Cookie: sid=«abc; theme=dark»',
  'STRIPE_SECRET=«abc123def456» npm start',
  'PGPASSWORD=«pässwörd»; psql',
  'POSTGRES_PASSWORD=«password»',
  'export DB_PWD="«two \\" words»" && make',
  `AWS_SECRET_ACCESS_KEY=«/${RANDOM}+a»`,
  `aws_secret_access_key = «${RANDOM}»`,
  '//registry.npmjs.org/:_authToken=«abcdef»',
  'GET /a?access_token=«abcdef»&page=2',
  'Server=db;Password=«swordfish»;Timeout=3',
  'db:\n  password: «swordfish»\r\n  port: 1',
  'password = «swordfish»',
  'token: «abc123def456»',
  '{"clientSecret": "«open sesame»", "a": 1}',
  '"{\\"password\\":\\"«swordfish»\\"}"',
  'deploy --token «abcdef» --password=«hunter» --api-key "«a b c»" --verbose',
  'A=1\0MY_TOKEN=«abcdef»\0HOME=/root',
]

describe.each(SECRETS)('%j', (example) => {
  test('is masked, once and for all', () => {
    expect(mask(raw(example))).toBe(masked(example))
    expect(maskText(raw(example))).toBe(masked(example))
    expect(mask(masked(example))).toBe(masked(example))
    expect(hasMask(raw(example))).toBe(false)
    expect(hasMask(`${masked(example)}\nend`.replace(/^/gm, '  12: '))).toBe(true)
  })

  test('is masked wherever it is cut, and the rest later', () => {
    const [start, end] = [example.indexOf('«') + 1, example.indexOf('»')]
    for (let cut = start + 1; cut <= end; cut++) {
      const head = `${example.slice(0, cut)}»`
      // A `;` may as well end the value, and what follows an `@` may be the host.
      if (/[;\\]»$|@[\w:]*»$/.test(head)) continue
      expect(mask(raw(head), true)).toBe(masked(head))
      expect(maskText(`${raw(head)}…`)).toBe(`${masked(head)}…`)
      if (cut >= start + 3) expect(mask(masked(head) + raw(example.slice(cut)))).toBe(masked(example))
    }
  })

  // In UTF-16 a NUL is no separator, and another character takes two stars.
  if (/[\0ä]/.test(example)) return
  test('is masked in UTF-16', () => {
    expect(mask(raw(example), false, 'utf16le')).toBe(masked(example))
  })
})

test('colours hide nothing and stay', () => {
  const shown = (password: string, id: string): string =>
    inspect({ password, id: `ghp_${id}` }, { colors: true })
  expect(mask(shown('hunter', RANDOM))).toBe(shown('******', '*'.repeat(RANDOM.length)))
  const grepped = 'MY_\x1b[01;31m\x1b[KTOKEN\x1b[m\x1b[K=«ab»\x1b[1m«cd»\x1b[0m'
  expect(mask(raw(grepped))).toBe(masked(grepped))
})

test.each([
  `\x1b[2K\x1b[1Gghp_«${RANDOM}»`,
  `Loading\x1b[7Dghp_«${RANDOM}»`,
  `\x1b[?25l\x1b[38:5:2mghp_«${RANDOM}»`,
  '\x1b[1mDB_PASSWORD\x1b(B\x1b[m=«hunter2xyz»\x1b[1Gdone',
])('nor do other sequences: %j', (text) => expect(mask(raw(text))).toBe(masked(text)))

test('bytes that are not UTF-8 stay', () => {
  expect(mask('\xff\xa0 TOKEN=a\xa0\xfe \x80', false, 'latin1')).toBe('\xff\xa0 TOKEN=*** \x80')
})

test('only the very end counts as unfinished', () => {
  for (const text of [
    'ghp_abc\n',
    'http://localhost:3000',
    'Password: ',
    'TOKEN=$GITHUB',
    'postgres://me:hunt\n',
  ])
    expect(mask(text, true)).toBe(text)
  expect(mask('ghp_abc')).toBe('ghp_abc')
  expect(mask('ghp_****abcd')).toBe('ghp_********')
  expect(hasMask('1: postgres://me:****\n[still running]')).toBe(true)
})

test.each([
  'commit 3468296d1ccdcbb0b32d79b3f89c50b9510a1b2c',
  'request 0a7fe749-e349-43ea-8501-d2105d814819',
  "unexpected token: ')'",
  "SyntaxError: Unexpected token '<'",
  'invalid token: expected x',
  '  token: string',
  '  password: required',
  '  server-password: GITHUB_TOKEN',
  '  secret: Uint8Array',
  'Invalid token: 0x1f3a22',
  'max_tokens=4096 tests_pass=12',
  'docker build --secret id=npm,src=.npmrc .',
  'const token = await getToken()',
  '    token = self.next_token()',
  '    connect(user=user, password=password)',
  '    login(password=pw, api_key=args.key)',
  '    password = input("Password: ")',
  'if (token === other1234) token = *next;',
  'grep "TOKEN=" .env',
  'def login(self, secret: str, password=None):',
  'this._token=setTimeout(f),e.password=null;let a={password:!0,range:!0}',
  'type CommaToken = CommaToken$1;',
  'TOKEN=$GITHUB_TOKEN SECRET="${SECRET}" USE_TOKEN=true',
  'PWD=/srv/app OLDPWD=/srv',
  'GOOGLE_APPLICATION_CREDENTIALS=/etc/app/account.json',
  'curl -H "Authorization: Bearer $TOKEN" -u me:$PASS localhost',
  '  --token <value>   --token string   --password PASSWORD   --token=TOKEN',
  'error: --token is required, or use --password-stdin',
  'task-runner-some-long-package-name sk-some-long-package-name-2',
  'npm_package_optionalDependencies hf_hub_download',
  'src/token.ts:12:3 lexer::token::tests::utf8_names ... ok',
  '--- PASS: TestBase64Token (0.00s)',
  'tests/test_auth.py::test_password: FAILED',
  'http://localhost:3000/@vite/client ssh://git@example.com:22/a',
  "fetch(url, { credentials: 'include' })",
  'docker run -u 1000:1000 curl localhost',
])('%j is ordinary', (text) => {
  expect(mask(text)).toBe(text)
})

test.each(FAILURES)('the log of $name is unchanged', ({ log }) => {
  expect(mask(log) === log).toBe(true)
})

test.each([
  'make: *** [x] Error 1',
  '*'.repeat(80),
  `TASK [build] ${'*'.repeat(64)}`,
  '**token:** a',
  'ls *.ts',
])('%j has no mask', (text) => expect(hasMask(text)).toBe(false))

describe('a private key', () => {
  const body = (width: number): string[] =>
    createHash('shake256', { outputLength: 301 })
      .digest('base64')
      .match(new RegExp(`.{1,${width}}`, 'g'))!
      .map((line) => `«${line}»`)
  const armored = (label: string, lines: string[]): string[] => [
    `-----BEGIN ${label}-----`,
    ...lines,
    `-----END ${label}-----`,
  ]
  const LABEL = 'PRIVATE' + ' KEY'
  const PEM = armored(`RSA ${LABEL}`, body(64))

  describe.each([
    ['PEM', PEM],
    ['OpenSSH', armored(`OPENSSH ${LABEL}`, body(70))],
    [
      'encrypted',
      armored(`RSA ${LABEL}`, ['Proc-Type: 4,ENCRYPTED', 'DEK-Info: AES-128-CBC,0A1B', '', ...body(64)]),
    ],
    ['PGP', armored(`PGP ${LABEL} BLOCK`, ['Version: 2', '', ...body(64), '«=aB3d»'])],
  ])('%s', (_, lines) => {
    test.each(['\n', '\r\n', '\napi-1 | ', '\\n', '\x1b[0m\n\x1b[32m', "\\n' +\n  '"])(
      'with %j between lines',
      (gap) => {
        for (const part of [lines, lines.slice(0, -1), lines.slice(-4)]) {
          const example = `before\n${part.join(gap)}\nafter all\n`
          expect(mask(raw(example))).toBe(masked(example))
          expect(mask(masked(example))).toBe(masked(example))
          expect(hasMask(masked(example))).toBe(true)
        }
      },
    )

    test('is masked wherever it is cut, and the rest later', () => {
      const example = lines.join('\n')
      for (const { 0: line, index } of example.matchAll(/«.*»/g))
        for (let cut = index + 2; cut < index + line.length; cut++) {
          const head = `${example.slice(0, cut)}»`
          expect(mask(raw(head), true)).toBe(masked(head))
          expect(mask(masked(head) + raw(example.slice(cut)))).toBe(masked(example))
        }
    })
  })

  test('is masked when the shell put it on one line', () => {
    expect(mask(raw(PEM.join(' ')))).toBe(masked(PEM.join(' ')))
  })

  test('is known by one masked line', () => {
    for (const width of [64, 70]) expect(hasMask(`a\n  12: ${'*'.repeat(width)}\nb`)).toBe(true)
  })

  test('masks nothing else', () => {
    const ordinary = `FAIL\nTypeError\n${'0a1b'.repeat(16)}\n/home/runner/work/project/src/main/java/org/example/application/Main\n`
    for (const text of [
      `expected ${PEM[0]}\n${ordinary}`,
      `${ordinary}expected ${PEM.at(-1)}`,
      raw([PEM[0], ...armored('CERTIFICATE', body(64))].join('\n')),
      raw(`${PEM[0]}\n${'.\n'.repeat(SECRET_REACH)}${PEM[1]}`),
    ])
      expect(mask(text)).toBe(text)
  })
})

// Quadratic work on a megabyte would not finish.
test.each([
  ...[
    'token=',
    'token:a(',
    'token="',
    'token: \\"',
    '--token ',
    'sk-',
    'eyJ.',
    'a://b:',
    '://',
    ' -u a',
    'cookie: a',
  ],
  ...['a', 'A', '1', '*', ' ', '\\', ';', '\x1b[1', 'a\0', '/abc', `-----BEGIN ${'PRIVATE'} KEY-----\n`],
])(
  'a long run of %j is got through',
  (unit) => {
    for (const start of ['curl token: ', 'a://b:', 'sk-', `-----END ${'PRIVATE'} KEY-----`]) {
      const text = start + unit.repeat(2 ** 20 / unit.length) + start
      expect(mask(text, true)).toHaveLength(text.length)
      hasMask(text)
    }
  },
  30_000,
)
