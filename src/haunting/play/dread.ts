import { ineligibilityOf, type Lull } from '../rules/eligibility.js'
import type { ScareKind } from '../rules/spawn-probability.js'
import { listen } from '../../ports/bus.js'
import type { WorldTime } from '../../ports/events.js'
import { HauntingHours } from './haunting-hours.js'
import type { Profile } from '../../ports/saved-state.js'
import { recordKeepers } from '../../players/records.js'
import type { OnlinePlayer } from '../../players/online-player.js'
import { OnlinePlayers } from '../../players/online-players.js'
import type { ScareMeans } from './scare-context.js'
import { ScareStarter } from './scare-starter.js'
import { ScaresUnderWay, type ScareUnderWay } from './scares-under-way.js'
import type { Scares, SoundScareInput } from '../content/scares.js'
import type { Behaviour } from '../behaviours/behaviour.js'
import { BehaviourList, type BehaviourInForce } from './behaviour-list.js'
import { Checks } from './checks.js'
import type { Configuration, DreadPorts } from './dread-ports.js'
import { Director } from './director.js'
import { LentHaunting } from './lair-haunting.js'
import { Vetoes, type Veto } from './vetoes.js'
import type { Settings } from '../../config/settings/index.js'
import { statusOf } from './status.js'
import type { ForceOutcome, ForceRefusal, PlayerStatus } from '../../ports/player-status.js'
import { SharedDread } from './sharing/shared-dread.js'
import { Sweeper } from './sweeper.js'
import { WorldJournal } from './world-journal.js'
import type { HauntedDepths } from '../../ports/haunted-depths.js'
import type { LairHaunting } from '../../ports/lair-haunting.js'

export type Preferences = Partial<Pick<Profile, 'optedOut' | 'gentle' | 'exempt' | 'typed'>> & {
  /** One of the game's codes, or null for the server's language. */
  language?: string | null
}

type PreferenceListener = (uuid: string, preferences: Preferences) => void

/** The plugin: it listens to the bus, rolls for each player and plays the scares. Players are named by UUID. */
export class Dread {
  private readonly players: OnlinePlayers
  private readonly journal: WorldJournal
  private readonly sweeper: Sweeper
  private readonly behaviours: BehaviourList
  private readonly vetoes: Vetoes
  private readonly director: Director
  private readonly checks: Checks
  private readonly scares: ScaresUnderWay
  private readonly starter: ScareStarter
  private readonly sharing: SharedDread | undefined
  private readonly stopListening: () => void
  private readonly preferenceListeners = new Set<PreferenceListener>()
  private hours: HauntingHours
  private depths: HauntedDepths | undefined
  private lastTick = 0
  private isStopping = false

  constructor(
    private readonly ports: DreadPorts,
    private configuration: Configuration,
  ) {
    const { bus, server, store, log } = ports
    this.hours = new HauntingHours(this.rules.hours, this.rules.timeZone)
    this.players = new OnlinePlayers(server, store.memory, (uuid) => this.depths?.delverOf(uuid))
    this.journal = new WorldJournal(server, store, log, ports.scenery)
    this.sweeper = new Sweeper(server, this.journal, log, ports.scenery)
    this.behaviours = new BehaviourList(this.rules, configuration.scares, log)
    this.scares = new ScaresUnderWay(log)
    this.vetoes = new Vetoes(log)
    this.director = new Director(store.memory, ports.senses, ports.dice)
    this.checks = new Checks(this.players.online, this.director, ports, (victim, kind) =>
      this.starter.playHit(victim, kind),
    )
    this.sharing =
      ports.senses &&
      new SharedDread(ports.senses, {
        lull: () => this.lull(),
        passHit: (victim, stage) => this.starter.passHit(victim, stage),
      })
    this.starter = new ScareStarter(this.scares, this.vetoes, {
      playerOf: (uuid) => (this.isStopping ? undefined : this.players.online.get(uuid)),
      means: () => this.means(),
    })
    for (const condition of server.players()) this.players.join(condition)
    const stopSharing = listen(bus, this.sharing?.listeners ?? {})
    const stopOwn = listen(bus, {
      worldTick: (time) => this.tick(time),
      blockBreak: (event) => this.players.mine(event),
      playerJoin: (condition) => this.players.join(condition),
      playerChange: (condition) => this.players.change(condition),
      playerLeave: ({ player }) => {
        this.scares.of(player.uuid)?.end('left')
        this.players.leave(player)
      },
      dungeonEnter: ({ player }) => this.players.travel(player),
      dungeonLeave: ({ player }) => this.players.travel(player),
      ...recordKeepers(store, log),
    })
    this.stopListening = () => [stopSharing, stopOwn].forEach((stop) => stop())
  }

