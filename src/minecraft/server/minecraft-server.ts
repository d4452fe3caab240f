import { setTimeout as sleep } from 'node:timers/promises'
import type { Log } from '../../core/log.js'
import { TypedMenus } from './typed/typed-menus.js'
import type { TranslatorFor } from '../../messages/languages/languages.js'
import { english } from '../../messages/translate.js'
import type { EventBus } from '../../ports/bus.js'
import type { ConnectionReport } from '../../ports/connection.js'
import type { DatapackState } from '../../ports/notices.js'
import type { Store } from '../../ports/saved-state.js'
import { REVISION } from '../packs/datapack/functions.js'
import { countDown, watchForSilence, type Cancel } from '../transports/countdown.js'
import { ConnectionFault } from '../transports/fault.js'
import type { Connection, Transport } from '../transports/transport.js'
import { ConnectionHistory } from './connection-history.js'
import { MinecraftGateway } from './dungeons/gateway.js'
import { MinecraftGameServer } from './game-server.js'
import { OperatorSession } from './operator-session.js'
import { MinecraftSenses } from './player-senses.js'
import { MinecraftRestraints } from './restraints.js'

const FIRST_RETRY_MS = 1000
const LONGEST_RETRY_MS = 30_000
/** A connection that lasts this long was a good one, and the back-off starts again. */
const SETTLED_MS = 20_000
/** A server may grant the rights a moment after the login. */
const RIGHTS_PATIENCE_SECONDS = 2
/** A census is asked for each second. A server or proxy that runs no command can still keep the connection open. */
const UNANSWERED_LIMIT_SECONDS = 45
/** A connection may need a try or two before it knows the overworld's time. More means that something is wrong. */
const QUICK_STARTS = 5
const START_PAUSE_MS = 10_000

export interface MinecraftServerOptions {
  readonly transport: Transport
  readonly bus: EventBus
  readonly store: Store
  readonly log: Log
  /** Whether the settings ask for the body that Peaceful does not allow. */
  readonly hasMobBody?: () => boolean
  /** Without it, everyone reads English. */
  readonly translatorFor?: TranslatorFor
  /** Called each time that Dread starts working: after every reconnect too. */
  readonly onWorking: (connection: Connection) => void
}

/** Stays connected through restarts, kicks and lost rights, and offers the server to the game as its ports. */
export class MinecraftServer {
  readonly server: MinecraftGameServer
  readonly senses = new MinecraftSenses(() => this.server.session && this.session)
  readonly restraints: MinecraftRestraints
  readonly gateway: MinecraftGateway
  private readonly stopping = new AbortController()
  private readonly history: ConnectionHistory
  private session: OperatorSession | undefined
  /** Kept from one session to the next, so that a reconnect does not repeat the advice. */
  private datapack: DatapackState = 'running'
  private failedStarts = 0
  private nextStartMs = 0
  private stopWatching: Cancel | undefined
  private running: Promise<void> | undefined

  constructor(private readonly options: MinecraftServerOptions) {
    const { translatorFor = () => english } = options
    const typed = new TypedMenus(options.store.memory, translatorFor)
    options.bus.on('playerLeave', ({ player }) => typed.forget(player.uuid))
    this.server = new MinecraftGameServer(translatorFor, typed)
    this.restraints = new MinecraftRestraints(() => this.server.session?.connection.channel.scare, translatorFor)
    this.gateway = new MinecraftGateway(options.bus, typed)
    this.history = new ConnectionHistory(options.transport, options.hasMobBody)
  }

  start(): void {
    this.running ??= this.stayConnected()
  }

  report(): ConnectionReport {
    return this.history.report(this.session, performance.now())
  }

  /** Counts the blocks mined since the last census, and waits until the server has run every command sent. */
  async finish(): Promise<void> {
    await this.gateway.finish()
    await this.session?.census?.take('full')
    this.session?.connection.windDown()
    await this.session?.connection.channel.routine.ping()
  }

  async stop(): Promise<void> {
    this.stopping.abort()
    this.endSession()
    await this.running
  }

