import type { DepthsEvent } from './events.js'
import { tendChunks } from './loot/chests.js'
import { ruleContextOf, type DepthsContext } from './context.js'
import { lingerOnHazard } from './hazards.js'
import { tendGuardian } from './monsters/guardian-fights.js'
import { moveMonsters } from './monsters/movement.js'
import { despawnOverdue, watchForPlayers } from './monsters/despawn.js'
import { populate } from './monsters/population.js'
import { finishChannel } from './players/egg.js'
import { passTime } from './players/harm.js'
import { collectOwed } from './players/prizes.js'
import { hasLife, crowdsOf } from './crowds.js'
import type { World } from './state.js'
import { clearLoneTraps, setTraps } from './traps.js'
import { playersInside } from './world.js'

/** Call it `pace.tickRateHz` times a second. While nobody is inside it does nothing, and a missed one is not made up. */
export function tick(world: World, nowMs: number, config: DepthsContext): DepthsEvent[] {
  if (world.core.paused) return []
  const context = ruleContextOf(world, nowMs, config)

  for (const player of playersInside(world)) {
    passTime(context, player)
    lingerOnHazard(context, player)
    finishChannel(context, player)
    collectOwed(context, player)
  }
  const crowds = crowdsOf(context)
  for (const crowd of crowds.filter(hasLife)) {
    watchForPlayers(context, crowd)
    despawnOverdue(context, crowd.floor)
    clearLoneTraps(context, crowd)
    if (crowd.players.length === 0) continue
    tendChunks(context, crowd)
    tendGuardian(context, crowd)
    moveMonsters(context, crowd, crowds)
    populate(context, crowd)
    setTraps(context, crowd)
  }

  world.core.clockMs = world.core.lastTickMs = context.nowMs
  return context.events
}