  get settings(): Settings {
    return this.configuration.settings
  }

  status(uuid: string): PlayerStatus | undefined {
    const online = this.players.online.get(uuid)
    const lulls = { lull: this.lull(), pauseSeconds: this.pauseSecondsLeft() }
    return online && statusOf(online, this.ports.server.time(), lulls, this.rules, this.vetoes)
  }

  /** For the game's other features. An add-on should read `status`. */
  onlinePlayer(uuid: string): OnlinePlayer | undefined {
    return this.players.online.get(uuid)
  }

  /** The listener hears of each `setPreferences` before it is saved. Returns what removes it again. */
  onPreferences(listener: PreferenceListener): () => void {
    this.preferenceListeners.add(listener)
    return () => void this.preferenceListeners.delete(listener)
  }

  /** Until this is called, nobody is haunted in the Depths or dragged there. */
  hauntBelow(depths: HauntedDepths): void {
    this.depths = depths
  }

  lendToLair(): LairHaunting {
    return new LentHaunting(
      () => this.means(),
      this.director,
      (work) => this.inBackground(work),
    )
  }

  /** Whether Dread itself is after them, which no dungeon's door will save them from. */
  isHunting(uuid: string): boolean {
    const scare = this.scares.of(uuid)
    return scare !== undefined && scare.isReal && !scare.isOver()
  }

  scaresUnderWay(): ScareUnderWay[] {
    return this.scares.list()
  }

  /** Throws an `InputError` if it is malformed, or its id is taken. */
  addBehaviour<State>(behaviour: Behaviour<State>): void {
    this.behaviours.add(behaviour)
  }

  /** Takes an entry as in the `sounds` of scares.json. Throws an `InputError` if it is malformed, or its id is taken. */
  addSoundScare(scare: SoundScareInput): void {
    this.behaviours.addSound(scare)
  }

  /** Asks the server about a player now, so that their status, and any veto, does not rest on an old reading. */
  async refresh(uuid: string): Promise<void> {
    const { server } = this.ports
    const pose = await server.locate(uuid)
    if (pose) this.players.online.get(uuid)?.observe(pose, server.time().gameTime, this.rules)
  }

  /** Every real behaviour and fake-out, those of add-ons included. */
  listBehaviours(): BehaviourInForce[] {
    return this.behaviours.listed()
  }

  /** The ids that there would be if a reload brought those scares. */
  behaviourIdsWith(scares: Scares): string[] {
    return this.behaviours.idsWith(scares)
  }

  /** While the veto gives a reason, that player meets no scare, not even a forced one. */
  addVeto(veto: Veto): void {
    this.vetoes.add(veto)
  }

  /** Starts a scare whatever the odds, cooldowns, pauses and safe zones say. Returns why not, if it cannot. */
  force(uuid: string, kind: ScareKind): ForceRefusal | undefined {
    return this.starter.force(uuid, kind)
  }

  /** The same for one behaviour, even one that is switched off. Throws an `InputError` if there is none with that id. */
  forceBehaviour(uuid: string, id: string): Promise<ForceOutcome> {
    return this.starter.forceBehaviour(uuid, this.behaviours.named(id))
  }

  /** Ends one player's scare, or everyone's. Returns how many there were. */
  banish(uuid?: string): number {
    return this.scares.callOff('banished', uuid)
  }

