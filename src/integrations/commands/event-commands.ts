import type { EventCommand } from '../../config/settings/event-commands.js'
import { messageOf } from '../../core/errors.js'
import type { Log } from '../../core/log.js'
import { MS_PER_MINUTE } from '../../core/time.js'
import type { CommandHistory, OwedCommands, PlayerCommands } from '../../ports/admin-tools.js'
import type { Player, PlayerCondition } from '../../ports/events.js'
import type { Store } from '../../ports/saved-state.js'
import { isChosen, type Happening } from '../happenings.js'
import { fillIn, placeholderValues } from './placeholders.js'

export const MAX_OWED = 100
/** A command that has been owed for longer may have been saved as owed, and a crash would then have it run again. */
const UNSAVED_MS = 1000

const TROUBLES = {
  failed: 'An event command failed. Try it in game as that player to see why',
  refused: 'The server refused an event command. Check its spelling, and that it needs no more than operator level 2',
  unknown: 'The server did not say whether an event command ran. It is not tried again',
  unfit: 'An event command was left out, because a value for it is not one plain word. Use @s for the player',
  full: `A player has ${MAX_OWED} event commands waiting, so another was dropped`,
}

export interface EventCommandsPorts {
  readonly settings: () => readonly EventCommand[]
  readonly commands: PlayerCommands
  readonly online: ReadonlyMap<string, PlayerCondition>
  readonly store: Store
  readonly log: Log
  readonly nowMs: () => number
}

/** Runs the admin's own commands for the players who earn them, one at a time, and none of them twice. */
export class EventCommands {
  private readonly warnedAtMs = new Map<string, number>()
  private isRunning = false
  private isStopped = false

  constructor(private readonly ports: EventCommandsPorts) {}

  hear(happening: Happening): void {
    const chosen = this.ports.settings().filter((entry) => isChosen(entry, happening))
    for (const entry of chosen) this.earn(entry, happening)
    if (chosen.length > 0) this.runOwed()
  }

  /** Drops the commands that they are owed, but for those whose entry has `wait` set. */
  leave({ uuid }: Player): void {
    const history = this.ports.store.memory.commandHistories?.get(uuid)
    if (history) history.owed = history.owed.filter(({ name }) => this.entryNamed(name)?.wait)
  }

  runOwed(): void {
    if (this.isRunning || !this.ports.store.memory.commandHistories) return
    this.isRunning = true
    void this.runInTurns()
      .catch((error: unknown) => this.ports.log.error({ err: error }, 'An event command could not be sent'))
      .finally(() => (this.isRunning = false))
  }

  stop(): void {
    this.isStopped = true
  }

  private earn(entry: EventCommand, happening: Happening): void {
    const { store, online, nowMs } = this.ports
    const { name, once, cooldownMinutes, wait } = entry
    const { player } = happening
    if (!wait && !online.has(player.uuid)) return
    const histories = (store.memory.commandHistories ??= new Map<string, CommandHistory>())
    const history: CommandHistory = histories.get(player.uuid) ?? { earnedAtMs: new Map(), owed: [] }
    const lastMs = history.earnedAtMs.get(name)
    if (lastMs !== undefined && (once || Math.abs(nowMs() - lastMs) < cooldownMinutes * MS_PER_MINUTE)) return
    if (history.owed.length >= MAX_OWED) {
      this.warn('full', { name, player: player.name })
      return
    }
    if (isLimited(entry)) history.earnedAtMs.set(name, nowMs())
    history.owed.push({ name, values: placeholderValues(happening), earnedAtMs: nowMs(), sent: 0 })
    histories.set(player.uuid, history)
  }

  /** Each player has one command in each round, so that nobody waits behind another's backlog. */
  private async runInTurns(): Promise<void> {
    for (let hasRun = true; hasRun;) {
      hasRun = false
      for (const uuid of [...this.ports.online.keys()]) {
        const history = this.ports.store.memory.commandHistories?.get(uuid)
        if (history?.owed.length && (await this.runNext(uuid, history))) hasRun = true
      }
    }
  }

  /** Resolves to whether it got any further. */
  private async runNext(uuid: string, history: CommandHistory): Promise<boolean> {
    const { commands, store, log, nowMs } = this.ports
    // A reload may have taken an entry away, or some of its commands.
    history.owed = history.owed.filter(({ name, sent }) => sent < (this.entryNamed(name)?.run.length ?? 0))
    const owed = history.owed.find(({ name }) => this.mayRun(uuid, this.entryNamed(name)))
    const entry = owed && this.entryNamed(owed.name)
    if (!owed || !entry) return false

    const index = owed.sent
    const about = { name: entry.name, command: `run[${index}]`, player: owed.values.player }
    setSent(history, owed, index + 1, entry)
    const filled = fillIn(entry.run[index] ?? '', owed.values)
    if ('unfit' in filled) {
      this.warn('unfit', { ...about, placeholder: filled.unfit })
      return true
    }
    // On disk first, so that a crash may lose a prize but does not repeat one.
    if (isLimited(entry) || nowMs() - owed.earnedAtMs > UNSAVED_MS) {
      await store.save().catch((error: unknown) => log.warn({ cause: messageOf(error) }, 'Could not save a prize'))
    }
    const outcome = this.mayRun(uuid, entry) ? await commands.run(uuid, filled.line) : 'absent'
    if (outcome === 'absent') {
      if (entry.wait) setSent(history, owed, index, entry)
    } else if (outcome !== 'ran') this.warn(outcome, about)
    return outcome !== 'absent'
  }

  /** What is given to the dead is lost, and the datapack would keep a copy of what is given in a dungeon. */
  private mayRun(uuid: string, entry: EventCommand | undefined): boolean {
    const condition = this.ports.online.get(uuid)
    if (!condition || !entry || this.isStopped) return false
    return !entry.wait || (condition.alive && !this.ports.store.memory.travellers.has(uuid))
  }

  private entryNamed(name: string): EventCommand | undefined {
    return this.ports.settings().find((entry) => entry.name === name)
  }

  /** Once a minute at most, for each trouble with each command. */
  private warn(trouble: keyof typeof TROUBLES, fields: { name: string } & Record<string, string | undefined>): void {
    const { log, nowMs } = this.ports
    const key = `${trouble} ${fields.name} ${fields.command}`
    if (Math.abs(nowMs() - (this.warnedAtMs.get(key) ?? -Infinity)) < MS_PER_MINUTE) return
    this.warnedAtMs.set(key, nowMs())
    const { name, ...rest } = fields
    log.warn({ eventCommand: name, ...rest }, TROUBLES[trouble])
  }
}

function isLimited({ once, cooldownMinutes }: EventCommand): boolean {
  return once || cooldownMinutes > 0
}

/** It is in the list for as long as it has a command left. */
function setSent(history: CommandHistory, owed: OwedCommands, sent: number, { run }: EventCommand): void {
  owed.sent = sent
  const others = history.owed.filter((each) => each !== owed)
  history.owed = sent < run.length ? [owed, ...others] : others
}
