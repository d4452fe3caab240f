import { seededState } from '../../core/random-state.js'
import { chunkKey, eachChunkWithin, isInCircle, type ChunkAt, type MazeSpot } from './places.js'
import { depthsRules, type DepthsRules } from './rules.js'
import type { Chunk, Container, Core, Floor, DepthsPlayer, World } from './state.js'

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

/** These are the live records. Copy or encode them, together with the core, before the world changes again. */
export function takeChangedChunks(world: World): Chunk[] {
  const chunks = Object.keys(world.changed).flatMap((key) => world.chunks[key] ?? [])
  world.changed = {}
  return chunks
}

/** Gives the record of a chunk that is not in memory, if it has one. It must neither throw nor wait. */
export type ChunkSource = (at: ChunkAt) => Chunk | undefined

const sources = new WeakMap<World, ChunkSource>()

/** For a store that keeps only some chunks in `world.chunks`. The rules cannot tell such a world from a whole one. */
export function setChunkSource(world: World, source: ChunkSource): void {
  sources.set(world, source)
}

/** Undefined if nothing has ever happened there. The record is good until the end of this input or tick. */
export function chunkAt(world: World, at: ChunkAt): Chunk | undefined {
  const key = chunkKey(at)
  const held = world.chunks[key]
  if (held) return held
  const stored = sources.get(world)?.(at)
  if (stored) world.chunks[key] = stored
  return stored
}

export function emptyChunk({ level, x, y }: ChunkAt): Chunk {
  return { level, x, y, containers: [], knownChutes: [] }
}

/** Marks a chunk for the next save, and returns its record, which is made if need be. Call it before any change. */
export function changeChunk(world: World, at: ChunkAt): Chunk {
  const key = chunkKey(at)
  world.changed[key] = true
  return chunkAt(world, at) ?? (world.chunks[key] = emptyChunk(at))
}

export function floorOf({ core }: World, level: number): Floor {
  const floor = core.floors[level - 1]
  if (!floor) throw new RangeError(`The Depths have no level ${level}.`)
  return floor
}

/** Always look up absent players through this, since it notes for the next save that their record may change. */
export function playerOf({ core }: World, playerId: string): DepthsPlayer | undefined {
  const player = Object.hasOwn(core.players, playerId) ? core.players[playerId] : undefined
  if (player && player.presence !== 'inside') touch(core, player)
  return player
}

/** Those who have been looked up, or have come or gone, since the last save. It is no part of the state. */
const touched = new WeakMap<Core, Set<DepthsPlayer>>()

function touch(core: Core, player: DepthsPlayer): void {
  touched.set(core, (touched.get(core) ?? new Set<DepthsPlayer>()).add(player))
}

/** Everyone whose record may have changed since the last call. */
export function takeTouchedPlayers(world: World): DepthsPlayer[] {
  const players = [...playersInside(world), ...(touched.get(world.core) ?? [])]
  touched.delete(world.core)
  return players
}

/** A cache, which is not saved. The core keeps everyone who ever came, and a tick must not go through them all. */
const insiders = new WeakMap<Core, readonly DepthsPlayer[]>()

export function playersInside({ core }: World): readonly DepthsPlayer[] {
  let players = insiders.get(core)
  if (!players) insiders.set(core, (players = Object.values(core.players).filter((it) => it.presence === 'inside')))
  return players
}

export function setPresence({ core }: World, player: DepthsPlayer, presence: DepthsPlayer['presence']): void {
  player.presence = presence
  insiders.delete(core)
  touch(core, player)
}

/** Ids only ever rise, and no two things of any kind share one. */
export function newId({ core }: World): number {
  return core.nextId++
}

export function hasExpired(container: Container, nowMs: number): boolean {
  return container.kind !== 'corpse' && (container.expiresAtMs ?? Infinity) <= nowMs
}

/** It leaves out expired containers, whose records stay until a player next comes near their chunk. */
export function containersWithin(world: World, centre: MazeSpot, radius: number, nowMs: number): Container[] {
  const found: Container[] = []
  const { level, x, y } = centre
  eachChunkWithin(x, y, radius, (column, row) => {
    for (const container of chunkAt(world, { level, x: column, y: row })?.containers ?? []) {
      if (isInCircle(container.x - x, container.y - y, radius) && !hasExpired(container, nowMs)) found.push(container)
    }
  })
  return found
}

export function removeFrom<Entry>(list: Entry[], entry: Entry): void {
  const index = list.indexOf(entry)
  if (index >= 0) list.splice(index, 1)
}
