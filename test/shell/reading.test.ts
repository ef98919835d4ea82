import { expect, test } from 'vitest'
import { onlyReads } from '../../src/shell/reading.ts'

test.each([
  'ls src',
  'sleep 5; ls src',
  'cd app && git status 2>&1 | head -20',
  "sed -n '1,20p' a.ts",
  'grep -rin todo . 2>/dev/null',
  "find . -name '*.ts'",
  'for f in *.ts; do wc -l $f; done',
])('%s only reads', (command) => {
  expect(onlyReads(command)).toBe(true)
})

test.each([
  'echo x > a.ts',
  'cat >a.ts <<END\nx\nEND',
  'sed -n -i 1p a.ts',
  'sed -i s/a/b/ a.ts',
  'ls | tee list',
  'ls; rm a.ts',
  'echo $(touch a.ts)',
  'cat <(touch a.ts)',
  'git stash',
  'git diff --output=a.patch',
  'find . -delete',
  'if true; then npm run format; fi',
  'curl localhost:5173/src/main.ts',
])('%s may edit', (command) => {
  expect(onlyReads(command)).toBe(false)
})
