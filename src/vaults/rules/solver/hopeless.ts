// Enemies and dice give a vault endless positions. One that cannot be won even without them cannot be won at all.
import type { Content } from '../../../grid/content.js'
import { stepsOutside } from '../board/box.js'
import { ENEMY_TYPES, type ItemType } from '../entities.js'
import type { VaultGame } from '../game.js'
import { copyOf } from '../snapshot.js'
import type { VaultEvent } from '../steps.js'
import type { Work } from '../work.js'
import { canTravelInTime, isDropped, isObtainable } from './obtainable.js'
import { searchForWin } from './search.js'

/** An enemy that drops one of these may open a way. */
const TOOLS: readonly ItemType[] = ['bomb', 'sun_stone']

const LASTING: readonly VaultEvent['kind'][] = ['picked-up', 'unlocked', 'built', 'bomb-placed', 'bribed']

/** Whether it may have shut a way for good, so that a proof is worth trying. */
export function canSpoil(event: VaultEvent): boolean {
  return LASTING.includes(event.kind) || (event.kind === 'moved' && event.type === 'boulder')
}

/** Whether the game, as it is at this call, is proved lost in every mode and with any dice. */
export function proveHopeless(game: VaultGame, content: Content, maxStates: number): Work<boolean> {
  const peaceful = { ...copyOf(game), spawns: false }
  const enemies = game.board.ofTypes([...ENEMY_TYPES, 'zombie_toast_spawner'])
  for (const { id } of enemies) peaceful.board.remove(id)
  const canEnemiesHelp = (game.spawns || enemies.length > 0) && canProfitFromEnemies(game, content)
  return prove(canEnemiesHelp || canTravelInTime(game, content) ? undefined : peaceful, content, maxStates)
}

function canProfitFromEnemies(game: VaultGame, content: Content): boolean {
  // A bribe takes the treasure that a shield would use. The shield then uses up a key, which frees the hand for another.
  const canShedKey = game.board.count('key') > 0 && isObtainable(game, content, 'wood')
  return canShedKey || TOOLS.some((type) => isDropped(game, content, type))
}

function* prove(game: VaultGame | undefined, content: Content, maxStates: number): Work<boolean> {
  if (!game?.goal) return false
  // With no boulder to get behind, the empty ground round an open map is all alike.
  const reach = game.board.count('boulder') > 0 ? Infinity : stepsOutside(game.board.bounds, game.player.tile) + 2
  const isPointless = ({ board, player }: VaultGame): boolean => stepsOutside(board.bounds, player.tile) > reach
  const { outcome } = yield* searchForWin(game, content, { maxStates, isPointless })
  return outcome === 'unwinnable'
}
