import { counted } from '../core/numbers.js'
import { TICKS_PER_SECOND } from '../core/time.js'
import { creatureName } from '../depths/play/words/names.js'
import { playersInside } from '../depths/rules/index.js'
import { english } from '../messages/translate.js'
import { listen } from '../ports/bus.js'
import type { DeathAverted, DepthsSpot, DungeonDeath, EncounterEnd, FakeOut, Player, Spawn } from '../ports/events.js'
import type { DashboardPorts } from './ports.js'
import type { TimelineEntry, Tone } from './wire.js'
import { DEATHS, DUNGEONS, ENDINGS, HINDRANCES, LEAVINGS, SAVIOURS } from './words.js'

export const MAX_ENTRIES = 200

/** The latest scares and dungeon visits, in words. */
export class Timeline {
  /** Newest first. */
  readonly entries: TimelineEntry[] = []
  /** Rises at each change. */
  revision = 0
  readonly stop: () => void
  /** Who has reached a level on this visit. Their first is not listed, since their entry to the Depths is. */
  private readonly playersBelow = new Set<string>()
  private readonly encounters = new Map<string, { readonly entry: TimelineEntry; readonly tick: number }>()

  constructor(private readonly ports: DashboardPorts) {
    this.stop = listen(ports.bus, {
      spawn: (event) => this.begin(event),
      encounterEnd: (event) => this.end(event),
      fakeOut: (event) =>
        void this.add(event.player, 'fake-out', 'Fake-out', fakeOutDetail(event, this.spotOf(event.player))),
      dragged: ({ player, spot }) =>
        void this.add(player, 'dread', 'Dragged to the Depths', `Woke on ${spotName(spot)}`),
      dungeonEnter: ({ player, dungeon }) => void this.add(player, 'dungeon', `Entered ${DUNGEONS[dungeon]}`),
      depthReached: ({ player, level }) => {
        if (this.playersBelow.has(player.uuid)) this.add(player, 'dungeon', `Reached level ${level}`)
        this.playersBelow.add(player.uuid)
      },
      playerLeave: ({ player }) => void this.playersBelow.delete(player.uuid),
      dungeonLeave: ({ player, dungeon, reason }) => {
        this.playersBelow.delete(player.uuid)
        this.add(player, 'dungeon', `Left ${DUNGEONS[dungeon]}`, LEAVINGS[reason])
      },
      dungeonDeath: (event) => this.die(event),
      deathAverted: (event) => this.comeBack(event),
      vaultSolved: ({ player, vault, turns, door }) => {
        const from = door ? `, from a door on level ${door.level}` : ''
        this.add(player, 'reward', 'Solved a vault', `${vault} in ${counted(turns, 'turn')}${from}`)
      },
    })
  }

  private begin({ player, place, tick, forced, behaviour }: Spawn): void {
    const { x, y, z } = place.position
    const spot = this.spotOf(player)
    const where = spot
      ? `In the Depths, on ${spotName(spot)}`
      : `At ${[x, y, z].map(Math.floor).join(', ')} in ${place.dimension.replace(/^minecraft:/, '')}`
    const detail = [where, ...(behaviour ? [`as “${behaviour}”`] : []), ...(forced ? ['forced by an admin'] : [])]
    const entry = this.add(player, 'dread', 'Dread came', detail.join(', '))
    entry.outcome = 'Under way'
    this.encounters.set(player.uuid, { entry, tick })
  }

  private end({ player, reason, tick }: EncounterEnd): void {
    const begun = this.encounters.get(player.uuid)
    if (!begun) return
    this.encounters.delete(player.uuid)
    const seconds = Math.max(0, Math.round((tick - begun.tick) / TICKS_PER_SECOND))
    // When Dread loses the server, the game is told that everyone has left.
    const isLost = reason === 'left' && this.ports.connection().state !== 'working'
    begun.entry.outcome = `${isLost ? 'Dread lost the server' : ENDINGS[reason]} after ${seconds} s`
    this.revision++
  }

  private die(death: DungeonDeath): void {
    const { player, dungeon, spot } = death
    const where = spot ? ` on ${spotName(spot)}` : ''
    this.add(player, 'dungeon', `Died in ${DUNGEONS[dungeon]}`, this.causeOf(death) + where)
  }

  /** Everyone starts with an Egg, so this is how a first death goes. */
  private comeBack(death: DeathAverted): void {
    const spot = this.spotOf(death.player)
    const where = spot ? ` on level ${spot.level}` : ''
    this.add(death.player, 'dungeon', `Saved from death by ${SAVIOURS[death.by]}`, this.causeOf(death) + where)
  }

  private causeOf({ cause = 'outside', creature }: DungeonDeath | DeathAverted): string {
    const { content } = this.ports.depths.context()
    return creature === undefined ? DEATHS[cause] : `Killed by the ${creatureName(english, content, creature)}`
  }

  /** Undefined unless they are in the Depths. */
  private spotOf({ uuid }: Player): DepthsSpot | undefined {
    return playersInside(this.ports.depths.world).find(({ id }) => id === uuid)
  }

  private add({ uuid, name }: Player, tone: Tone, title: string, detail = ''): TimelineEntry {
    const entry: TimelineEntry = { atMs: this.ports.nowMs(), uuid, name, tone, title, detail }
    if (this.entries.unshift(entry) > MAX_ENTRIES) this.entries.pop()
    this.revision++
    return entry
  }
}

function spotName({ level, x, y }: DepthsSpot): string {
  return `level ${level}, at ${x}, ${y}`
}

function fakeOutDetail({ id, forced, insteadOfSpawn }: FakeOut, spot: DepthsSpot | undefined): string {
  return [
    id === 'glimpse' ? 'A glimpse' : `“${id}”`,
    ...(spot ? [`on level ${spot.level} of the Depths`] : []),
    ...(forced ? ['forced by an admin'] : []),
    ...(insteadOfSpawn ? [`in place of Dread: ${HINDRANCES[insteadOfSpawn]}`] : []),
  ].join(', ')
}
