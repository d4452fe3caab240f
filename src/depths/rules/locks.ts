// Key-locks. Only doors with a way round are locked, so the key-monster and the hub can be reached from either side.
import { isSameTile, stepFrom } from '../../grid/grid.js'
import { costsFrom, type StepCost } from '../../grid/paths.js'
import type { Unlocking } from './events.js'
import { anyOf, type RuleContext } from './context.js'
import { canReach, isOpen, lockOnDoor } from './line-of-sight.js'
import { HUB, isWithin, spotOf } from './places.js'
import { difficultyAt, raiseSkill } from './players/skills.js'
import type { Crowd } from './crowds.js'
import { isWatched } from './spawn-spots.js'
import type { Container, Lock, Monster, DepthsPlayer } from './state.js'
import { ACCEPTED, refused, type Verdict } from './verdict.js'
import { containersWithin, floorOf, newId, removeFrom } from './world.js'

type Lockable = Pick<Lock, 'level' | 'x' | 'y' | 'target'>

export function lockOnChest({ world }: RuleContext, { level, id }: Container): Lock | undefined {
  return floorOf(world, level).locks.find(({ target }) => target.kind === 'chest' && target.chestId === id)
}

/** Makes it the key-monster of a chest a short walk away, or else of a door, if there is one. */
export function giveKey(context: RuleContext, crowd: Crowd, monster: Monster): void {
  const { world, rules, dice, events } = context
  const { level } = monster
  const stepCost: StepCost = ({ x, y }, direction) => (isOpen(context, level, x, y, direction) ? 1 : undefined)
  const steps = costsFrom(monster, stepCost, { maxCost: rules.locks.keySteps })
  const near = lockablesNear(context, monster).filter(
    (each) => steps(each) !== undefined && !isWatched(context, crowd, each),
  )
  const chests = near.filter(({ target }) => target.kind === 'chest')
  const chosen = anyOf(context, chests.length > 0 ? chests : near, 'lock')
  if (!chosen) return

  const difficulty = difficultyAt(context, level, dice.roll('difficulty'))
  // V8 gives each spread copy a shape of its own, which would slow every look through a door.
  const lock = {
    level,
    x: chosen.x,
    y: chosen.y,
    target: chosen.target,
    id: newId(world),
    monsterId: monster.id,
    difficulty,
  }
  crowd.floor.locks.push(lock)
  monster.lockId = lock.id
  monster.health = monster.maxHealth = Math.round(monster.maxHealth * rules.locks.keyHealthFactor)
  events.push({ type: 'locked', lock })
}

function lockablesNear(context: RuleContext, monster: Monster): Lockable[] {
  const { world, maze, rules, nowMs } = context
  const chests = containersWithin(world, monster, rules.locks.keySteps, nowMs)
    .filter((each) => each.kind === 'chest' && each.expiresAtMs === undefined && !lockOnChest(context, each))
    .map((chest): Lockable => ({ ...spotOf(chest), target: { kind: 'chest', chestId: chest.id } }))
  const doors = maze
    .doorsWithin(monster, rules.locks.keySteps)
    .filter((door) => door.lockable && !isWithin(door, HUB, maze.plan.hubClearance))
    .filter((door) => !lockOnDoor(world, door.level, door, door.side))
    .map((door): Lockable => ({ ...spotOf(door), target: { kind: 'door', side: door.side } }))
  return [...chests, ...doors]
}

/** Opens the monster's lock, if it has one, for everyone. */
export function takeKey({ world, events }: RuleContext, monster: Monster, how: Unlocking, by?: DepthsPlayer): void {
  const { locks } = floorOf(world, monster.level)
  const lock = locks.find(({ id }) => id === monster.lockId)
  if (!lock) return
  removeFrom(locks, lock)
  monster.lockId = undefined
  events.push({ type: 'unlocked', lock, how, byId: by?.id })
}

export function isAtLock(context: RuleContext, player: DepthsPlayer, lock: Lock): boolean {
  if (lock.target.kind === 'chest') return canReach(context, player, lock)
  return isSameTile(player, lock) || isSameTile(player, stepFrom(lock, lock.target.side))
}

export function pick(context: RuleContext, player: DepthsPlayer, lockId: number): Verdict {
  const { locks, monsters } = floorOf(context.world, player.level)
  const lock = locks.find(({ id }) => id === lockId)
  const keeper = monsters.find(({ id }) => id === lock?.monsterId)
  if (!lock || !keeper || !isAtLock(context, player, lock)) return refused({ code: 'outOfReach' })
  const skill = player.skills.lockpicking
  if (skill < lock.difficulty) return refused({ code: 'unskilled', skill, difficulty: lock.difficulty })

  takeKey(context, keeper, 'picked', player)
  raiseSkill(context, player, 'lockpicking', context.rules.skills.practice)
  return ACCEPTED
}
