import mineflayer, { type Bot } from 'mineflayer'
import { codeOf, messageOf } from '../../core/errors.js'
import type { EventBus } from '../../plugin/bus.js'
import type { Log } from '../../plugin/log.js'
import type { Settings } from '../../plugin/settings/index.js'
import { addressOf, JoinFault, kickFault, networkFault } from './join-faults.js'
import { Link } from './link.js'
import { negotiate } from './negotiate.js'

const SMALLEST_VIEW_DISTANCE = 2
const LOGIN_TIMEOUT_MS = 20_000
/** As long as Microsoft's device code is good for. */
const SIGN_IN_TIMEOUT_MS = 15 * 60_000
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
  const versions = await negotiate(server)
  if (signal.aborted) throw new JoinFault('lost', 'The plugin is stopping.')
  const bot = createBot(options, versions.protocol)
  const ended = endOf(bot, options)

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

function createBot({ server, log }: JoinOptions, version: string): Bot {
  const { host, port, username, auth, loginFolder } = server
  return mineflayer.createBot({
    ...{ host, port, username, auth, version },
    viewDistance: SMALLEST_VIEW_DISTANCE,
    physicsEnabled: false,
    // The libraries would print errors to the console whole, with whatever they hold.
    hideErrors: true,
    logErrors: false,
    profilesFolder: loginFolder,
    onMsaCode: ({ verification_uri: address, user_code: code }) =>
      log.warn({ address, code }, "Open this address, enter the code, and sign in with the bot's Microsoft account"),
  })
}

function endOf(bot: Bot, { server, log, signal }: JoinOptions): Promise<JoinFault> {
  return new Promise((resolve) => {
    let isInGame = false
    const end = (fault: JoinFault): void => {
      clearTimeout(timer)
      signal.removeEventListener('abort', stop)
      const socket = bot._client.socket as Bot['_client']['socket'] | undefined
      socket?.end()
      // A server that has hung would never close its side.
      setTimeout(() => socket?.destroy(), GOODBYE_MS).unref()
      resolve(fault)
    }
    const stop = (): void => end(new JoinFault('lost', 'The plugin is stopping.'))
    const patience = server.auth === 'microsoft' ? SIGN_IN_TIMEOUT_MS : LOGIN_TIMEOUT_MS
    const timer = setTimeout(() => end(networkFault(new Error('the login timed out'), server)), patience)
    signal.addEventListener('abort', stop)

    bot.once('login', () => {
      isInGame = true
      clearTimeout(timer)
    })
    bot.on('kicked', (reason) => end(kickFault(reason, bot._client.username || server.username)))
    bot.on('end', () => end(new JoinFault('lost', `The connection to ${addressOf(server)} was lost.`)))
    bot.on('error', (error) => {
      // In game, an error is a packet that could not be read. If the socket has failed, its end follows.
      if (isInGame) log.debug({ cause: messageOf(error).slice(0, 200) }, 'The connection reported an error')
      else end(server.auth === 'microsoft' && !codeOf(error) ? signInFault(error) : networkFault(error, server))
    })
  })
}

/** The library's message can quote a whole response, tokens and all, so only what it is about is passed on. */
function signInFault(error: unknown): JoinFault {
  const hasNoGame = /own minecraft|profile data/i.test(messageOf(error))
  const cause = hasNoGame
    ? 'That account does not own Minecraft: Java Edition.'
    : 'Microsoft did not accept the sign-in.'
  return new JoinFault('login-failed', `${cause} Delete the folder that server.loginFolder names, and sign in again.`)
}
