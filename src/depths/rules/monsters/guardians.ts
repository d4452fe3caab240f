// Each region's last level has a guardian, which waits in a hall near the hub and holds every way down. Any creature
// with a `guardsLevel` is one. A region that the content gives none is open to all.
import { isSameTile } from '../../../grid/grid.js'
import type { DepthsContext, RuleContext } from '../context.js'
import type { Refusal } from '../inputs.js'
import type { Maze } from '../maze/maze.js'
import type { Room } from '../maze/rooms.js'
import { HUB, tilesApart, type MazeSpot } from '../places.js'
import { LEVELS_A_REGION, REGIONS } from '../region-table.js'
import type { DepthsPlayer } from '../state.js'

/** The last level of each region. */
export const GUARDED_LEVELS = REGIONS.map(({ fromLevel }) => fromLevel + LEVELS_A_REGION - 1)
/** A hall is at least this far from the hub where that can be had, so that nobody heals between two blows. */
const FROM_HUB = 9

export interface Guardian {
  readonly creature: string
  readonly hall: MazeSpot
}

/** Settings that allow no monsters allow no guardian either, and one that never came could never be beaten. */
function creatureGuarding(
  { content: { creatures }, rules: { population } }: DepthsContext,
  level: number,
): string | undefined {
  if (level % LEVELS_A_REGION !== 0 || population.base + population.perPlayer === 0) return undefined
  return Object.keys(creatures).find((id) => creatures[id]?.depths?.guardsLevel === level)
}

export function guardianOf(context: RuleContext, level: number): Guardian | undefined {
  const creature = creatureGuarding(context, level)
  return creature === undefined ? undefined : { creature, hall: hallOf(context.maze, level) }
}

/** The middle of the roomiest room round the hub. A maze with no rooms has it at a ladder. */
export function hallOf(maze: Maze, level: number): MazeSpot {
  const middleOf = ({ x, y, width, height }: Room): MazeSpot => ({ level, x: x + (width >> 1), y: y + (height >> 1) })
  const merit = (room: Room): number =>
    (tilesApart(middleOf(room), HUB) >= FROM_HUB ? 100 : 0) + room.width * room.height
  const [best] = maze
    .roomsIn({ level, ...HUB })
    .filter((room) => !isSameTile(middleOf(room), HUB))
    .sort((a, b) => merit(b) - merit(a))
  if (best) return middleOf(best)
  const ladder = maze.connectorsWithin({ level, ...HUB }, 24).find(({ kind }) => kind === 'ladder')
  return { level, x: ladder?.x ?? FROM_HUB, y: ladder?.y ?? 0 }
}

/** Whether that level has a guardian that they have yet to beat. */
export function isHeldAt(context: DepthsContext, { passed }: DepthsPlayer, level: number): boolean {
  return !passed?.includes(level) && creatureGuarding(context, level) !== undefined
}

/** How far down they get on a way that leads to that level. A chute sets them down on the guardian's. */
export function levelReached(context: DepthsContext, player: DepthsPlayer, toLevel: number): number {
  const holds = (level: number): boolean => player.level <= level && level < toLevel && isHeldAt(context, player, level)
  return GUARDED_LEVELS.find(holds) ?? toLevel
}

export function guardedRefusal(context: RuleContext, player: DepthsPlayer, toLevel: number): Refusal | undefined {
  const guardian = levelReached(context, player, toLevel) === player.level && guardianOf(context, player.level)
  return guardian ? { code: 'guarded', ...guardian } : undefined
}

/** For someone who came down before there were guardians. Nothing bars their way back to where they have been. */
export function guardedLevelsAbove(level: number): number[] {
  return GUARDED_LEVELS.filter((guarded) => guarded < level)
}