  /** Ends every scare and rolls for nobody until the time is up. Zero seconds ends a pause. */
  async pause(seconds: number): Promise<void> {
    this.ports.store.memory.pausedUntilMs = seconds > 0 ? Math.round(this.ports.nowMs() + seconds * 1000) : 0
    if (seconds > 0) this.scares.callOff('paused')
    await this.ports.store.save()
  }

  pauseSecondsLeft(): number {
    return Math.max(0, Math.ceil((this.ports.store.memory.pausedUntilMs - this.ports.nowMs()) / 1000))
  }

  /** Takes effect at once, and is on disk when the promise resolves. False for a player who has never been seen. */
  async setPreferences(uuid: string, preferences: Preferences): Promise<boolean> {
    const profile = this.ports.store.memory.profiles.get(uuid)
    if (!profile) return false
    const wasOptedOut = profile.optedOut
    profile.optedOut = preferences.optedOut ?? profile.optedOut
    profile.gentle = preferences.gentle ?? profile.gentle
    profile.exempt = preferences.exempt ?? profile.exempt
    if (preferences.typed !== undefined) profile.typed = preferences.typed
    if (preferences.language === null) delete profile.language
    else if (preferences.language !== undefined) profile.language = preferences.language
    this.endIneligibleScares(this.ports.server.time().gameTime)
    for (const listener of this.preferenceListeners) listener(uuid, preferences)
    if (profile.optedOut !== wasOptedOut) {
      this.ports.bus.emit('optOut', { player: { uuid, name: profile.name }, optedOut: profile.optedOut })
    }
    await this.ports.store.save()
    return true
  }

  reconfigure(configuration: Configuration): void {
    this.configuration = configuration
    this.hours = new HauntingHours(this.rules.hours, this.rules.timeZone)
    this.behaviours.reconfigure(this.rules, configuration.scares)
    this.players.reviewShelter(this.rules)
  }

  setAdmins(admins: string[]): void {
    this.configuration = { ...this.configuration, settings: { ...this.settings, admins } }
  }

  /** Ends every scare, starts no more and puts the world back. It goes on counting blocks. */
  async windDown(): Promise<void> {
    this.isStopping = true
    this.scares.callOff('interrupted')
    await this.scares.finish()
    await this.sweeper.finish()
  }

  /** Winds down and leaves the bus. Saving is for the store's owner. */
  async stop(): Promise<void> {
    await this.windDown()
    this.stopListening()
  }

  private get rules(): Settings['dread'] {
    return this.configuration.settings.dread
  }

  private tick(time: WorldTime): void {
    if (this.isStopping) return
    const now = time.gameTime
    if (now < this.lastTick) {
      this.scares.callOff('interrupted')
      this.players.restart()
    }
    this.lastTick = now

    this.inBackground(this.players.tick(now, this.rules))
    this.endIneligibleScares(now)
    this.scares.tick(now)
    for (const work of this.sharing?.tick(now) ?? []) this.inBackground(work)
    if (this.checks.isDue(now, this.rules)) this.checks.run(time, this.lull(), this.rules)
    this.inBackground(this.sweeper.tick(now))
  }

  private means(): ScareMeans {
    const { ports, rules, journal, depths, vetoes, sharing } = this
    return {
      ...ports,
      rules,
      scares: this.configuration.scares,
      behaviours: this.behaviours.inPlay(),
      online: this.players.online,
      journal,
      depths,
      vetoes,
      sharing,
      now: () => ports.server.time().gameTime,
      steadyMs: ports.steadyMs ?? ports.nowMs,
    }
  }

  private lull(): Lull | undefined {
    if (this.pauseSecondsLeft() > 0) return 'paused'
    return this.hours.include(this.ports.nowMs()) ? undefined : 'outside-hours'
  }

  private endIneligibleScares(now: number): void {
    this.scares.endIneligible((victim) => ineligibilityOf(victim, now, this.lull(), this.rules), this.depths)
  }

  private inBackground(work: Promise<void> | undefined): void {
    if (work) void this.scares.track(work)
  }
}
