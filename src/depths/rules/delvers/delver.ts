// A scripted player, for measuring the game. It knows the walls and ladders, and otherwise only what its view shows.
import { seededState, diceOver, type RandomState } from '../../../core/random-state.js'
import { wholeNumberIn } from '../../../core/dice.js'
import { isSameTile, stepFrom, type Direction, type Tile } from '../../../grid/grid.js'
import type { DepthsAction } from '../inputs.js'
import { mazeOf } from '../maze/maze.js'
import type { DepthsContext } from '../context.js'
import { spotKey, spotOn, tilesApart } from '../places.js'
import { rankOf } from '../players/blessings.js'
import { roomFor } from '../players/pack.js'
import type { World } from '../state.js'
import type { ContainerView, MonsterView } from '../surroundings.js'
import { nearestLadder, type PlayerView } from '../view.js'
import { dodge } from './dodging.js'
import { drink, isRich, shop, sortPack } from './kit.js'
import { routeTo } from './route.js'
import { STYLES, type Style } from './styles.js'

export interface Habits {
  /** The level that it keeps to. Without one it goes as deep as its style allows. */
  readonly level?: number
  readonly wearsGear: boolean
  readonly style?: Style
}

export interface ScriptedDelver extends Habits {
  readonly id: string
  readonly style: Style
  readonly random: RandomState
  route: Direction[]
  /** Where it should be if nothing has moved it but its own steps. */
  expectedAt: string
  /** What it is walking to, if that is a monster or a container. */
  aimId: number | undefined
  retreating: boolean
  /** The level of the last hub that it stood in. */
  hubLevel: number
  /** After a guardian has driven it off, it looks for treasure and gear until then. */
  nextChallengeMs: number
  /** When the last blow that it made up its mind about was to land. */
  seenBlowMs: number
  nextStepMs: number
  /** When it will have found the button of the potion that it wants. Until then it neither strikes nor dodges. */
  drinkAtMs: number | undefined
}

/** To find a chest's lid or a button in chat, and click it. */
const CLICK_MS = 1500
const CHALLENGE_EVERY_MS = 20 * 60_000
/** What one who dies for a lift keeps in the bank, to pay for its pack. */
const FARE = 60
const RETREAT_BELOW = 0.4
const RESTED_ABOVE = 0.9
const WANDER = { min: -14, max: 14 }
/** It goes down to a level once it is this many times stronger than the monsters there. */
const CAUTION = 2

export function newDelver(id: string, seed: number | string, habits: Habits): ScriptedDelver {
  const random = seededState(seed, `delver/${id}`)
  const memory = {
    route: [],
    expectedAt: '',
    aimId: undefined,
    retreating: false,
    hubLevel: 0,
    seenBlowMs: 0,
    nextChallengeMs: 0,
    drinkAtMs: undefined,
  }
  return { ...habits, style: habits.style ?? STYLES.careful, id, random, ...memory, nextStepMs: 0 }
}

export function decide(
  world: World,
  context: DepthsContext,
  delver: ScriptedDelver,
  view: PlayerView,
  nowMs: number,
): DepthsAction | undefined {
  if (view.dead) return { type: 'revive', paid: view.corpse !== undefined && view.banked >= view.corpse.price }
  if (view.channelEndMs !== undefined || view.statuses.some(({ status }) => status === 'stunned')) return undefined
  const { style } = delver
  const potion = drink(context, view)
  delver.drinkAtMs = potion && (delver.drinkAtMs ?? nowMs + CLICK_MS)
  if (delver.drinkAtMs !== undefined) return nowMs < delver.drinkAtMs ? undefined : potion
  const canMove = nowMs >= view.nextMoveMs && !view.statuses.some(({ status }) => status === 'immobilised')
  const away = canMove && dodge(mazeOf(world), delver, view, nowMs, context.rules.monsters.telegraphMs)
  if (away) {
    delver.nextStepMs = nowMs + style.stepMs
    return { type: 'move', direction: away }
  }
  if (view.inHub) delver.hubLevel = view.level
  delver.retreating = style.isWary && view.health / view.maxHealth < (delver.retreating ? RESTED_ABOVE : RETREAT_BELOW)

  if (delver.retreating && view.monsters.some(({ isGuardian, quarryId }) => isGuardian && quarryId === view.id))
    delver.nextChallengeMs = nowMs + CHALLENGE_EVERY_MS

  const isWilling = ({ isGuardian }: MonsterView): boolean => !isGuardian || nowMs >= delver.nextChallengeMs
  const foe = foesIn(delver, view)
    .filter(isWilling)
    .find(({ inReach, quarryId }) => inReach && (quarryId === view.id || !delver.retreating))
  // One who retreats still fights when cornered, and finishes a fight that a blow or two will end.
  const isCornered = view.monsters.filter(({ inReach }) => inReach).length > 1
  if (foe && (!delver.retreating || isCornered || foe.health <= 2 * view.blow))
    return nowMs < view.nextBlowMs ? undefined : { type: 'attack', monsterId: foe.id }
  if (nowMs < delver.nextStepMs) return undefined
  const purse = style.diesForALift ? { ...view, banked: Math.max(0, view.banked - FARE) } : view
  const chore =
    loot(context, view) ?? sortPack(context, view, delver.wearsGear) ?? shop(context, purse, delver.wearsGear)
  if (!chore && !canMove) return undefined

  delver.nextStepMs = nowMs + (chore ? CLICK_MS : style.stepMs)
  if (chore) return chore
  if (!wantsAltar(context, delver, purse)) return explore(world, context, delver, view, nowMs)
  return view.hub.step && { type: 'move', direction: view.hub.step }
}

