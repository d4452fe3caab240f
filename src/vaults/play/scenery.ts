// The blocks that stand for a vault. None gives a redstone signal, burns, falls or can be used.
import { DIRECTIONS, isSameTile, stepFrom, tileKey, type Tile } from '../../grid/grid.js'
import type { EntityType, VaultEntityView, View } from '../rules/index.js'
import { isInArena, type Extent, type Arena } from './arena.js'

export const SHAPES = {
  floor: { low: -1, high: -1 },
  stud: { low: -1, high: -1, insetX: 1, insetZ: 1 },
  eastWestLine: { low: -1, high: -1, insetZ: 1 },
  northSouthLine: { low: -1, high: -1, insetX: 1 },
  /** Walls are low, so that the whole puzzle can be seen. A ceiling of barriers stops anyone climbing them. */
  wall: { low: 0, high: 0 },
  // These leave the rim of their tile free, so that a player who walks up to one has entered the tile and taken a step.
  stump: { low: 0, high: 0, insetX: 1, insetZ: 1 },
  pillar: { low: 0, high: 1, insetX: 1, insetZ: 1 },
  eastWest: { low: 0, high: 1, insetZ: 1 },
  northSouth: { low: 0, high: 1, insetX: 1 },
} as const satisfies Record<string, Extent>

/** One tile's floor, or what stands on it. */
export interface Piece extends Tile {
  readonly shape: keyof typeof SHAPES
  readonly block: string
  /** The middle block of a floor, so that two side by side can be told apart. */
  readonly stud?: string
}

type Look = Omit<Piece, keyof Tile>

export const DYES = ['blue', 'red', 'green', 'yellow', 'purple', 'orange', 'cyan', 'pink', 'white', 'gray', 'black']

/** Where two of these share a tile, the later one is shown. */
const FLOOR_ORDER = [
  'key',
  'swamp_tile',
  'wire',
  'door',
  'switch_door',
  'switch',
  'time_travelling_portal',
  'portal',
  'exit',
]

/** What a wire is drawn as reaching towards. */
const WIRED: readonly EntityType[] = ['wire', 'switch', 'switch_door', 'light_bulb_off', 'light_bulb_on']

const OBSTACLES: Partial<Record<EntityType, Look>> = {
  wall: { shape: 'wall', block: 'stone_bricks' },
  // The block only stops the player. The boulder that they see is a body, because a body can slide.
  boulder: { shape: 'stump', block: 'barrier' },
  zombie_toast_spawner: { shape: 'pillar', block: 'spawner' },
  light_bulb_off: { shape: 'pillar', block: 'gray_stained_glass' },
  light_bulb_on: { shape: 'pillar', block: 'ochre_froglight' },
}

export function isInFloor({ shape }: Piece): boolean {
  return SHAPES[shape].low < 0
}

/** A tile has room for one floor, a wire's second line across it, and one obstacle. */
export function pieceKey(piece: Piece): string {
  const layer = piece.shape === 'northSouthLine' ? 'crossing' : isInFloor(piece) ? 'floor' : 'obstacle'
  return `${layer} ${tileKey(piece)}`
}

/** Every piece that differs from bare floor, by `pieceKey`. */
export function sceneryOf(arena: Arena, { entities, player }: View): Map<string, Piece> {
  const pieces: Piece[] = []
  const walls = new Set(entities.filter(({ type }) => type === 'wall').map(tileKey))
  const wired = new Set(entities.filter(({ type, logic }) => logic ?? WIRED.includes(type)).map(tileKey))
  const floors = new Map<string, Piece[]>()
  const rank = ({ type }: VaultEntityView): number => (type === 'wall' ? FLOOR_ORDER.length : FLOOR_ORDER.indexOf(type))
  for (const entity of entities.filter((each) => isInArena(arena, each)).sort((a, b) => rank(a) - rank(b))) {
    const { x, y } = entity
    const floor = entity.type === 'wire' ? wireOf(entity, wired) : floorOf(entity)
    if (floor.length > 0)
      floors.set(
        tileKey(entity),
        floor.map((look) => ({ x, y, ...look })),
      )
    // A rewind or a closing door can leave the player inside something, which appears once they have walked out.
    const obstacle = !isSameTile(entity, player) && obstacleOf(entity, walls)
    if (obstacle) pieces.push({ x, y, ...obstacle })
  }
  return new Map([...[...floors.values()].flat(), ...pieces].map((piece) => [pieceKey(piece), piece]))
}

function floorOf({ type, on, key, colour = '' }: VaultEntityView): Look[] {
  const floor = (block: string, stud?: string): Look[] => [{ shape: 'floor', block, ...(stud && { stud }) }]
  switch (type) {
    case 'exit':
      return floor('emerald_block')
    case 'switch':
      return on ? floor('lime_terracotta', 'verdant_froglight') : floor('polished_blackstone', 'gold_block')
    case 'swamp_tile':
      return floor('muddy_mangrove_roots', 'moss_block')
    case 'key':
    case 'door':
      return floor(`${dyeOfKey(key)}_concrete`, 'iron_block')
    case 'switch_door':
      return floor('waxed_cut_copper')
    case 'portal':
      return floor(
        `${DYES.find((dye) => colour.toLowerCase().replace('grey', 'gray') === dye) ?? 'magenta'}_glazed_terracotta`,
        'obsidian',
      )
    case 'time_travelling_portal':
      return floor('crying_obsidian', 'amethyst_block')
    default:
      return []
  }
}

/** A key lies on a floor of its door's colour. */
function dyeOfKey(key: number | undefined): string {
  return (key === undefined ? undefined : DYES.at((key - 1) % DYES.length)) ?? 'brown'
}

function wireOf(wire: VaultEntityView, wired: ReadonlySet<string>): Look[] {
  const [up, right, down, left] = DIRECTIONS.map((direction) => wired.has(tileKey(stepFrom(wire, direction))))
  const block = wire.on ? 'shroomlight' : 'red_nether_bricks'
  const runsNorthSouth = up === true || down === true
  const lines = [
    (left === true || right === true || !runsNorthSouth) && 'eastWestLine',
    runsNorthSouth && 'northSouthLine',
  ] as const
  return lines.flatMap((shape) => (shape ? { shape, block } : []))
}

function obstacleOf(entity: VaultEntityView, walls: ReadonlySet<string>): Look | undefined {
  if (entity.type !== 'door' && entity.type !== 'switch_door') return OBSTACLES[entity.type]
  if (entity.open) return undefined
  const [up, right, down, left] = DIRECTIONS.map((direction) => walls.has(tileKey(stepFrom(entity, direction))))
  const shape = left && right ? 'eastWest' : up && down ? 'northSouth' : 'pillar'
  return { shape, block: entity.type === 'door' ? `${dyeOfKey(entity.key)}_stained_glass` : 'waxed_copper_grate' }
}
