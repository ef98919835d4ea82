// Stands in for the runner of harness 0.2, and has its path. It keeps a command in a Job Object that dies with it,
// polls that, reports the command's exit, and stays until the Job is empty.
import { Buffer } from 'node:buffer'
import { spawn } from 'node:child_process'
import { createRequire } from 'node:module'
import { setInterval } from 'node:timers'

const kernel = createRequire(import.meta.url)(`@koromix/koffi-win32-${process.arch}`).load('kernel32.dll')
const job = kernel.func('intptr_t CreateJobObjectW(void *, void *)')(null, null)
const query = kernel.func('int QueryInformationJobObject(intptr_t, int, void *, uint32_t, void *)')

const KILL_ON_JOB_CLOSE = 0x2000
const limits = Buffer.alloc(144)
limits.writeUInt32LE(KILL_ON_JOB_CLOSE, 16)
kernel.func('int SetInformationJobObject(intptr_t, int, void *, uint32_t)')(job, 9, limits, limits.length)

// The command waits for the end of its input, so that it starts nothing outside the Job.
const program = `process.stdin.resume().on('end', () => { ${process.argv.at(-1)} })`
const child = spawn(process.execPath, ['-e', program], {
  stdio: ['pipe', 'inherit', 'inherit'],
  detached: true,
  windowsHide: true,
})
const handle = kernel.func('intptr_t OpenProcess(uint32_t, int, uint32_t)')(0x101, 0, child.pid)
if (!kernel.func('int AssignProcessToJobObject(intptr_t, intptr_t)')(job, handle))
  throw new Error('not assigned')
child.stdin.end()
child.on('exit', () => process.send('exited'))

const accounts = Buffer.alloc(48)
setInterval(() => {
  // More than the real one spends, so that counting it would show.
  for (const until = Date.now() + 4; Date.now() < until;) query(job, 1, accounts, accounts.length, null)
  if (accounts.readUInt32LE(40) === 0 && child.exitCode !== null) process.exit()
}, 10)
