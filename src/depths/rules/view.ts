import type { Direction, Tile } from '../../grid/grid.js'
import { mazeOf } from './maze/maze.js'
import { ruleContextOf, type DepthsContext, type RuleContext } from './context.js'
import { CHUNK_TILES, HUB, isInHub, spotOf, tilesApart, type MazeSpot } from './places.js'
import { guardianOf, isHeldAt, type Guardian } from './monsters/guardians.js'
import { blowDealt, harmTaken } from './players/blessings.js'
import type { Equipped } from './players/gear.js'
import { copied } from './players/pack.js'
import { matesOf } from './players/parties.js'
import { revivalPrice } from './players/altar.js'
import { STATUSES, type Claim, type DepthsPlayer, type Stack, type Status, type World } from './state.js'
import { surroundingsOf, type Surroundings } from './surroundings.js'
import { playerOf } from './world.js'

type MateView = MazeSpot & Readonly<Pick<DepthsPlayer, 'id' | 'name' | 'health' | 'presence'>>

type OwnFacts =
  | 'id'
  | 'name'
  | 'presence'
  | 'facing'
  | 'health'
  | 'skills'
  | 'banked'
  | 'record'
  | 'channelEndMs'
  | 'blessings'
  | 'passed'
type OwnTimes = 'seq' | 'nextMoveMs' | 'nextTurnMs' | 'nextBlowMs'

/** A copy, which the world does not change afterwards. */
export interface PlayerView extends MazeSpot, Surroundings, Readonly<Pick<DepthsPlayer, OwnFacts | OwnTimes>> {
  readonly maxHealth: number
  readonly dead: boolean
  readonly inHub: boolean
  readonly inCombat: boolean
  readonly statuses: readonly { readonly status: Status; readonly untilMs: number }[]
  readonly pack: readonly Stack[]
  readonly equipped: Equipped
  readonly blow: number
  readonly shareTaken: number
  readonly claims: readonly Claim[]
  readonly owed: readonly Stack[]
  /** Their latest corpse, and the price of being revived with what is in it. */
  readonly corpse: (MazeSpot & { readonly id: number; readonly price: number }) | undefined
  /** The guardian of their level, while they have yet to beat it. */
  readonly guardian: Guardian | undefined
  /** The other members. */
  readonly party: readonly MateView[]
  readonly invitations: readonly { readonly fromId: string; readonly name: string; readonly untilMs: number }[]
  /** The distance is in a straight line. Following the steps always gets there. */
  readonly hub: { readonly distance: number; readonly step: Direction | undefined }
}

/** Undefined for a player who has never entered. It does not change the world. */
export function viewFor(world: World, playerId: string, nowMs: number, config: DepthsContext): PlayerView | undefined {
  const player = playerOf(world, playerId)
  return player && viewOf(ruleContextOf(world, nowMs, config), player)
}

function viewOf(context: RuleContext, player: DepthsPlayer): PlayerView {
  const { world, maze, rules, nowMs } = context
  const { monsters, doors, containers, traps, ladders, chutes, vaultDoors } = surroundingsOf(context, player)
  return {
    id: player.id,
    name: player.name,
    presence: player.presence,
    level: player.level,
    x: player.x,
    y: player.y,
    facing: player.facing,
    health: player.health,
    maxHealth: rules.players.health,
    dead: player.health === 0,
    inHub: isInHub(player),
    inCombat: nowMs < player.combatUntilMs,
    statuses: STATUSES.map((status) => ({ status, untilMs: player.statuses[status]?.untilMs ?? 0 })).filter(
      ({ untilMs }) => untilMs > nowMs,
    ),
    channelEndMs: player.channelEndMs,
    pack: copied(player.pack),
    equipped: { ...player.equipped },
    blow: blowDealt(context, player),
    shareTaken: harmTaken(context, player),
    skills: { ...player.skills },
    banked: player.banked,
    blessings: player.blessings,
    passed: player.passed,
    guardian: isHeldAt(context, player, player.level) ? guardianOf(context, player.level) : undefined,
    claims: [...player.claims],
    owed: copied(player.owed),
    record: { ...player.record },
    corpse: player.corpse && { ...spotOf(player.corpse), id: player.corpse.id, price: revivalPrice(context, player) },
    seq: player.seq,
    nextMoveMs: player.nextMoveMs,
    nextTurnMs: player.nextTurnMs,
    nextBlowMs: player.nextBlowMs,
    party: matesOf(world, player)
      .flatMap((id) => playerOf(world, id) ?? [])
      .map((mate) => ({ ...spotOf(mate), id: mate.id, name: mate.name, health: mate.health, presence: mate.presence })),
    invitations: player.invitations
      .filter(({ untilMs }) => untilMs > nowMs)
      .map(({ fromId, untilMs }) => ({ fromId, name: playerOf(world, fromId)?.name ?? fromId, untilMs })),
    hub: { distance: tilesApart(player, HUB), step: maze.stepToHub(player) },
    monsters,
    doors,
    containers,
    traps,
    ladders,
    chutes,
    vaultDoors,
  }
}

/** In a straight line. Undefined where the Depths end in that direction. */
export function nearestLadder(world: World, from: MazeSpot, towards: 'up' | 'down'): Tile | undefined {
  const toLevel = from.level + (towards === 'down' ? 1 : -1)
  // Every chunk has one, and no two tiles of a chunk are further apart than this.
  const [nearest] = mazeOf(world)
    .connectorsWithin(from, Math.ceil(CHUNK_TILES * Math.SQRT2))
    .filter((end) => end.kind === 'ladder' && end.toLevel === toLevel)
    .sort((a, b) => tilesApart(a, from) - tilesApart(b, from))
  return nearest && { x: nearest.x, y: nearest.y }
}
