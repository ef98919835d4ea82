import { expect } from 'vitest'
import { command } from '../support/commands.ts'
import { exited, shellHost } from '../support/shell-tool.ts'
import { linuxTest } from '../support/system.ts'

const SERVER = `$NODE -e "const s = net.createServer().listen(0, '127.0.0.1', () => console.log('port ' + s.address().port))"`

async function serving(agent, line, label) {
  const id = agent.run(command(line, { label }))
  const [, port] = /port (\d+)/.exec(await agent.call('job_wait', { job_ids: [id], pattern: 'port \\d+' }))
  return { id, port, error: `Error: listen EADDRINUSE: address already in use :::${port}\n` }
}

linuxTest("a taken port names the job that holds it, once, and another chat's job only as that", async () => {
  const { ann, addAgent, ctx } = await shellHost('ring')
  const { id, port, error } = await serving(ann, SERVER, 'npm run dev')
  const holder = `Port ${port} is held by ${id} (npm run dev).`
  expect((await ann.runJob('npm start', error)).split('\n')[0]).toBe(holder)
  expect(await ann.runJob(`python -m http.server ${port}`, 'OSError: Address already in use\n')).toContain(
    `${holder} The error names no port`,
  )

  const watcher = await ann.begin('nodemon')
  watcher.append(`${error}app crashed\n`)
  expect(await ann.call('job_wait', { job_ids: [watcher.id], pattern: 'crashed' })).toContain(holder)
  const [answer] = await ann.beginWait({ job_ids: [watcher.id] })
  await watcher.end(exited(1))
  expect([await answer, await ann.added()]).toEqual([expect.stringContaining(holder), ''])

  const told = await (await addAgent('cy')).runJob('npm start', error)
  expect(told.split('\n')[0]).toBe(`Port ${port} is held by another chat's job.`)
  expect(await ann.runJob('npm test', `Error: no user ${port}\n`)).not.toContain('held by')
  expect(ctx.jobs.monitor.job(id).status).toBe('running')
})

linuxTest('a taken port names the leftover that holds it', async () => {
  const { ann } = await shellHost('ring')
  const { id, port, error } = await serving(ann, `head -1 <(${SERVER} 2>&-)`, 'start.sh')
  await ann.call('job_wait', { job_ids: [id] })
  expect(await ann.runJob('npm start', error)).toMatch(
    new RegExp(
      `Port ${port} is held by node -e .* \\(pid \\d+, port ${port}\\), left running by ${id} \\(start.sh\\)`,
    ),
  )
})
