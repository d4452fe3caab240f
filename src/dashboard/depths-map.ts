// A level as an admin sees it: nothing is hidden, and looking changes nothing.
import { OFFSETS, type Tile } from '../grid/grid.js'
import { CHUNK_TILES, chunkAt, floorOf, HUB, playersInside } from '../depths/rules/index.js'
import type { ChunkAt, Connector, Container, DepthsContent, Lock, MazeSpot, World } from '../depths/rules/index.js'
import { Maze } from '../depths/rules/maze/maze.js'
import { chunkOf, chunkStart } from '../depths/rules/places.js'
import { hasExpired, playerOf } from '../depths/rules/world.js'
import { creatureName, stacksName } from '../depths/play/words/names.js'
import { english } from '../messages/translate.js'
import { eventOf, type Feed } from './event-streams.js'
import type { DashboardPorts } from './ports.js'
import type { Area, DepthsEvents, Mark } from './wire.js'

type Unnamed = Omit<Mark, 'id'>

const event = eventOf<DepthsEvents>()
/** In half tiles, so that a lock does not hide its chest. */
const BESIDE_CHEST = { x: 0.9, y: 0.6 }
const STEPS = [-1, 0, 1]

/** The chunk of that tile and the eight round it, and the whereabouts of the player with the UUID `followed`. */
export function depthsFeed({ depths, dread }: DashboardPorts, spot: MazeSpot, followed?: string): Feed {
  const centre = chunkOf(spot)
  let isNew = true
  return () => {
    const plan = isNew ? event('plan', planOf(depths.world, centre)) : ''
    isNew = false
    const life = event('life', [...dreadsOn(centre.level, dread), ...lifeOf(depths, centre)])
    return plan + life + (followed === undefined ? '' : event('followed', whereIs(followed, depths.world)))
  }
}

function whereIs(uuid: string, world: World): DepthsEvents['followed'] {
  const player = playersInside(world).find(({ id }) => id === uuid)
  return player ? { level: player.level, x: player.x, y: player.y } : null
}

function dreadsOn(level: number, dread: DashboardPorts['dread']): Mark[] {
  return dread.scaresUnderWay().flatMap(({ player, isReal, figureBelow: spot }): Mark[] => {
    if (spot?.level !== level) return []
    const detail = `${isReal ? 'hunting' : 'only a glimpse, for'} ${player.name} on level ${level}`
    return [{ id: `dread ${player.uuid}`, kind: 'dread', x: spot.x, y: spot.y, label: 'Dread', detail }]
  })
}

function planOf(world: World, centre: ChunkAt): DepthsEvents['plan'] {
  // A maze of its own, so that panning about does not fill the game's cache of chunks.
  const maze = new Maze(world.core.plan)
  const area = areaRound(centre)
  const { level } = centre
  const span = (from: number): number[] => Array.from({ length: area.width }, (_, index) => from + index)
  const edges = (side: 'right' | 'down'): string[] =>
    span(area.y).map((y) => span(area.x).reduce((row, x) => row + maze.edgeAt(level, x, y, side).charAt(0), ''))
  const tiles = span(area.y).flatMap((y) => span(area.x).map((x): MazeSpot => ({ level, x, y })))
  const marks: Unnamed[] = [
    { kind: 'temple', ...HUB, label: 'The hub and its altar' },
    ...tiles.flatMap((tile) => connectorMark(maze.connectorAt(tile))),
    ...tiles
      .filter((tile) => maze.vaultDoorAt(tile))
      .map(({ x, y }): Unnamed => ({ kind: 'vault', x, y, label: 'Vault door' })),
  ]
  return {
    area,
    right: edges('right'),
    down: edges('down'),
    rooms: chunksRound(centre).flatMap((at) => maze.roomsIn(at)),
    marks: marks
      .filter((mark) => isIn(area, mark))
      .map((mark) => ({ ...mark, id: `${mark.kind} ${mark.x} ${mark.y}` })),
  }
}

