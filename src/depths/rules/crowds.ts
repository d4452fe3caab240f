// A crowd is the players of one level, with what lives there. Each is worked out once a tick, to decide what is simulated.
import type { Tile } from '../../grid/grid.js'
import type { Connector } from './maze/connectors.js'
import type { RuleContext } from './context.js'
import { chunkNumber, eachChunkWithin, isInCircle, type ChunkAt, type MazeSpot } from './places.js'
import { PlayerIndex } from './player-index.js'
import type { Floor, DepthsPlayer } from './state.js'
import { playersInside } from './world.js'

export interface Crowd {
  readonly floor: Floor
  readonly players: DepthsPlayer[]
  /** Where its players stood as the tick began. A player's own record is slow to read in a loop. */
  readonly positions: Tile[]
  /** Its players by where they stood then. */
  readonly index: PlayerIndex
  /** The positions of every level, in order. */
  readonly allPositions: readonly (readonly Tile[])[]
  /** What `nearestBeyond` has worked out in this tick. */
  readonly nearest: Map<Connector, number>
}

/** One for each level, in order. */
export function crowdsOf({ world }: RuleContext): Crowd[] {
  const allPositions: Tile[][] = []
  const crowds = world.core.floors.map((floor): Crowd => {
    const positions: Tile[] = []
    allPositions.push(positions)
    return { floor, players: [], positions, index: new PlayerIndex(), allPositions, nearest: new Map() }
  })
  for (const player of playersInside(world)) {
    const crowd = crowds[player.level - 1]
    crowd?.players.push(player)
    crowd?.positions.push({ x: player.x, y: player.y })
    crowd?.index.add(player)
  }
  return crowds
}

export function hasLife({ floor, players }: Crowd): boolean {
  return players.length > 0 || floor.monsters.length > 0 || floor.traps.length > 0
}

function hasPlayerWithin({ positions }: Crowd, x: number, y: number, radius: number): boolean {
  for (const position of positions) if (isInCircle(position.x - x, position.y - y, radius)) return true
  return false
}

/** Only players on the same level keep a tile active. */
export function isActive({ rules }: RuleContext, crowd: Crowd, { x, y }: Tile): boolean {
  return hasPlayerWithin(crowd, x, y, rules.regions.activeRadius)
}

/** Whether a player is within the despawn radius, on this level or through one ladder or chute. */
export function isAttended(context: RuleContext, crowd: Crowd, spot: MazeSpot): boolean {
  const { x, y } = spot
  const radius = context.rules.regions.despawnRadius
  if (hasPlayerWithin(crowd, x, y, radius)) return true
  const near = surveyOf(context, spot, radius)
  // The player who was near in the last tick usually still is. Trying them first spares a search of all the others.
  const { end: lastEnd, index: lastIndex } = near
  const last = lastEnd && crowd.allPositions[lastEnd.toLevel - 1]?.[lastIndex]
  if (lastEnd && last && isNearThrough(lastEnd, last, near)) return true

  near.end = undefined
  for (const end of near.ends) {
    const index = nearestBeyond(crowd, end)
    const position = index < 0 ? undefined : crowd.allPositions[end.toLevel - 1]?.[index]
    if (!position || !isNearThrough(end, position, near)) continue
    near.end = end
    near.index = index
    return true
  }
  return false
}

/** The ladders and chutes round a monster or a trap, and the one through which a player was last found near it. */
interface Survey extends MazeSpot {
  readonly radius: number
  readonly ends: readonly Connector[]
  end: Connector | undefined
  /** Among the positions beyond that end. */
  index: number
}

function isNearThrough(end: Connector, position: Tile, { x, y, radius }: Survey): boolean {
  const dx = position.x - end.x
  const dy = position.y - end.y
  return isInCircle(dx, dy, radius) && isInCircle(end.x - x, end.y - y, radius - Math.sqrt(dx * dx + dy * dy))
}

/** Which position is nearest to the far end of a ladder or chute, or -1. Many monsters share an end. */
function nearestBeyond({ allPositions, nearest }: Crowd, end: Connector): number {
  const positions = allPositions[end.toLevel - 1]
  if (!positions?.length) return -1
  const known = nearest.get(end)
  if (known !== undefined) return known
  let found = -1
  let least = Infinity
  let index = 0
  for (const { x, y } of positions) {
    const square = (x - end.x) * (x - end.x) + (y - end.y) * (y - end.y)
    if (square < least) {
      found = index
      least = square
    }
    index++
  }
  nearest.set(end, found)
  return found
}

/** A monster with no player near seldom moves, and a trap never does, so each keeps its survey until it has moved. */
const surveys = new WeakMap<MazeSpot, Survey>()

function surveyOf({ maze }: RuleContext, spot: MazeSpot, radius: number): Survey {
  const { level, x, y } = spot
  const known = surveys.get(spot)
  if (known?.level === level && known.x === x && known.y === y && known.radius === radius) return known
  const survey = { level, x, y, radius, ends: maze.connectorsWithin(spot, radius), end: undefined, index: 0 }
  surveys.set(spot, survey)
  return survey
}

export function activeChunks({ rules }: RuleContext, { floor: { level }, positions }: Crowd): ChunkAt[] {
  const chunks: ChunkAt[] = []
  const keys = new Set<number>()
  const add = (x: number, y: number): void => {
    const key = chunkNumber(x, y)
    if (keys.has(key)) return
    keys.add(key)
    chunks.push({ level, x, y })
  }
  for (const { x, y } of positions) eachChunkWithin(x, y, rules.regions.activeRadius, add)
  return chunks
}
