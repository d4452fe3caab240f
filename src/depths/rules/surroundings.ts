// What a player is shown of the maze round them. Traps that they have not found are left out, as are others' corpses.
import type { Direction, Tile } from '../../grid/grid.js'
import { isAtLock, lockOnChest } from './locks.js'
import { isUnopened } from './loot/looting.js'
import { containersSeenBy } from './loot/seen.js'
import type { Connector } from './maze/connectors.js'
import type { MazeDoor } from './maze/maze.js'
import type { RuleContext } from './context.js'
import { levelReached } from './monsters/guardians.js'
import { traitsOf, type MonsterTraits } from './monsters/tempers.js'
import { canReach, canSee, lockOnDoor } from './line-of-sight.js'
import { isInCircle, isWithin } from './places.js'
import { knows, knowsChute } from './players/detection.js'
import { copied } from './players/pack.js'
import { hasEmptied } from './players/prizes.js'
import type { Container, Lock, Monster, DepthsPlayer, Stack, TrapKind } from './state.js'
import { floorOf, playerOf } from './world.js'

export interface MonsterView extends Tile {
  readonly id: number
  readonly creature: string
  readonly temper: MonsterTraits['temper']
  readonly facing: Direction
  readonly health: number
  readonly maxHealth: number
  /** A key-monster has one. */
  readonly lockId: number | undefined
  /** The player that it is after. */
  readonly quarryId: string | undefined
  /** The blow that it has begun. */
  readonly blow: Monster['blow']
  readonly isGuardian: boolean
  readonly inSight: boolean
  readonly inReach: boolean
}

interface LockView {
  readonly id: number
  readonly difficulty: number
  readonly inReach: boolean
  /** Its key-monster, however far off, so that it can be hunted. */
  readonly keeper: (Tile & { readonly id: number; readonly creature: string }) | undefined
}

interface DoorView extends Tile {
  readonly side: MazeDoor['side']
  readonly lock: LockView | undefined
}

export interface ContainerView extends Tile {
  readonly id: number
  readonly kind: Container['kind']
  /** Undefined until a chest is opened. */
  readonly items: readonly Stack[] | undefined
  readonly lock: LockView | undefined
  /** Only a trap that the party has found. */
  readonly trap: TrapKind | undefined
  readonly owner: { readonly id: string; readonly name: string } | undefined
  readonly inReach: boolean
}

export interface VaultDoorView extends Tile {
  readonly wall: Direction | undefined
  /** Whether this player has had its prize. */
  readonly isEmptied: boolean
  readonly inReach: boolean
}

export interface Surroundings {
  readonly monsters: readonly MonsterView[]
  readonly doors: readonly DoorView[]
  readonly containers: readonly ContainerView[]
  readonly traps: readonly (Tile & { readonly id: number; readonly kind: TrapKind })[]
  readonly ladders: readonly (Tile & { readonly toLevel: number })[]
  readonly chutes: readonly (Tile & { readonly toLevel: number })[]
  readonly vaultDoors: readonly VaultDoorView[]
}

export function surroundingsOf(context: RuleContext, player: DepthsPlayer): Surroundings {
  const { world, maze, rules } = context
  const { level, x: hereX, y: hereY } = player
  const radius = rules.regions.sightRadius
  const floor = floorOf(world, level)
  const ends = maze.connectorsWithin(player, radius)
  // A way that a guardian holds still says where it leads.
  const endView = ({ x, y, toLevel }: Connector) => {
    const reached = levelReached(context, player, toLevel)
    return { x, y, toLevel: reached === level ? toLevel : reached }
  }
  return {
    monsters: floor.monsters
      .filter((each) => isInCircle(each.x - hereX, each.y - hereY, radius) && each.ambush !== 'waiting')
      .map((each) => monsterView(context, player, each)),
    doors: maze.doorsWithin(player, radius).map((door) => {
      const lock = door.lockable ? lockOnDoor(world, level, door, door.side) : undefined
      return { x: door.x, y: door.y, side: door.side, lock: lock && lockView(context, player, lock) }
    }),
    containers: containersSeenBy(context, player).map((container) => containerView(context, player, container)),
    traps: floor.traps
      .filter((trap) => isWithin(trap, player, radius) && knows(world, player, trap))
      .map(({ id, x, y, kind }) => ({ id, x, y, kind })),
    ladders: ends.filter(({ kind }) => kind === 'ladder').map(endView),
    chutes: ends.filter((end) => end.kind === 'chute' && knowsChute(world, player, end)).map(endView),
    vaultDoors: maze.vaultDoorsWithin(player, radius).map((door) => {
      const { x, y, wall } = door
      return { x, y, wall, isEmptied: hasEmptied(player, door), inReach: canReach(context, player, door) }
    }),
  }
}

function monsterView(context: RuleContext, player: DepthsPlayer, monster: Monster): MonsterView {
  const { id, x, y, creature, facing, health, maxHealth, lockId, quarry, blow } = monster
  const { temper = 'passive', guardsLevel } = traitsOf(context, monster) ?? {}
  const inSight = canSee(context, player, monster, context.rules.regions.sightRadius)
  const inReach = canReach(context, player, monster)
  return {
    id,
    x,
    y,
    creature,
    temper,
    facing,
    health,
    maxHealth,
    lockId,
    quarryId: quarry?.playerId,
    blow,
    isGuardian: guardsLevel !== undefined,
    inSight,
    inReach,
  }
}

function lockView(context: RuleContext, player: DepthsPlayer, lock: Lock): LockView {
  const monster = floorOf(context.world, lock.level).monsters.find(({ id }) => id === lock.monsterId)
  const keeper = monster && { id: monster.id, x: monster.x, y: monster.y, creature: monster.creature }
  return { id: lock.id, difficulty: lock.difficulty, inReach: isAtLock(context, player, lock), keeper }
}

function containerView(context: RuleContext, player: DepthsPlayer, container: Container): ContainerView {
  const { world } = context
  const { id, x, y, kind } = container
  const lock = lockOnChest(context, container)
  const owner = 'ownerId' in container ? playerOf(world, container.ownerId) : undefined
  return {
    id,
    x,
    y,
    kind,
    items: isUnopened(container) ? undefined : copied(container.items),
    lock: lock && lockView(context, player, lock),
    trap: container.kind === 'chest' && knows(world, player, container.trap) ? container.trap?.kind : undefined,
    owner: owner && { id: owner.id, name: owner.name },
    inReach: canReach(context, player, container),
  }
}