/** Only when it would wake on this level, and can pay for its pack: the cheapest that a lift can be. */
export function wantsToDie(context: DepthsContext, delver: ScriptedDelver, view: PlayerView): boolean {
  if (!delver.style.diesForALift || view.inHub || delver.hubLevel !== view.level) return false
  return view.banked >= FARE && wantsAltar(context, delver, { ...view, banked: view.banked - FARE })
}

function wantsAltar(context: DepthsContext, delver: ScriptedDelver, view: PlayerView): boolean {
  if (delver.retreating) return true
  if (view.inHub || view.monsters.some(({ quarryId }) => quarryId === view.id)) return false
  if (view.pack.length >= context.rules.players.packSize) return true
  return delver.style.isWary && (delver.hubLevel !== view.level || isRich(context, view))
}

function foesIn({ style }: ScriptedDelver, view: PlayerView): readonly MonsterView[] {
  return view.inHub || !style.fights ? [] : view.monsters.filter(({ isGuardian }) => !isGuardian || view.guardian)
}

function isWanted(context: DepthsContext, view: PlayerView, { items, lock }: ContainerView): boolean {
  if (lock) return lock.difficulty <= view.skills.lockpicking
  return !items || items.some((stack) => roomFor(context, view.pack, stack) > 0)
}

function loot(context: DepthsContext, view: PlayerView): DepthsAction | undefined {
  const lock = [...view.containers, ...view.doors].find(
    (each) => each.lock?.inReach && each.lock.difficulty <= view.skills.lockpicking,
  )?.lock
  if (lock) return { type: 'pick', lockId: lock.id }
  const container = view.containers.find((each) => each.inReach && isWanted(context, view, each))
  return container && { type: container.items ? 'take' : 'open', containerId: container.id }
}

function wantedLevel({ rules }: DepthsContext, { level, style }: ScriptedDelver, view: PlayerView): number {
  if (level !== undefined || !style.isWary) return level ?? Infinity
  const { healthGrowth, attackGrowth } = rules.monsters
  const strength = view.blow / rules.players.attack / view.shareTaken
  const levels = Math.log(strength / CAUTION) / Math.log(healthGrowth * attackGrowth)
  const blessed = style.waitsForBlessings ? Math.min(rankOf(view, 'might'), rankOf(view, 'ward')) : Infinity
  return Math.max(1, 1 + Math.min(Math.floor(levels), blessed))
}

function explore(
  world: World,
  context: DepthsContext,
  delver: ScriptedDelver,
  view: PlayerView,
  nowMs: number,
): DepthsAction | undefined {
  const towards = Math.sign(Math.min(wantedLevel(context, delver, view), world.core.plan.levels) - view.level)
  const hall = towards > 0 && delver.style.fights && nowMs >= delver.nextChallengeMs ? view.guardian?.hall : undefined
  const isHeld = towards > 0 && view.guardian !== undefined
  if (!isHeld && view.ladders.some((ladder) => isSameTile(ladder, view) && ladder.toLevel === view.level + towards))
    return { type: 'climb' }

  const prizes = [
    ...view.containers.filter((container) => isWanted(context, view, container)),
    ...foesIn(delver, view).filter(({ inSight, lockId, isGuardian }) => (isGuardian ? hall : inSight || lockId)),
    ...(view.corpse?.level === view.level && delver.style.isWary && view.pack.length === 0 ? [view.corpse] : []),
  ]
  const keeps = prizes.find(({ id }) => id === delver.aimId)
  const prize = keeps ?? prizes.sort((a, b) => tilesApart(a, view) - tilesApart(b, view))[0]
  // It walks on to a prize that has gone out of view, or it could go to and fro between two for ever.
  if (delver.expectedAt !== spotKey(view) || (prize && delver.aimId === undefined)) delver.route = []
  if (delver.route.length === 0) {
    const ladder = (): Tile | undefined =>
      towards === 0 || isHeld ? undefined : nearestLadder(world, view, towards > 0 ? 'down' : 'up')
    delver.aimId = prize?.id
    delver.route = routeTo(mazeOf(world), view, prize ?? hall ?? ladder() ?? view)
    if (delver.route.length === 0) delver.route = routeTo(mazeOf(world), view, somewhereNear(delver, view))
  }
  const direction = delver.route.pop()
  if (!direction) return undefined
  delver.expectedAt = spotKey(spotOn(view.level, stepFrom(view, direction)))
  return { type: 'move', direction }
}

function somewhereNear({ random }: ScriptedDelver, { x, y }: Tile): Tile {
  const offset = (): number => wholeNumberIn(WANDER, diceOver(random).roll('wander'))
  return { x: x + offset(), y: y + offset() }
}
