import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createClient } from '@redis/client'
import { freePorts } from '../live/ports.ts'
import { until } from '../live/waiting.ts'

export const STORE_PASSWORD = 'only-for-a-test'

/** A real valkey-server on loopback, which keeps nothing on disk. `DREAD_STORE_SERVER` names another program. */
export class StoreServer {
  static async open() {
    const server = new StoreServer()
    server.port = (await freePorts(1))[0]
    server.url = `redis://:${STORE_PASSWORD}@127.0.0.1:${server.port}`
    await server.start()
    return server
  }

  async start() {
    const program = process.env.DREAD_STORE_SERVER ?? 'valkey-server'
    const options = ['--bind', '127.0.0.1', '--port', this.port, '--save', '', '--requirepass', STORE_PASSWORD]
    this.child = spawn(program, options.map(String), { stdio: ['ignore', 'pipe', 'inherit'] })
    await once(this.child, 'spawn').catch((error) => {
      throw new Error(`Could not run ${program}. Install it, or set DREAD_STORE_SERVER to its path.`, { cause: error })
    })
    this.exited = once(this.child, 'close')
    let said = ''
    this.child.stdout.on('data', (data) => (said += data))
    await until(`${program} to listen`, () => said.includes('Ready to accept connections'))
  }

  async kill() {
    this.child.kill('SIGKILL')
    await this.exited
  }

  async ask(...command) {
    const client = await createClient({ url: this.url }).connect()
    return client.sendCommand(command).finally(() => client.destroy())
  }
}
