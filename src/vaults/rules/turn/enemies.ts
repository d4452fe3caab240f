import { DIRECTIONS, isSameTile, OPPOSITES, stepFrom, type Direction, type Tile } from '../../../grid/grid.js'
import { roamingBox, stepsOutside } from '../board/box.js'
import { ENEMY_TYPES, isAlly, tileOf, type VaultEntity, type EntityType } from '../entities.js'
import { isDead, isUnder, type VaultGame, type VaultTurn } from '../game.js'
import { meet } from './battles.js'
import { oneOf, workSpawner } from './spawns.js'
import { retraceStep } from './time-travel.js'
import { landingOf, type StepEnd } from './walking.js'

const ACTORS: readonly EntityType[] = [...ENEMY_TYPES, 'zombie_toast_spawner']
const TIE_ORDER: readonly Direction[] = ['down', 'left', 'right', 'up']
/** The step from each place on a spider's circle to the next, clockwise from the top. */
const CIRCLE: readonly Direction[] = ['right', 'down', 'down', 'left', 'left', 'up', 'up', 'right']

export function enemiesAct(turn: VaultTurn): void {
  const { game } = turn
  for (const actor of game.board.ofTypes(ACTORS)) {
    if (isDead(game)) return
    if (actor.type === 'zombie_toast_spawner') workSpawner(turn, actor)
    else if (actor.type === 'older_player') retraceStep(turn, actor)
    else actUnlessStuck(turn, actor)
  }
  // Each roused hunter gets one extra step. The loop also reaches hunters that these steps' own battles add to the set.
  for (const id of turn.roused) {
    const hunter = game.board.get(id)
    if (hunter && !isDead(game) && game.board.terrain.movementFactor(hunter) === 1)
      go(turn, hunter, chase(game, hunter))
  }
}

/** On a swamp with a movement factor of n, an enemy acts on every nth tick. */
function actUnlessStuck(turn: VaultTurn, enemy: VaultEntity): void {
  const { board } = turn.game
  const factor = board.terrain.movementFactor(enemy)
  if (factor === 1) {
    act(turn, enemy)
    return
  }
  const mired = { ...enemy, miredTicks: ((enemy.miredTicks ?? 0) + 1) % factor }
  board.put(mired)
  if (mired.miredTicks === 0) act(turn, mired)
}

function act(turn: VaultTurn, enemy: VaultEntity): void {
  const { game } = turn
  if (enemy.type === 'spider') circle(turn, enemy)
  else if (enemy.type === 'zombie_toast') go(turn, enemy, wander(turn, enemy))
  else if (isUnder(game, 'invincibility') && !isAlly(enemy)) go(turn, enemy, flee(game, enemy))
  else if (enemy.type === 'hydra' || isUnder(game, 'invisibility')) go(turn, enemy, wander(turn, enemy))
  else go(turn, enemy, chase(game, enemy))
}

function go(turn: VaultTurn, enemy: VaultEntity, landing: StepEnd | undefined, bearing?: number): void {
  if (!landing) return
  const { to, byPortal } = landing
  const moved = movedTo(enemy, to, bearing)
  turn.game.board.put(moved)
  turn.events.push({ kind: 'moved', id: enemy.id, type: enemy.type, from: tileOf(enemy), to, byPortal })
  meet(turn, moved)
}

/** Spelled out, because spreading entities of so many shapes takes as long as the rest of a tick. */
function movedTo(enemy: VaultEntity, { x, y }: Tile, bearing: number | undefined): VaultEntity {
  const { id, type, anticlockwise = false, bribed = false, controlledUntilTick = 0 } = enemy
  if (bearing !== undefined) return { id, type, x, y, bearing, anticlockwise }
  return isAlly(enemy) ? { id, type, x, y, bribed, controlledUntilTick } : { id, type, x, y }
}

function circle(turn: VaultTurn, spider: VaultEntity): void {
  const { board } = turn.game
  const { bearing, anticlockwise = false } = spider
  if (bearing === undefined) {
    go(turn, spider, landingOf(board, 'spider', spider, 'up'), 0)
    return
  }
  const next = (bearing + (anticlockwise ? CIRCLE.length - 1 : 1)) % CIRCLE.length
  const clockwise = CIRCLE[anticlockwise ? next : bearing] ?? 'up'
  const direction = anticlockwise ? OPPOSITES[clockwise] : clockwise
  if (board.terrain.hasBoulder(stepFrom(spider, direction))) board.put({ ...spider, anticlockwise: !anticlockwise })
  else go(turn, spider, landingOf(board, 'spider', spider, direction), next)
}

function wander({ game, dice }: VaultTurn, enemy: VaultEntity): StepEnd | undefined {
  return oneOf(freeSteps(game, enemy, DIRECTIONS), dice, 'wander')
}

function flee(game: VaultGame, enemy: VaultEntity): StepEnd | undefined {
  const { tile } = game.player
  const distance = ({ x, y }: Tile): number => (x - tile.x) ** 2 + (y - tile.y) ** 2
  let best: StepEnd | undefined
  for (const step of freeSteps(game, enemy, TIE_ORDER)) if (distance(step.to) > distance(best?.to ?? enemy)) best = step
  return best
}

function chase(game: VaultGame, hunter: VaultEntity): StepEnd | undefined {
  const { board, player } = game
  if (isSameTile(hunter, player.tile) || board.terrain.isSolid(player.tile)) return undefined
  let best: Direction | undefined
  let leastCost = Infinity
  for (const direction of inRange(game, hunter, TIE_ORDER)) {
    const next = stepFrom(hunter, direction)
    const cost = board.terrain.isSolid(next) ? Infinity : board.scent.costFrom(next, player.tile)
    if (cost >= leastCost) continue
    best = direction
    leastCost = cost
  }
  return best && landingOf(board, hunter.type, hunter, best)
}

function freeSteps(game: VaultGame, enemy: VaultEntity, directions: readonly Direction[]): StepEnd[] {
  return inRange(game, enemy, directions)
    .map((direction) => landingOf(game.board, enemy.type, enemy, direction))
    .filter((landing) => landing !== undefined)
}

/** The directions that keep an enemy in the roaming box. If the box has shrunk away from it, those that lead back. */
function inRange({ board, player }: VaultGame, enemy: VaultEntity, directions: readonly Direction[]): Direction[] {
  const box = roamingBox(board.bounds, player.tile)
  const limit = Math.max(1, stepsOutside(box, enemy))
  return directions.filter((direction) => stepsOutside(box, stepFrom(enemy, direction)) < limit)
}
