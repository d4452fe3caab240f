// What each monster on an active tile does with a tick: strike, give chase, wait or roam.
import {
  directionTo,
  DIRECTIONS,
  isSameTile,
  OPPOSITES,
  stepFrom,
  type Direction,
  type Tile,
} from '../../../grid/grid.js'
import { costsFrom, type StepCost } from '../../../grid/paths.js'
import type { Connector } from '../maze/connectors.js'
import { anyOf, happens, type RuleContext } from '../context.js'
import { canReach, isOpen } from '../line-of-sight.js'
import { isInHub, isWithin, spotOf, spotOn } from '../places.js'
import { isActive, type Crowd } from '../crowds.js'
import type { Monster, DepthsPlayer } from '../state.js'
import { removeFrom } from '../world.js'
import { aim } from './aim.js'
import { beginBlow, landBlowIfDue } from './blows.js'
import { isGuardian } from './guardian-fights.js'
import { isFull } from './population.js'
import { chooseQuarry, traitsOf, type MonsterTraits } from './tempers.js'

interface MoveContext {
  readonly context: RuleContext
  readonly crowd: Crowd
  readonly crowds: readonly Crowd[]
}

export function moveMonsters(context: RuleContext, crowd: Crowd, crowds: readonly Crowd[]): void {
  const move = { context, crowd, crowds }
  for (const monster of [...crowd.floor.monsters]) {
    const traits = traitsOf(context, monster)
    if (!traits || isResting(context, monster, traits) || !isActive(context, crowd, monster)) continue
    if (!monster.blow) behave(move, monster, traits)
    landBlowIfDue(context, crowd, monster, traits)
  }
}

function behave(move: MoveContext, monster: Monster, traits: MonsterTraits): void {
  const { context, crowd } = move
  const quarry = chooseQuarry(context, crowd, monster, traits)
  if (quarry) {
    const isInReach = canReach(context, monster, quarry)
    if (isInReach) monster.facing = directionTo(monster, quarry) ?? monster.facing
    const hasBegun = context.nowMs >= monster.nextBlowMs && beginBlow(context, crowd, monster, traits, quarry)
    // One that can only shoot has no reason to come nearer.
    const standsOff = traits.attacks?.every((attack) => attack === 'shot') && aim(context, 'shot', monster, quarry)
    if (hasBegun || isInReach || standsOff) return
  }
  if (context.nowMs < monster.nextStepMs || monster.ambush === 'waiting') return
  if (quarry && traits.temper !== 'passive') chase(move, monster, traits, quarry)
  else if (traits.guardsLevel === undefined) roam(move, monster)
  else returnToHall(move, monster, traits)
}

function isInHall({ rules }: RuleContext, guardian: Monster, tile: Tile): boolean {
  return isWithin(tile, guardian.home, rules.guardians.hallRadius)
}

function returnToHall(move: MoveContext, guardian: Monster, { stepMs }: MonsterTraits): void {
  const { context } = move
  rest(context, guardian, stepMs)
  const { homingSteps } = context.rules.monsters
  const direction = firstStep(context, guardian, guardian.home, homingSteps, (tile) =>
    isInHall(context, guardian, tile),
  )
  if (direction) step(move, guardian, direction)
}

/** It is between steps, and neither hunts nor looks for prey. Most monsters are, so this cheap check comes first. */
function isResting({ nowMs }: RuleContext, { quarry, blow, nextStepMs }: Monster, { temper }: MonsterTraits): boolean {
  return nowMs < nextStepMs && !quarry && !blow && temper !== 'aggressive'
}

/** A step is timed from when it fell due, so that ticks which come a little late do not slow a monster. */
function rest({ nowMs, rules }: RuleContext, monster: Monster, stepMs: number): void {
  const isOnTime = nowMs - monster.nextStepMs < 1000 / rules.pace.tickRateHz
  monster.nextStepMs = (isOnTime ? monster.nextStepMs : nowMs) + stepMs
  monster.nextBlowMs = Math.max(monster.nextBlowMs, nowMs + rules.monsters.windUpMs)
}

