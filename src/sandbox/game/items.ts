import { randomUUID } from 'node:crypto'
import type { Vec3 } from 'vec3'
import { asNumber, numberTag } from '../nbt/tag.js'
import { Entity, entityKind, isUuidOf, type Stack } from './entity.js'
import type { Game } from './game.js'
import { overlap } from './geometry.js'
import type { Level } from './level.js'

const LIFETIME_TICKS = 6000
const AGELESS = -32_768

export function dropItem(game: Game, level: Level, position: Vec3, stack: Stack, pickupDelayTicks = 10): Entity {
  const item = new Entity(entityKind('item'), randomUUID(), level, position)
  item.stack = stack
  item.saved.set('PickupDelay', numberTag('short', pickupDelayTicks))
  game.entities.set(item.uuid, item)
  return item
}

export function tickItem(game: Game, item: Entity): void {
  const { stack } = item
  const age = asNumber(item.saved.get('Age')) ?? 0
  if (age !== AGELESS) item.saved.set('Age', numberTag('short', age + 1))
  if (!stack || age + 1 >= LIFETIME_TICKS) {
    game.remove(item)
    return
  }
  if (item.ageTicks < (asNumber(item.saved.get('PickupDelay')) ?? 0)) return
  const owner = item.saved.get('Owner')
  const allowed = game.players.filter((player) => !owner || isUuidOf(player, owner))
  const taker = allowed.find(({ level, alive, gameMode, box }) => {
    const reach = { min: box.min.offset(-1, -0.5, -1), max: box.max.offset(1, 0.5, 1) }
    return level === item.level && alive && gameMode !== 'spectator' && overlap(reach, item.box)
  })
  const left = taker?.inventory.add(stack) ?? stack.count
  if (!taker || left === stack.count) return
  const pickupItemCount = stack.count - left
  game.showAround(item, 'collect', { collectedEntityId: item.id, collectorEntityId: taker.id, pickupItemCount })
  taker.sendInventory()
  item.stack = { ...stack, count: left }
  item.revision++
  if (left === 0) game.remove(item)
}
