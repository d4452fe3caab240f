import { isSameTile } from '../../../grid/grid.js'
import {
  HUNTER_TYPES,
  isAlly,
  isEnemy,
  isHunter,
  isItemType,
  type EnemyType,
  type VaultEntity,
  type ItemType,
} from '../entities.js'
import { isDead, isUnder, type VaultTurn } from '../game.js'
import { MODE_RULES } from '../modes.js'
import type { Round } from '../steps.js'
import { enemyStats, itemStats, PLAYER_ATTACK, type Fighter } from './stats.js'
import { gain, hasRoomFor, held, spend, wearDown } from './inventory.js'
import { stepsFromPlayer } from './walking.js'

const PLAYER_LOSS_DIVISOR = 10
const ENEMY_LOSS_DIVISOR = 5
const REGROW_CHANCE = 0.5
const EARSHOT_STEPS = 5
/** A hydra that does no harm must lose in the end, but regrowing could make that take millions of rounds. */
const MAX_HARMLESS_REGROW_ROUNDS = 50

/** Fights a battle, if the entity is a hostile one on the player's tile and notices them. */
export function meet(turn: VaultTurn, entity: VaultEntity): void {
  const { game } = turn
  const { player } = game
  if (!isSameTile(entity, player.tile) || !isEnemy(entity) || isAlly(entity)) return
  if (isDead(game) || isUnder(game, 'invisibility')) return
  if (entity.type === 'older_player' && (held(player, 'sun_stone') ?? held(player, 'midnight_armour'))) return
  fight(turn, entity.id, entity.type)
}

function fight(turn: VaultTurn, id: number, type: EnemyType): void {
  const { game, events } = turn
  const enemy = enemyStats(turn.content, type, game.mode)
  const isInvincible = isUnder(game, 'invincibility')
  const rounds = isInvincible ? [] : fightRounds(turn, type, enemy)
  const won = !isDead(game)
  if (won || rounds.at(-1)?.enemyHealth === 0) game.board.remove(id)
  const drops = won && game.drops ? loot(turn, enemy) : []
  events.push({ kind: 'battle', id, type, at: game.player.tile, rounds, won, drops })
  if (!won) events.push({ kind: 'died', by: type })
  else if (!isInvincible) rouseHunters(turn)
}

function fightRounds(turn: VaultTurn, type: EnemyType, enemy: Fighter): Round[] {
  const { game, content, dice } = turn
  const { player, mode } = game
  const { enemiesHurt, fullHealth } = MODE_RULES[mode]
  const enemyAttack = enemiesHurt ? enemy.attack : 0
  const alliedAttack = (turn.alliedAttack ??= attackOfAllies(turn))
  const rounds: Round[] = []
  for (let enemyHealth = enemy.health; enemyHealth > 0 && player.health > 0;) {
    const playerLost = Math.floor((enemyHealth * attackAfterArmour(turn, enemyAttack)) / PLAYER_LOSS_DIVISOR)
    const damage = Math.floor((player.health * (playerAttackOn(turn, enemy) + alliedAttack)) / ENEMY_LOSS_DIVISOR)
    const canRegrow =
      type === 'hydra' && !held(player, 'anduril') && (enemyAttack > 0 || rounds.length < MAX_HARMLESS_REGROW_ROUNDS)
    const enemyLost = canRegrow && dice.roll('regrow') < REGROW_CHANCE ? -damage : damage
    enemyHealth = Math.max(0, enemyHealth - enemyLost)
    player.health = Math.max(0, player.health - playerLost)
    const wornOut = wearDown(content, player)
    const revived = player.health === 0 && held(player, 'one_ring') !== undefined
    if (revived) {
      spend(player, 'one_ring')
      player.health = fullHealth
    }
    rounds.push({ playerLost, enemyLost, playerHealth: player.health, enemyHealth, revived, wornOut })
  }
  return rounds
}

function attackOfAllies({ game: { board, mode }, content }: VaultTurn): number {
  const allies = board.ofTypes(HUNTER_TYPES).filter(isAlly).filter(isEnemy)
  return allies.reduce((total, ally) => total + enemyStats(content, ally.type, mode).attack, 0)
}

function playerAttackOn({ game, content }: VaultTurn, { boss }: Fighter): number {
  return game.player.inventory.reduce((attack, { type }) => {
    const { weapon, defence } = itemStats(content, type)
    const blows = weapon ? weapon.damage * weapon.hitRate * (boss ? weapon.bossMultiplier : 1) : 0
    return attack + blows + (defence?.bonusAttack ?? 0)
  }, PLAYER_ATTACK)
}

function attackAfterArmour({ game, content }: VaultTurn, enemyAttack: number): number {
  return game.player.inventory.reduce(
    (attack, { type }) => Math.floor((attack * (itemStats(content, type).defence?.percentTaken ?? 100)) / 100),
    enemyAttack,
  )
}

/** Items that only the Depths know are not dropped here. */
function loot({ game: { player }, dice }: VaultTurn, { drops }: Fighter): ItemType[] {
  return drops.flatMap(({ item, chance }) => {
    if (!isItemType(item) || dice.roll(`drop:${item}`) >= chance || !hasRoomFor(player, item)) return []
    gain(player, item)
    return [item]
  })
}

function rouseHunters(turn: VaultTurn): void {
  const { game, events, roused } = turn
  // After the tick's first battle, only those who have moved since can have come within earshot.
  const listeners = turn.earshot
    ? events
        .slice(turn.earshot.eventsHeard)
        .flatMap((event) => (event.kind === 'moved' ? (game.board.get(event.id) ?? []) : []))
    : game.board.ofTypes(HUNTER_TYPES)
  if (!turn.earshot && listeners.length === 0) return
  const earshot = (turn.earshot ??= { steps: stepsFromPlayer(game, EARSHOT_STEPS), eventsHeard: 0 })
  earshot.eventsHeard = events.length
  for (const each of listeners)
    if (isHunter(each) && !isAlly(each) && earshot.steps(each) !== undefined) roused.add(each.id)
}
