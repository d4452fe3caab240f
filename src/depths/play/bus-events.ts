import type { EventBus } from '../../ports/bus.js'
import type { DungeonDeath } from '../../ports/events.js'
import type { Cause, PlayerEvent } from '../rules/index.js'

/** Sends on the bus those of the rules' events that add-ons and the leaderboards may want. */
export function publishEvent(bus: EventBus, event: PlayerEvent, name: string): void {
  const player = { uuid: event.playerId, name }
  if (event.type === 'entered') {
    bus.emit('depthReached', { player, level: event.at.level })
  } else if (event.type === 'transported' && event.from.level !== event.to.level) {
    bus.emit('depthReached', { player, level: event.to.level })
  } else if (event.type === 'died') {
    bus.emit('dungeonDeath', { player, dungeon: 'depths', spot: event.at, ...killerOf(event.cause) })
  } else if (event.type === 'saved') {
    bus.emit('deathAverted', { player, by: event.by, ...killerOf(event.cause) })
  } else if (event.type === 'monsterKilled') {
    bus.emit('monsterKilled', { player, creature: event.creature, spot: event.at })
  } else if (event.type === 'opened' && event.first) {
    bus.emit('chestOpened', { player, spot: event.at, items: event.items })
  } else if (event.type === 'bought') {
    const { reward, times } = event
    bus.emit('rewardBought', { player, item: reward.item, count: reward.count * times, price: reward.price * times })
  }
}

function killerOf(cause: Cause): Pick<DungeonDeath, 'cause' | 'creature'> {
  return { cause: cause.kind, ...(cause.kind === 'monster' && { creature: cause.creature }) }
}
