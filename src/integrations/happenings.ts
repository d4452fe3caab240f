// Turns the bus's events into the flat facts that webhooks and event commands choose among.
import type { ChosenEvent, EVENT_FACTS, EventChoice, REASONS } from '../config/settings/event-choice.js'
import { isSurvival } from '../haunting/rules/survival.js'
import type { DungeonId } from '../ports/dimension.js'
import type { DreadEvents, EventPayloads, Player } from '../ports/events.js'

export interface Facts {
  readonly behaviour: string
  readonly rescuer: Player
  readonly reason: (typeof REASONS)[number]
  readonly survived: boolean
  readonly dungeon: DungeonId
  readonly level: number
  readonly creature: string
  readonly item: string
  readonly count: number
  readonly vault: string
  readonly turns: number
  readonly ranked: boolean
  readonly optedOut: boolean
}

type FactsOf<Event extends ChosenEvent> = Pick<Facts, (typeof EVENT_FACTS)[Event][number]>

interface HappeningOf<Event extends ChosenEvent> {
  readonly event: Event
  readonly player: Player
  /** Whether it comes of a scare that an admin asked for. */
  readonly forced: boolean
  readonly facts: FactsOf<Event>
}

export type Happening = { [Event in ChosenEvent]: HappeningOf<Event> }[ChosenEvent]

/** Listeners for every event that can be chosen. */
export function happeningListeners(hear: (happening: Happening) => void): Pick<DreadEvents, ChosenEvent> {
  /** Only the event that begins a scare names its behaviour, and `dragged` does not say whether it was forced. */
  const lastScares = new Map<string, { readonly behaviour: string; readonly forced: boolean }>()
  const scareOf = ({ uuid }: Player) => lastScares.get(uuid) ?? { behaviour: 'unknown', forced: false }

  const tell = <Event extends ChosenEvent>(event: Event, player: Player, facts: FactsOf<Event>): void => {
    const forced = 'behaviour' in facts && scareOf(player).forced
    hear({ event, player: { uuid: player.uuid, name: player.name }, forced, facts } as Happening)
  }
  const begins =
    (event: 'spawn' | 'fakeOut') =>
    ({ player, forced, behaviour = 'unknown' }: EventPayloads['spawn' | 'fakeOut']) => {
      lastScares.set(player.uuid, { behaviour, forced })
      tell(event, player, { behaviour })
    }
  const behaviourOf = (player: Player): Pick<Facts, 'behaviour'> => ({ behaviour: scareOf(player).behaviour })

  return {
    spawn: begins('spawn'),
    fakeOut: begins('fakeOut'),
    turnRound: ({ player }) => tell('turnRound', player, behaviourOf(player)),
    warded: ({ player }) => tell('warded', player, behaviourOf(player)),
    downed: ({ player }) => tell('downed', player, behaviourOf(player)),
    rescued: ({ player, rescuer }) => tell('rescued', player, { ...behaviourOf(player), rescuer }),
    encounterEnd: ({ player, reason }) =>
      tell('encounterEnd', player, { ...behaviourOf(player), reason, survived: isSurvival(reason) }),
    dragged: ({ player, spot }) => tell('dragged', player, { ...behaviourOf(player), level: spot.level }),
    dungeonEnter: ({ player, dungeon }) => tell('dungeonEnter', player, { dungeon }),
    dungeonLeave: ({ player, dungeon, reason }) => tell('dungeonLeave', player, { dungeon, reason }),
    dungeonDeath: ({ player, dungeon }) => tell('dungeonDeath', player, { dungeon }),
    depthReached: ({ player, level }) => tell('depthReached', player, { level }),
    monsterKilled: ({ player, creature, spot }) => tell('monsterKilled', player, { creature, level: spot.level }),
    chestOpened: ({ player, spot }) => tell('chestOpened', player, { level: spot.level }),
    rewardBought: ({ player, item, count }) => tell('rewardBought', player, { item, count }),
    vaultSolved: ({ player, vault, turns, ranked = false }) =>
      tell('vaultSolved', player, { vault: kindOfVault(vault), turns, ranked }),
    optOut: ({ player, optedOut }) => tell('optOut', player, { optedOut }),
  }
}

/** Cuts `daily/2026-12-31` to `daily`, and a maze's id likewise. No filter could list every date or size. */
function kindOfVault(id: string): string {
  return id.replace(/\/.*/, '')
}

export function isChosen({ events, only, includeForced }: EventChoice, happening: Happening): boolean {
  if (!events.includes(happening.event) || (happening.forced && !includeForced)) return false
  const facts: Partial<Facts> = happening.facts
  const { minLevel = 0, ...others } = only
  const allows = ([fact, wanted]: [string, unknown]): boolean => {
    const value = facts[fact as keyof Facts]
    return value === undefined || wanted === undefined || [wanted].flat().includes(value)
  }
  return (facts.level ?? Infinity) >= minLevel && Object.entries(others).every(allows)
}