function lifeOf({ world, context, nowMs }: DashboardPorts['depths'], centre: ChunkAt): Mark[] {
  const { content, rules } = context()
  const { monsters, locks, traps } = floorOf(world, centre.level)
  const area = areaRound(centre)
  const near = <Thing extends Tile>(things: readonly Thing[]): Thing[] => things.filter((thing) => isIn(area, thing))
  const keeperOf = ({ monsterId }: Lock): string => {
    const keeper = monsters.find(({ id }) => id === monsterId)
    return keeper
      ? `; the ${creatureName(english, content, keeper.creature)} at ${keeper.x}, ${keeper.y} has the key`
      : ''
  }
  return [
    ...near(traps).map(({ id, x, y, kind }): Mark => ({
      id: `trap ${id}`,
      kind: 'trap',
      x,
      y,
      label: 'Trap',
      detail: kind,
    })),
    ...chunksRound(centre)
      .flatMap((at) => chunkAt(world, at)?.containers ?? [])
      .filter((container) => !hasExpired(container, nowMs()))
      .map((container) => ({ ...containerMark(world, content, container), id: `container ${container.id}` })),
    ...near(locks).map((lock): Mark => {
      const offset = lock.target.kind === 'door' ? OFFSETS[lock.target.side] : BESIDE_CHEST
      const label = `Locked ${lock.target.kind}`
      const detail = `difficulty ${lock.difficulty}${keeperOf(lock)}`
      return { id: `lock ${lock.id}`, kind: 'lock', x: lock.x + offset.x / 2, y: lock.y + offset.y / 2, label, detail }
    }),
    ...near(monsters).map(({ id, x, y, creature, health, maxHealth, lockId }): Mark => {
      const label = creatureName(english, content, creature)
      const detail = `health ${health} of ${maxHealth}`
      return { id: `monster ${id}`, kind: lockId === undefined ? 'monster' : 'keeper', x, y, label, detail }
    }),
    ...playersInside(world)
      .filter(({ level }) => level === centre.level)
      .map(({ id, x, y, name, health }): Mark => {
        const detail = health > 0 ? `health ${health} of ${rules.players.health}` : 'dead'
        return { id, kind: 'player', x, y, label: name, detail }
      }),
  ]
}

function connectorMark(end: Connector | undefined): Unnamed[] {
  if (!end || end.kind === 'landing') return []
  const { x, y, level, toLevel } = end
  if (end.kind === 'chute') return [{ kind: 'chute', x, y, label: `Chute to level ${toLevel}` }]
  return [{ kind: toLevel > level ? 'down' : 'up', x, y, label: `Ladder to level ${toLevel}` }]
}

function containerMark(world: World, content: DepthsContent, container: Container): Unnamed {
  const { x, y, kind } = container
  const detail = stacksName(english, content, container.items) || 'empty'
  if (kind === 'pile') return { kind: 'remains', x, y, label: 'Dropped loot', detail }
  if (kind !== 'chest') {
    const label = `${playerOf(world, container.ownerId)?.name ?? 'A stranger'}'s ${kind}`
    return { kind: 'remains', x, y, label, detail }
  }
  if (container.expiresAtMs !== undefined) return { kind: 'opened', x, y, label: 'Opened chest', detail }
  return { kind: 'chest', x, y, label: container.trap ? 'Trapped chest' : 'Chest', detail }
}

function chunksRound({ level, x, y }: ChunkAt): ChunkAt[] {
  return STEPS.flatMap((down) => STEPS.map((right) => ({ level, x: x + right, y: y + down })))
}

function areaRound({ x, y }: ChunkAt): Area {
  const size = STEPS.length * CHUNK_TILES
  return { x: chunkStart(x - 1), y: chunkStart(y - 1), width: size, height: size }
}

function isIn({ x, y, width, height }: Area, tile: Tile): boolean {
  return tile.x >= x && tile.x < x + width && tile.y >= y && tile.y < y + height
}