function chase(move: MoveContext, monster: Monster, traits: MonsterTraits, quarry: DepthsPlayer): void {
  const { context } = move
  rest(context, monster, traits.stepMs)
  const goal = quarry.level === monster.level ? quarry : monster.quarry?.trail
  if (goal && isSameTile(goal, monster)) {
    const end = context.maze.connectorAt(monster)
    if (end?.toLevel !== quarry.level || !traverse(move, monster, end)) monster.quarry = undefined
    return
  }
  const direction = goal && firstStep(context, monster, goal, context.rules.monsters.pursuitSteps)
  const strays = (way: Direction): boolean =>
    traits.guardsLevel !== undefined && !isInHall(context, monster, stepFrom(monster, way))
  if (!direction) monster.quarry = undefined
  else if (!strays(direction)) step(move, monster, direction)
}

function roam(move: MoveContext, monster: Monster): void {
  const { context } = move
  const { roamStepMs, homeRadius, homingSteps, traverseChance } = context.rules.monsters
  rest(context, monster, roamStepMs)
  if (!isWithin(monster, monster.home, homeRadius)) {
    const direction = firstStep(context, monster, monster.home, homingSteps)
    if (direction) step(move, monster, direction)
    else monster.home = spotOn(monster.home.level, monster)
    return
  }
  const end = context.maze.connectorAt(monster)
  if (end && happens(context, traverseChance, 'traverse') && traverse(move, monster, end)) return

  const directions = DIRECTIONS.filter(
    (direction) =>
      canStep(context, monster, monster, direction) && isWithin(stepFrom(monster, direction), monster.home, homeRadius),
  )
  const onward = directions.filter((direction) => direction !== OPPOSITES[monster.facing])
  const direction = anyOf(context, onward.length > 0 ? onward : directions, 'roam')
  if (direction) step(move, monster, direction)
}

function canStep(context: RuleContext, { level, lockId }: Monster, from: Tile, direction: Direction): boolean {
  const { x, y } = from
  const isPassable =
    lockId === undefined
      ? isOpen(context, level, x, y, direction)
      : context.maze.edgeAt(level, x, y, direction) !== 'wall'
  return isPassable && !isInHub(stepFrom({ x, y }, direction))
}

function firstStep(
  context: RuleContext,
  monster: Monster,
  goal: Tile,
  maxCost: number,
  keepsTo?: (tile: Tile) => boolean,
): Direction | undefined {
  const stepCost: StepCost = (from, direction, to) =>
    canStep(context, monster, from, direction) && keepsTo?.(to) !== false ? 1 : undefined
  const costs = costsFrom(goal, stepCost, { maxCost, goal: monster })
  const here = costs(monster)
  if (here === undefined) return undefined
  return DIRECTIONS.find(
    (direction) => costs(stepFrom(monster, direction)) === here - 1 && canStep(context, monster, monster, direction),
  )
}

/** It waits if another monster is there. */
function step({ crowd }: MoveContext, monster: Monster, direction: Direction): void {
  const to = stepFrom(monster, direction)
  monster.facing = direction
  if (crowd.floor.monsters.some((other) => other.x === to.x && other.y === to.y)) return
  monster.x = to.x
  monster.y = to.y
}

/** False if its leash, or the other level's population, holds it back. A key-monster or a guardian stays on its level. */
function traverse({ context, crowd, crowds }: MoveContext, monster: Monster, end: Connector): boolean {
  const { rules, events } = context
  const other = crowds[end.toLevel - 1]
  if (!other || end.kind === 'landing' || monster.lockId !== undefined || isGuardian(context, monster)) return false
  if (Math.abs(end.toLevel - monster.home.level) > rules.monsters.leashLevels) return false
  if (isFull(context, other)) return false

  const from = spotOf(monster)
  removeFrom(crowd.floor.monsters, monster)
  other.floor.monsters.push(monster)
  monster.level = end.toLevel
  events.push({ type: 'monsterTraversed', monsterId: monster.id, from, to: spotOf(monster) })
  return true
}