  private async stayConnected(): Promise<void> {
    const { transport, bus, log } = this.options
    const { signal } = this.stopping
    let lastMessage: string | undefined
    for (let retryMs = FIRST_RETRY_MS; ; retryMs = Math.min(2 * retryMs, LONGEST_RETRY_MS)) {
      let joinedMs = Infinity
      const fault = await transport.connect({ bus, log, signal }).then((connection) => {
        joinedMs = performance.now()
        return this.workUntilLost(connection)
      }, asFault)
      this.history.lost(fault.message)
      if (signal.aborted) return
      if (performance.now() - joinedMs >= SETTLED_MS) retryMs = FIRST_RETRY_MS
      const isRepeat = fault.isSaidOnce && fault.message === lastMessage
      lastMessage = fault.message
      log[isRepeat ? 'debug' : 'error']({ fault: fault.code, retrySeconds: retryMs / 1000 }, fault.message)
      const isStopping = await sleep(retryMs, false, { signal }).catch(() => true)
      if (isStopping) return
    }
  }

  /** Runs a session whenever the connection has its rights. Resolves to why the connection ended. */
  private async workUntilLost(connection: Connection): Promise<ConnectionFault> {
    const { log, transport } = this.options
    const { version, name, isBot } = connection
    log.info({ address: transport.address, version, ...(isBot && { bot: name }) }, 'Joined the server')
    this.history.joined(connection)
    const askForRights = (): void => {
      if (connection.missingRights !== undefined) log.error({}, connection.missingRights)
    }
    const cancelAsking = countDown(RIGHTS_PATIENCE_SECONDS, askForRights)

    this.failedStarts = 0
    this.nextStartMs = 0
    const followRights = (): void => {
      if (connection.missingRights === undefined) {
        const mayStart = !this.session && !this.stopping.signal.aborted && performance.now() >= this.nextStartMs
        if (mayStart) void this.beginSession(connection)
      } else if (this.session) {
        this.endSession()
        askForRights()
      }
    }
    connection.events.on('status', followRights)
    followRights()
    const fault = await connection.ended
    cancelAsking()
    connection.events.off('status', followRights)
    this.endSession()
    return fault
  }

  /** A session that cannot start is tried again at the next `status` event, about a second later. */
  private async beginSession(connection: Connection): Promise<void> {
    const { store, bus, log, onWorking } = this.options
    const onCensus = async (datapack: DatapackState): Promise<void> => {
      this.noteDatapack(datapack)
      await this.gateway.afterCensus(connection, session.census?.datapack?.revision === REVISION)
    }
    const session: OperatorSession = new OperatorSession(connection, store, bus, onCensus)
    this.session = session
    this.gateway.attach(connection)
    const isPrepared = await session.prepare()
    if (isPrepared) {
      this.server.session = session
      this.stopWatching = endIfUnanswered(connection)
    }
    if (isPrepared && (await session.work())) onWorking(connection)
    else if (this.session === session) {
      this.endSession()
      if (++this.failedStarts < QUICK_STARTS && !connection.knowsTime) return
      this.nextStartMs = performance.now() + START_PAUSE_MS
      const cause = connection.knowsTime ? 'does not answer Dread' : 'does not let the bot into the overworld'
      const trouble = `The server ${cause}. \`dread doctor\` may find the cause`
      this.history.failedToStart(trouble)
      log.error({}, trouble)
    }
  }

  private noteDatapack(datapack: DatapackState): void {
    if (datapack === this.datapack) return
    this.datapack = datapack
    this.options.log[datapack === 'running' ? 'info' : 'warn']({ datapack }, english(`health.datapack.${datapack}`))
  }

  private endSession(): void {
    this.stopWatching?.()
    // The plugin hears that everyone has left while it can still tell the time.
    this.session?.end()
    this.gateway.detach()
    this.session = undefined
    this.server.session = undefined
  }
}

function endIfUnanswered(connection: Connection): Cancel {
  const { queue, channel } = connection
  // A census that is still working its way up a long queue has not been asked yet, so sending counts as progress.
  const progress = (): number => (queue.waitingIn('routine') > 0 ? -queue.sent : channel.answered)
  const message = `The server has answered none of Dread's commands for ${UNANSWERED_LIMIT_SECONDS} s. It has frozen, or a plugin is swallowing them.`
  return watchForSilence(progress, UNANSWERED_LIMIT_SECONDS, () =>
    connection.end(new ConnectionFault('silent', message)),
  )
}

function asFault(error: unknown): ConnectionFault {
  if (error instanceof ConnectionFault) return error
  throw error
}
