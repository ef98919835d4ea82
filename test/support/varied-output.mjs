// `node <this> NAME ID` writes one of these outputs a step at a time, as the test lets it.
import { Buffer } from 'node:buffer'
import { existsSync, writeFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'

const lines = (count, word) => Array.from({ length: count }, (_, index) => `${word} ${index}\n`).join('')
const CJK = Buffer.from('日本語😀\n')
const EVERY_BYTE = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte))

/** Each step is what goes to stdout, and what to stderr. */
export const OUTPUTS = {
  large: [[lines(4000, 'first'), 'error: the cause\n'], [lines(4000, 'second')], [lines(40_000, 'third')]],
  binary: [[EVERY_BYTE], [EVERY_BYTE.subarray(200), EVERY_BYTE], [Buffer.from([0xe2, 0x82])]],
  split: [[CJK.subarray(0, 4)], [CJK.subarray(4, 11)], [CJK.subarray(11)]],
  interleaved: [
    ['unfinished ', 'one\n'],
    ['line\n[stderr]\nstill stdout', 'two'],
    ['!', ' and three\n'],
  ],
  redrawn: [['\x1b[32m10%\r'], ['\x1b[2K50%\r', '\r|'], ['\x1b[2K100%\x1b[0m\r\n']],
}

const [name, id] = process.argv.slice(2)

async function until(file) {
  while (!existsSync(file)) await sleep(50)
}

if (import.meta.main) {
  for (const [step, [out, err = '']] of OUTPUTS[name].entries()) {
    await until(`step-${step}`)
    await new Promise((written) => process.stdout.write(out, written))
    await new Promise((written) => process.stderr.write(err, written))
    writeFileSync(`${id}-wrote-${step}`, '')
  }
  await until('end')
}
