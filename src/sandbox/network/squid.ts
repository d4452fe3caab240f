import { EventEmitter } from 'node:events'
import { createRequire } from 'node:module'
import type { Server as SocketServer, Socket } from 'node:net'
import { LOOPBACK, SANDBOX_VERSION } from '../constants.js'

/** The part of minecraft-protocol's server-side client that is used here. */
export interface Client extends EventEmitter {
  readonly username: string
  /** It can be changed until the login is over. */
  uuid: string
  readonly socket: Socket
  writeRaw(packet: Buffer): void
  end(reason: string, shown?: unknown): void
}

export interface Listener extends EventEmitter {
  readonly socketServer: SocketServer
  readonly serializer: { createPacketBuffer(packet: { name: string; params: object }): Buffer }
  listen(port: number, host: string): void
}

interface Squid extends EventEmitter {
  _server: Listener
  initEntity: () => EventEmitter
}

interface Plugin {
  server?: (squid: Squid) => void
  player?: (player: { _client: Client; login: () => void }) => void
}

export interface SquidOptions {
  port: number
  maxPlayers: number
  /** May end the connection, which is still in its login phase. */
  beforeLogin: (client: Client) => void
  onJoin: (client: Client) => void
  onClientError: (error: NodeJS.ErrnoException) => void
}

/**
 * Starts flying-squid with only the plugin that takes a client through login and configuration. Its play plugins are
 * left out, and with them its commands, its console and its crash handler: they keep one world and one clock, act on
 * packets out of order, and write several packets that are wrong for this version.
 */
export function startSquid({ port, maxPlayers, beforeLogin, onJoin, onClientError }: SquidOptions): Listener {
  const require = createRequire(import.meta.url)
  const { createMCServer } = require('flying-squid') as { createMCServer: (options: object) => Squid }
  const plugins = require('flying-squid/src/lib/plugins') as { initPlugins: () => void; builtinPlugins: Plugin[] }
  const login = require('flying-squid/src/lib/plugins/login') as Plugin

  const handOver: Plugin = {
    server(squid) {
      squid.initEntity = () => new EventEmitter()
    },
    player(player) {
      player.login = () => onJoin(player._client)
    },
  }
  plugins.initPlugins = () => (plugins.builtinPlugins = [{ server: login.server }, handOver])

  const squid = createMCServer({
    version: SANDBOX_VERSION,
    host: LOOPBACK,
    port,
    maxPlayers,
    motd: 'Dread sandbox',
    'online-mode': false,
    hideErrors: true,
    beforeLogin,
    errorHandler: (client: Client) => client.socket.destroy(),
  })
  squid.on('clientError', (_, error: NodeJS.ErrnoException) => onClientError(error))
  // The listener emits the same errors, and the caller watches that.
  squid.on('error', () => undefined)
  return squid._server
}
