import { expect, test, vi } from 'vitest'
import { socketReader } from '../../src/processes/linux/sockets.ts'

const proc = vi.hoisted(() => ({ tcp: undefined }))
vi.mock('../../src/processes/linux/proc.ts', () => ({
  linkAt: () => undefined,
  textAt: (path) => (path.endsWith('net/tcp') ? proc.tcp : undefined),
}))

const HEADING =
  '  sl  local_address rem_address   st tx_queue rx_queue tr tm->when retrnsmt   uid  timeout inode\n'
const STRANGER = '   0: 0100007F:0BB8 00000000:0000 0A 00000000:00000000 00:00000000 00000000  1000  0 7\n'

test.each([
  ['denied', undefined, ['42'], true],
  ['empty', HEADING, ['42'], true],
  ['empty', HEADING, [], false],
  ['in order', HEADING + STRANGER, ['42'], false],
])(
  'with TCP tables that are %s (%#), sockets that they lack count as unlisted or not',
  (_name, tcp, inodes, areUnlisted) => {
    proc.tcp = tcp
    expect(socketReader()(1, inodes)).toMatchObject({ ports: [], areUnlisted })
  },
)
