// Node cannot open a pipe that Wine inherited as `process.stdout`, but can write to it. So this Node
// runs another, on pipes of its own making.
import { spawnSync } from 'node:child_process'
import { writeSync } from 'node:fs'

const { status, stdout, stderr } = spawnSync(process.execPath, process.argv.slice(2), { maxBuffer: 2 ** 28 })
writeSync(1, stdout)
writeSync(2, stderr)
process.exit(status ?? 1)
