import type { Bot } from 'mineflayer'
import { messageOf } from '../../core/errors.js'
import type { EventBus } from '../../plugin/bus.js'
import type { Log } from '../../plugin/log.js'
import type { Settings } from '../../plugin/settings/index.js'
import { createBot } from './bot.js'
import { accountFault, addressOf, JoinFault, kickFault, networkFault, stoppingFault } from './join-faults.js'
import { Link } from './link.js'
import { negotiate } from './negotiate.js'
import { signIn } from './sign-in.js'
import { TROUBLE } from './sturdy-client.js'

const LOGIN_TIMEOUT_MS = 20_000
const GOODBYE_MS = 1000

export interface JoinOptions {
  /** `loginFolder` is an absolute path here. */
  readonly server: Settings['server']
  readonly bus: EventBus
  readonly log: Log
  /** Ends the attempt, or the connection. */
  readonly signal: AbortSignal
}

export interface Connection {
  readonly link: Link
  /** Resolves when the connection is over, to why. */
  readonly ended: Promise<JoinFault>
}

/** Puts a bot on the server, or rejects with a JoinFault. */
export async function join(options: JoinOptions): Promise<Connection> {
  const { server, bus, log, signal } = options
  // The server is asked first, so that Microsoft is not while it is down.
  const versions = await negotiate(server, signal)
  const account = server.auth === 'microsoft' ? await signIn(server, log, signal) : undefined
  if (signal.aborted) throw stoppingFault()
  const bot = createBot(server, versions.protocol, account)
  const ended = endOf(bot, options)
  reportTrouble(bot, log)

  const linked = new Promise<Link>((resolve) => {
    bot._client.once('success', () => {
      const link = new Link(bot, { version: versions.game, commandsPerSecond: server.commandsPerSecond, bus, log })
      bot.once('login', () => resolve(link))
    })
  })
  const link = await Promise.race([linked, ended])
  if (link instanceof JoinFault) throw link
  return { link, ended }
}

function endOf(bot: Bot, { server, log, signal }: JoinOptions): Promise<JoinFault> {
  const client = bot._client
  return new Promise((resolve) => {
    let stage: 'joining' | 'proving-account' | 'in-game' | 'over' = 'joining'
    const end = (fault: JoinFault): void => {
      stage = 'over'
      clearTimeout(timer)
      signal.removeEventListener('abort', stop)
      const socket = client.socket as typeof client.socket | undefined
      socket?.end()
      // A server that has hung would never close its side.
      setTimeout(() => socket?.destroy(), GOODBYE_MS).unref()
      resolve(fault)
    }
    const stop = (): void => end(stoppingFault())
    const timer = setTimeout(() => end(networkFault(new Error('the login timed out'), server)), LOGIN_TIMEOUT_MS)
    signal.addEventListener('abort', stop)

    // Looking the name up can outlast the attempt.
    client.prependListener('connect', () => stage === 'over' && client.socket.destroy())
    client.on('encryption_begin', ({ shouldAuthenticate }: { shouldAuthenticate: boolean }) => {
      if (server.auth === 'microsoft') stage = 'proving-account'
      else if (shouldAuthenticate) end(accountFault())
    })
    client.once('success', () => void (stage = 'joining'))
    bot.once('login', () => {
      stage = 'in-game'
      clearTimeout(timer)
    })
    // Ahead of the library, which turns some of these into an error that says less.
    for (const name of ['disconnect', 'kick_disconnect']) {
      client.prependListener(name, ({ reason }: { reason: unknown }) => end(kickFault(reason, client.username)))
    }
    // What follows may be another world, such as a proxy's lobby, and commands cannot be sent meanwhile.
    client.on('start_configuration', () => end(new JoinFault('lost', 'The server or its proxy moved the bot away.')))
    bot.on('end', () => end(new JoinFault('lost', `The connection to ${addressOf(server)} was lost.`)))
    bot.on('error', (error) => {
      // In game, an error is a chunk that could not be read. If the socket has failed, its end follows.
      if (stage === 'in-game') log.debug({ cause: causeOf(error) }, 'The connection reported an error')
      else end(stage === 'proving-account' ? sessionFault() : networkFault(error, server))
    })
  })
}

/** Once for each kind of packet, since the server will keep sending it. */
function reportTrouble(bot: Bot, log: Log): void {
  const reported = new Set<string>()
  bot._client.addListener(TROUBLE, (error: unknown, packet: string) => {
    if (!reported.has(packet)) log.warn({ packet, cause: causeOf(error) }, 'A packet could not be read')
    reported.add(packet)
  })
}

function causeOf(error: unknown): string {
  return messageOf(error).slice(0, 200)
}

/** The library's message quotes the response to a request that held the token, so it is not passed on. */
function sessionFault(): JoinFault {
  return new JoinFault(
    'login-failed',
    "Mojang's session server refused the bot's account, or could not be reached. Check that the account may play multiplayer.",
  )
}
