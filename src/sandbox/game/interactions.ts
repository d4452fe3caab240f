import { asFields, compound } from '../nbt/tag.js'
import { isUuidOf, uuidTag, type Entity } from './entity.js'
import type { Game } from './game.js'
import type { Player } from './player.js'

type Click = 'attack' | 'interaction'

/** An interaction entity remembers only the last click of each kind. */
export function noteClick(entity: Entity, click: Click, player: Player): void {
  const timestamp = BigInt(entity.level.age)
  entity.saved.set(click, compound({ player: uuidTag(player), timestamp: { type: 'long', value: timestamp } }))
}

/** Nobody, once they have left the entity's dimension. */
export function lastClicker(game: Game, entity: Entity, click: Click): Player | undefined {
  const uuid = asFields(entity.saved.get(click)).get('player')
  return uuid && game.players.find((player) => player.level === entity.level && isUuidOf(player, uuid))
}
