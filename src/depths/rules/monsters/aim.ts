// The tiles that each kind of attack falls on. To add a kind, name it in `ATTACKS` and give it a case here.
import type { Attack } from '../../../grid/creatures.js'
import { directionTo, DIRECTIONS, isSameTile, stepFrom, type Direction, type Tile } from '../../../grid/grid.js'
import type { RuleContext } from '../context.js'
import { canReach, canSee, isOpen } from '../line-of-sight.js'
import type { MazeSpot } from '../places.js'

/** How many tiles past its target a shot or a lunge carries, which is what catches someone who only runs. */
const CARRY = 2

/** Undefined if the attack does not reach, or if it would leave its target no step to safety. */
export function aim(context: RuleContext, attack: Attack, from: MazeSpot, target: MazeSpot): Tile[] | undefined {
  const tiles = shapeOf(context, attack, from, target)
  const isSafe = (tile: Tile): boolean => !tiles?.some((marked) => isSameTile(marked, tile))
  return tiles && neighboursOf(context, target).some(isSafe) ? tiles : undefined
}

function shapeOf(context: RuleContext, attack: Attack, from: MazeSpot, target: MazeSpot): Tile[] | undefined {
  const isInReach = canReach(context, from, target)
  const direction = isInReach ? directionTo(from, target) : undefined
  switch (attack) {
    case 'blow':
      return isInReach ? [{ x: target.x, y: target.y }] : undefined
    case 'shot':
      if (!canSee(context, from, target, context.rules.monsters.shotRange)) return undefined
      return lineFrom(context, target, straightTowards(from, target))
    case 'sweep':
      return direction && neighboursOf(context, from)
    case 'lunge':
      return direction && [{ x: from.x, y: from.y }, ...lineFrom(context, target, direction)]
  }
}

function neighboursOf(context: RuleContext, { level, x, y }: MazeSpot): Tile[] {
  return DIRECTIONS.filter((way) => isOpen(context, level, x, y, way)).map((way) => stepFrom({ x, y }, way))
}

/** Undefined unless the two share a row or a column. */
function straightTowards(from: Tile, to: Tile): Direction | undefined {
  const step = { x: from.x + Math.sign(to.x - from.x), y: from.y + Math.sign(to.y - from.y) }
  return directionTo(from, step)
}

function lineFrom(context: RuleContext, { level, x, y }: MazeSpot, direction: Direction | undefined): Tile[] {
  let last = { x, y }
  const tiles = [last]
  while (direction && tiles.length <= CARRY && isOpen(context, level, last.x, last.y, direction)) {
    last = stepFrom(last, direction)
    tiles.push(last)
  }
  return tiles
}
