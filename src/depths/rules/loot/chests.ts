// Chests appear only at a chunk's scheduled checks, and only within its quota.
import { isSameTile } from '../../../grid/grid.js'
import { anyOf, happens, rolled, type RuleContext } from '../context.js'
import { chunkStart, CHUNK_TILES, type ChunkAt, type MazeSpot } from '../places.js'
import { difficultyAt } from '../players/skills.js'
import { activeChunks, type Crowd } from '../crowds.js'
import { isPlainFloor, isWatched } from '../spawn-spots.js'
import { CHEST_TRAP_KINDS, type Chest, type Chunk } from '../state.js'
import { changeChunk, chunkAt, hasExpired, newId } from '../world.js'
import { addContainer, removeContainer } from './containers.js'
import { rollLoot } from './tables.js'

const SPOT_TRIES = 12
const TRIES_IN_ROOMS = 6

export function tendChunks(context: RuleContext, crowd: Crowd): void {
  const { world, nowMs } = context
  for (const at of activeChunks(context, crowd)) {
    const known = chunkAt(world, at)
    if (known?.nextCheckMs !== undefined && nowMs < known.nextCheckMs) expire(context, known, nowMs)
    else runChecks(context, crowd, changeChunk(world, at))
  }
}

/**
 * Makes up the checks that were missed while nobody was near. Checks and expiries are taken in order of time, so a check
 * cannot fill a place that was freed after it. Checks that would find the chunk full are skipped all at once, so a long
 * absence costs no more than a short one.
 */
function runChecks(context: RuleContext, crowd: Crowd, chunk: Chunk): void {
  const { nowMs, rules } = context
  const { checkMs } = rules.chests
  let dueMs = chunk.nextCheckMs ?? nowMs
  while (dueMs <= nowMs) {
    expire(context, chunk, dueMs)
    if (stock(context, crowd, chunk)) {
      dueMs += checkMs
    } else {
      const expiryMs = Math.min(...chestsIn(chunk).map(({ expiresAtMs }) => expiresAtMs ?? Infinity))
      dueMs += checkMs * Math.min(Math.ceil((expiryMs - dueMs) / checkMs), Math.floor((nowMs - dueMs) / checkMs) + 1)
    }
  }
  chunk.nextCheckMs = dueMs
  expire(context, chunk, nowMs)
}

function chestsIn({ containers }: Chunk): Chest[] {
  return containers.filter((container) => container.kind === 'chest')
}

function expire(context: RuleContext, chunk: Chunk, atMs: number): void {
  for (const container of chunk.containers.filter((each) => hasExpired(each, atMs))) removeContainer(context, container)
}

/** False if it added nothing. */
function stock(context: RuleContext, crowd: Crowd, chunk: Chunk): boolean {
  const { quota, perCheck } = context.rules.chests
  const room = quota - chestsIn(chunk).length
  if (room <= 0) return false
  const wanted = Math.min(room, rolled(context, perCheck, 'chests'))
  let added = 0
  for (let tries = 0; added < wanted && tries < wanted * SPOT_TRIES; tries++) {
    const spot = chestSpotIn(context, chunk, tries < wanted * TRIES_IN_ROOMS)
    const isTaken = [...chunk.containers, ...crowd.floor.traps].some((other) => isSameTile(other, spot))
    if (isTaken || !isPlainFloor(context, spot) || isWatched(context, crowd, spot)) continue
    addContainer(context, newChest(context, spot))
    added++
  }
  return added > 0
}

/** Rooms come first, so that a door is worth going through. */
function chestSpotIn(context: RuleContext, at: ChunkAt, inRoom: boolean): MazeSpot {
  const wholeChunk = { x: chunkStart(at.x), y: chunkStart(at.y), width: CHUNK_TILES, height: CHUNK_TILES }
  const room = anyOf(context, inRoom ? context.maze.roomsIn(at) : [], 'room') ?? wholeChunk
  const along = (start: number, length: number): number =>
    rolled(context, { min: start, max: start + length - 1 }, 'tile')
  return { level: at.level, x: along(room.x, room.width), y: along(room.y, room.height) }
}

function newChest(context: RuleContext, spot: MazeSpot): Chest {
  const { world, rules, dice } = context
  const items = rollLoot(context, spot.level, rolled(context, rules.chests.lootRolls, 'rolls'))
  const trappedChance = rules.chests.trappedChance * (1 + rules.chests.trappedPerLevel * (spot.level - 1))
  const kind = happens(context, trappedChance, 'trapped') ? anyOf(context, CHEST_TRAP_KINDS, 'trap') : undefined
  const trap = kind && { kind, difficulty: difficultyAt(context, spot.level, dice.roll('concealment')), knownTo: [] }
  return {
    level: spot.level,
    x: spot.x,
    y: spot.y,
    id: newId(world),
    kind: 'chest',
    items,
    trap,
    expiresAtMs: undefined,
  }
}
