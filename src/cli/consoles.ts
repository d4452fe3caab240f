import type { AdminConsole } from '../admin/console.js'
import { serveConsoleSocket } from '../app/console-socket.js'
import type { Log } from '../core/log.js'
import { print } from './output.js'

export interface Consoles {
  readonly toldToStop: Promise<void>
  /** Call it while the data folder is still locked. */
  close(): Promise<void>
}

/** Takes an admin's orders from standard input, and from `dread console`. */
export async function openConsoles(console: AdminConsole, dataFolder: string, log: Log): Promise<Consoles> {
  const socket = await serveConsoleSocket(dataFolder, console, log)
  return {
    toldToStop: Promise.race([console.serve(process.stdin, print), socket.toldToStop]),
    close: () => socket.close(),
  }
}
