import { seededState } from '../../core/random-state.js'
import { chunkKey, eachChunkWithin, isInCircle, type ChunkAt, type Spot } from './places.js'
import { depthsRules, type DepthsRules } from './rules.js'
import type { Chunk, Container, Core, Floor, Player, World } from './state.js'

export function createWorld(seed: number | string, { maze }: DepthsRules = depthsRules()): World {
  const floors = Array.from({ length: maze.levels }, (_, at) => ({ level: at + 1, monsters: [], locks: [], traps: [] }))
  const core: Core = {
    plan: { ...structuredClone(maze), seed: String(seed) },
    random: seededState(seed, 'depths'),
    clockMs: 0,
    lastTickMs: 0,
    paused: true,
    nextId: 1,
    players: {},
    parties: {},
    floors,
  }
  return worldFrom(core, [])
}

/** Puts saved records together again. After a restart, call `disconnectAll` next. */
export function worldFrom(core: Core, chunks: readonly Chunk[]): World {
  return { core, chunks: Object.fromEntries(chunks.map((chunk) => [chunkKey(chunk), chunk])), changed: {} }
}

/** The live records, so copy or encode them, with the core, before the world moves on. */
export function takeChangedChunks(world: World): Chunk[] {
  const chunks = Object.keys(world.changed).flatMap((key) => world.chunks[key] ?? [])
  world.changed = {}
  return chunks
}

/** A chunk's record, made if need be, for a rule that is about to change it. A failed save marks its chunks so too. */
export function changeChunk(world: World, at: ChunkAt): Chunk {
  const key = chunkKey(at)
  world.changed[key] = true
  return (world.chunks[key] ??= { level: at.level, x: at.x, y: at.y, containers: [], knownChutes: [] })
}

export function floorOf({ core }: World, level: number): Floor {
  const floor = core.floors[level - 1]
  if (!floor) throw new RangeError(`The Depths have no level ${level}.`)
  return floor
}

export function playerOf({ core }: World, playerId: string): Player | undefined {
  return Object.hasOwn(core.players, playerId) ? core.players[playerId] : undefined
}

/** The core keeps everyone who ever came, so a tick must not go through them all. It is no part of the state. */
const insiders = new WeakMap<Core, readonly Player[]>()

export function playersInside({ core }: World): readonly Player[] {
  let players = insiders.get(core)
  if (!players) insiders.set(core, (players = Object.values(core.players).filter((it) => it.presence === 'inside')))
  return players
}

export function setPresence({ core }: World, player: Player, presence: Player['presence']): void {
  player.presence = presence
  insiders.delete(core)
}

/** Ids only ever rise, and no two things of any kind share one. */
export function newId({ core }: World): number {
  return core.nextId++
}

export function hasExpired(container: Container, nowMs: number): boolean {
  return (container.kind === 'chest' || container.kind === 'pile') && (container.expiresAtMs ?? Infinity) <= nowMs
}

/** An expired one is gone at once, though its record lasts until its chunk is next tended. */
export function containersWithin(world: World, centre: Spot, radius: number, nowMs: number): Container[] {
  const found: Container[] = []
  const { level, x, y } = centre
  eachChunkWithin(x, y, radius, (column, row) => {
    for (const container of world.chunks[chunkKey({ level, x: column, y: row })]?.containers ?? []) {
      if (isInCircle(container.x - x, container.y - y, radius) && !hasExpired(container, nowMs)) found.push(container)
    }
  })
  return found
}

export function removeFrom<Entry>(list: Entry[], entry: Entry): void {
  const index = list.indexOf(entry)
  if (index >= 0) list.splice(index, 1)
}
