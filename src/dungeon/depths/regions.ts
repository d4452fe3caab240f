// Where the players are, worked out once a tick.
import type { Tile } from '../common/grid.js'
import type { Connector } from './maze/connectors.js'
import type { Moment } from './moment.js'
import { eachChunkWithin, isInCircle, tileKey, type ChunkAt, type Spot } from './places.js'
import type { Floor, Player } from './state.js'
import { playersInside } from './world.js'

export interface Region {
  readonly floor: Floor
  readonly players: Player[]
  /** Where its players stood as the tick began, for what is on other levels. */
  readonly stances: Tile[]
  /** The stances of every level, in order. */
  readonly allStances: readonly (readonly Tile[])[]
}

/** One for each level, in order. */
export function regionsOf({ world }: Moment): Region[] {
  const allStances: Tile[][] = []
  const regions = world.core.floors.map((floor): Region => {
    const stances: Tile[] = []
    allStances.push(stances)
    return { floor, players: [], stances, allStances }
  })
  for (const player of playersInside(world)) {
    const region = regions[player.level - 1]
    region?.players.push(player)
    region?.stances.push({ x: player.x, y: player.y })
  }
  return regions
}

export function hasLife({ floor, players }: Region): boolean {
  return players.length > 0 || floor.monsters.length > 0 || floor.traps.length > 0
}

function hasPlayerWithin({ players }: Region, x: number, y: number, radius: number): boolean {
  for (const player of players) if (isInCircle(player.x - x, player.y - y, radius)) return true
  return false
}

/** Activation is level-local. */
export function isActive({ rules }: Moment, region: Region, { x, y }: Tile): boolean {
  return hasPlayerWithin(region, x, y, rules.regions.activeRadius)
}

/** Whether a player is within the despawn radius, on this level or through one ladder or chute. */
export function isAttended(moment: Moment, region: Region, spot: Spot): boolean {
  const { x, y } = spot
  const radius = moment.rules.regions.despawnRadius
  if (hasPlayerWithin(region, x, y, radius)) return true
  for (const end of endsNear(moment, spot, radius)) {
    for (const stance of region.allStances[end.toLevel - 1] ?? []) {
      const dx = stance.x - end.x
      const dy = stance.y - end.y
      if (isInCircle(dx, dy, radius) && isInCircle(end.x - x, end.y - y, radius - Math.sqrt(dx * dx + dy * dy)))
        return true
    }
  }
  return false
}

/** What nobody is beside seldom moves, so the answer for each monster and trap is kept until it does. */
const knownEnds = new WeakMap<Spot, Spot & { readonly radius: number; readonly ends: readonly Connector[] }>()

function endsNear({ maze }: Moment, spot: Spot, radius: number): readonly Connector[] {
  const { level, x, y } = spot
  const known = knownEnds.get(spot)
  if (known?.level === level && known.x === x && known.y === y && known.radius === radius) return known.ends
  const ends = maze.connectorsWithin(spot, radius)
  knownEnds.set(spot, { level, x, y, radius, ends })
  return ends
}

export function activeChunks({ rules }: Moment, { floor: { level }, players }: Region): ChunkAt[] {
  const chunks = new Map<number, ChunkAt>()
  const add = (x: number, y: number): void => {
    const key = tileKey({ x, y })
    if (!chunks.has(key)) chunks.set(key, { level, x, y })
  }
  for (const player of players) eachChunkWithin(player.x, player.y, rules.regions.activeRadius, add)
  return [...chunks.values()]
}
