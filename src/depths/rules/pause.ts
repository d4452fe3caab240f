// The Depths pause while nobody is inside. Every timer is a deadline, so catching up
// costs the same after a minute as after a month.
import { tendChunks } from './loot/chests.js'
import type { RuleContext } from './context.js'
import { despawnOverdue, watchForPlayers } from './monsters/despawn.js'
import { crowdsOf } from './crowds.js'
import { clearLoneTraps } from './traps.js'

/** Nobody is near anything now, so every despawn timer starts and every trap goes. */
export function pause(context: RuleContext): void {
  for (const crowd of crowdsOf(context)) {
    watchForPlayers(context, crowd)
    clearLoneTraps(context, crowd)
  }
  context.world.core.paused = true
  context.events.push({ type: 'paused' })
}

/** Overdue monsters despawn before the returning player is counted, so coming back beside one does not keep it. */
export function catchUp(context: RuleContext): void {
  const { core } = context.world
  // A new world has no past to have been paused in.
  context.events.push({ type: 'resumed', pausedMs: core.clockMs === 0 ? 0 : context.nowMs - core.clockMs })
  core.paused = false
  core.lastTickMs = context.nowMs
  for (const crowd of crowdsOf(context)) {
    despawnOverdue(context, crowd.floor)
    watchForPlayers(context, crowd)
    tendChunks(context, crowd)
  }
}
