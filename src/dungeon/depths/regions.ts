// Where the players are, worked out once a tick.
import type { Tile } from '../common/grid.js'
import type { Connector } from './maze/connectors.js'
import type { Moment } from './moment.js'
import { chunksWithin, isInCircle, tileKey, type ChunkAt } from './places.js'
import type { Floor, Player } from './state.js'
import { playersInside } from './world.js'

export interface Region {
  readonly floor: Floor
  readonly players: Player[]
  /** Players on other levels, each as the connector that they are near and what is left of the despawn radius. */
  echoes: Map<Connector, number> | undefined
}

/** One for each level, in order. */
export function regionsOf({ world, maze, rules }: Moment): Region[] {
  const regions = world.core.floors.map((floor): Region => ({ floor, players: [], echoes: undefined }))
  const { despawnRadius } = rules.regions
  for (const player of playersInside(world)) {
    regions[player.level - 1]?.players.push(player)
    for (const end of maze.connectorsWithin(player, despawnRadius)) {
      const other = regions[end.toLevel - 1]
      if (!other || other.floor.monsters.length + other.floor.traps.length === 0) continue
      const echoes = (other.echoes ??= new Map<Connector, number>())
      echoes.set(
        end,
        Math.max(echoes.get(end) ?? 0, despawnRadius - Math.sqrt((player.x - end.x) ** 2 + (player.y - end.y) ** 2)),
      )
    }
  }
  return regions
}

export function hasLife({ floor, players }: Region): boolean {
  return players.length > 0 || floor.monsters.length > 0 || floor.traps.length > 0
}

/** Activation is level-local. */
export function isActive({ rules }: Moment, { players }: Region, { x, y }: Tile): boolean {
  return players.some((player) => isInCircle(player.x - x, player.y - y, rules.regions.activeRadius))
}

/** Whether a player is within the despawn radius, on this level or through one ladder or chute. */
export function isAttended({ rules }: Moment, { players, echoes }: Region, { x, y }: Tile): boolean {
  if (players.some((player) => isInCircle(player.x - x, player.y - y, rules.regions.despawnRadius))) return true
  for (const [end, radius] of echoes ?? []) if (isInCircle(end.x - x, end.y - y, radius)) return true
  return false
}

export function activeChunks({ rules }: Moment, { players }: Region): ChunkAt[] {
  const chunks = new Map<number, ChunkAt>()
  for (const player of players) {
    for (const at of chunksWithin(player, rules.regions.activeRadius)) chunks.set(tileKey(at), at)
  }
  return [...chunks.values()]
}
