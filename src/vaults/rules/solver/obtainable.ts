// What may yet come into a game, which decides what a search can safely leave out.
import type { Content } from '../../../grid/content.js'
import { CREATURE_TYPES, type ItemType } from '../entities.js'
import type { VaultGame } from '../game.js'
import { held } from '../turn/inventory.js'

export function isDropped({ drops }: VaultGame, content: Content, type: ItemType): boolean {
  return (
    drops && CREATURE_TYPES.some((creature) => content.creatures[creature]?.drops.some(({ item }) => item === type))
  )
}

/** For items that cannot be built. */
export function isObtainable(game: VaultGame, content: Content, type: ItemType): boolean {
  return game.board.count(type) > 0 || held(game.player, type) !== undefined || isDropped(game, content, type)
}

export function canTravelInTime(game: VaultGame, content: Content): boolean {
  return game.board.count('time_travelling_portal') > 0 || isObtainable(game, content, 'time_turner')
}
