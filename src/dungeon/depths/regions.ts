// Where the players are, worked out once a tick.
import type { Tile } from '../common/grid.js'
import type { Connector } from './maze/connectors.js'
import type { Moment } from './moment.js'
import { chunksWithin, isWithin, tileKey, tilesApart, type ChunkAt } from './places.js'
import type { Floor, Player } from './state.js'
import { playersInside } from './world.js'

export interface Region {
  readonly floor: Floor
  readonly players: Player[]
  /** Players on other levels, each as the connector that they are near and what is left of the despawn radius. */
  readonly echoes: Map<Connector, number>
}

/** One for each level, in order. */
export function regionsOf({ world, maze, rules }: Moment): Region[] {
  const regions = world.core.floors.map((floor): Region => ({ floor, players: [], echoes: new Map() }))
  const { despawnRadius } = rules.regions
  for (const player of playersInside(world)) {
    regions[player.level - 1]?.players.push(player)
    for (const end of maze.connectorsWithin(player, despawnRadius)) {
      const echoes = regions[end.toLevel - 1]?.echoes
      echoes?.set(end, Math.max(echoes.get(end) ?? 0, despawnRadius - tilesApart(player, end)))
    }
  }
  return regions
}

/** Activation is level-local. */
export function isActive({ rules }: Moment, { players }: Region, tile: Tile): boolean {
  return players.some((player) => isWithin(player, tile, rules.regions.activeRadius))
}

/** Whether a player is within the despawn radius, on this level or through one ladder or chute. */
export function isAttended({ rules }: Moment, { players, echoes }: Region, tile: Tile): boolean {
  if (players.some((player) => isWithin(player, tile, rules.regions.despawnRadius))) return true
  for (const [end, radius] of echoes) if (isWithin(end, tile, radius)) return true
  return false
}

export function activeChunks({ rules }: Moment, { players }: Region): ChunkAt[] {
  const chunks = new Map<number, ChunkAt>()
  for (const player of players) {
    for (const at of chunksWithin(player, rules.regions.activeRadius)) chunks.set(tileKey(at), at)
  }
  return [...chunks.values()]
}
