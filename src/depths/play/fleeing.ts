import { isInFight, isInHub, type DepthsEvent } from '../rules/index.js'
import type { Languages } from '../../messages/languages/languages.js'
import type { Translate } from '../../messages/translate.js'
import { listen, type EventBus } from '../../ports/bus.js'
import type { EncounterEnd, EndReason } from '../../ports/events.js'
import type { SavedState } from '../../ports/saved-state.js'
import type { LeaveReason } from '../../ports/dimension.js'
import type { DungeonPorts } from '../../ports/dungeon.js'
import type { DepthsSimulation } from './simulation.js'
import { bearing } from './words/names.js'

/** The ways out that a player can choose in the middle of a fight. A vault is refused to them then. */
export const CHOSEN_EXITS: readonly LeaveReason[] = ['opted-out', 'died', 'found-outside']
/** Someone who dodges every blow is in a fight all the same. */
const SIGNS_OF_A_FIGHT: readonly DepthsEvent['type'][] = ['noticed', 'threatened', 'struck', 'hurt']
/** How a hunt ends when its victim takes one of those exits, which the Depths may hear of a moment later. */
const CHOSEN_ENDINGS: readonly EndReason[] = ['opted-out', 'dead', 'left', 'vanished', 'creative', 'spectator']

export interface FleeingPorts extends DungeonPorts {
  readonly bus: EventBus
  readonly memory: SavedState
  readonly languages: Languages
  readonly simulation: DepthsSimulation
}

/** Decides who has fled a fight or a hunt, has the rules take the price, and tells them before and after. */
export class Fleeing {
  readonly stop: () => void
  private readonly huntedUntilMs = new Map<string, number>()
  /** Those who have been warned of the price on this visit. */
  private readonly warned = new Set<string>()

  constructor(private readonly ports: FleeingPorts) {
    this.stop = listen(ports.bus, {
      // A warning at the spawn would give Dread away, so it waits until they have seen it.
      turnRound: ({ player }) => this.warn(player.uuid),
      encounterEnd: (end) => this.endHunt(end),
    })
  }

  /** Dread arrives in silence, so a hunt counts only from when its victim could know of it. */
  beginHunt(uuid: string): void {
    this.huntedUntilMs.set(uuid, Infinity)
  }

  /** Whether leaving now would be fleeing. It never is for a rescuer, who has nothing at stake. */
  isPursued(uuid: string): boolean {
    const { simulation } = this.ports
    const player = simulation.player(uuid)
    if (player?.presence !== 'inside' || isInHub(player) || player.beforeRescue) return false
    const nowMs = simulation.nowMs()
    return nowMs < (this.huntedUntilMs.get(uuid) ?? 0) || isInFight(simulation.world, player, nowMs)
  }

  isFleeing(uuid: string, reason: LeaveReason): boolean {
    return CHOSEN_EXITS.includes(reason) && this.isPursued(uuid)
  }

  /** For someone who has already left. One who is offline is told when they next enter. */
  charge(uuid: string, isOnline: boolean): void {
    const { simulation, memory } = this.ports
    const refusal = simulation.befall(uuid, { type: 'fled' })
    if (refusal !== undefined) return
    const profile = memory.profiles.get(uuid)
    if (isOnline) this.tellPrice(uuid)
    else if (profile) profile.isUntoldOfFleeing = true
  }

  follow(event: DepthsEvent): void {
    if (SIGNS_OF_A_FIGHT.includes(event.type) && 'playerId' in event) this.warn(event.playerId)
    if (event.type === 'left') {
      this.warned.delete(event.playerId)
      this.huntedUntilMs.delete(event.playerId)
    }
    const profile = event.type === 'entered' && this.ports.memory.profiles.get(event.playerId)
    if (!profile || !profile.isUntoldOfFleeing) return
    delete profile.isUntoldOfFleeing
    this.tellPrice(event.playerId)
  }

  private endHunt({ player: { uuid }, reason }: EncounterEnd): void {
    const { simulation, travel } = this.ports
    if (!this.huntedUntilMs.delete(uuid) || !CHOSEN_ENDINGS.includes(reason)) return
    this.huntedUntilMs.set(uuid, simulation.nowMs() + simulation.context().rules.players.combatMs)
    // Opting in again before the next look at them would otherwise end the hunt and keep them inside.
    if (reason === 'opted-out') void travel.sendHome(uuid, reason)
  }

  private warn(uuid: string): void {
    if (this.warned.has(uuid) || !this.isPursued(uuid)) return
    this.warned.add(uuid)
    this.say(uuid, (t) => t('depths.fleeing.warning'))
  }

  private tellPrice(uuid: string): void {
    const player = this.ports.simulation.player(uuid)
    if (!player) return
    const { level, corpse } = player
    this.say(uuid, (t) => {
      if (!corpse) return t('depths.fleeing.fled', { level })
      if (corpse.level !== level) return t('depths.fleeing.fledWithPackBelow', { level, corpseLevel: corpse.level })
      return t('depths.fleeing.fledWithPack', { level, bearing: bearing(t, player, corpse) })
    })
  }

  private say(uuid: string, text: (t: Translate) => string): void {
    this.ports.stage.say(uuid, [{ tone: 'warning', text: text(this.ports.languages.translatorFor(uuid)) }])
  }
}
