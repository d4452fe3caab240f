import { isSameTile } from '../../grid/grid.js'
import { anyOf, happens, isDue, type RuleContext } from './context.js'
import { chunkOf, spotOf, type MazeSpot } from './places.js'
import { knows } from './players/detection.js'
import { hazardDamage, hurt } from './players/harm.js'
import { difficultyAt } from './players/skills.js'
import { afflict } from './players/statuses.js'
import { isAttended, type Crowd } from './crowds.js'
import { spawnSpotNear } from './spawn-spots.js'
import { TRAP_KINDS, type DepthsPlayer, type Trap, type TrapKind } from './state.js'
import { containersWithin, floorOf, newId, removeFrom } from './world.js'

export function setTraps(context: RuleContext, crowd: Crowd): void {
  const { world, rules, dice, nowMs, events } = context
  const { floor, players } = crowd
  players.forEach((player, index) => {
    if (!isDue(context, rules.hazards.trapCheckMs, index / players.length)) return
    const spot = happens(context, rules.hazards.trapChance, 'trap') ? spawnSpotNear(context, crowd, player) : undefined
    if (!spot || !isAttended(context, crowd, spot) || containersWithin(world, spot, 0, nowMs).length > 0) return
    const inChunk = floor.traps.filter((trap) => isSameTile(chunkOf(trap), chunkOf(spot)))
    if (inChunk.length >= rules.hazards.trapQuota || inChunk.some((trap) => isSameTile(trap, spot))) return

    const kind = anyOf(context, TRAP_KINDS, 'trap kind') ?? 'spikes'
    const difficulty = difficultyAt(context, spot.level, dice.roll('concealment'))
    const trap = { level: spot.level, x: spot.x, y: spot.y, id: newId(world), kind, difficulty, knownTo: [] }
    floor.traps.push(trap)
    events.push({ type: 'trapSet', trapId: trap.id, at: spot })
  })
}

export function clearLoneTraps(context: RuleContext, crowd: Crowd): void {
  for (const trap of crowd.floor.traps.filter((each) => !isAttended(context, crowd, each))) removeTrap(context, trap)
}

/** A trap works once. */
export function treadOnTrap(context: RuleContext, player: DepthsPlayer): void {
  const trap = floorOf(context.world, player.level).traps.find((each) => isSameTile(each, player))
  if (!trap || knows(context.world, player, trap)) return
  removeTrap(context, trap)
  spring(context, player, trap.kind, trap)
}

export function spring(context: RuleContext, player: DepthsPlayer, kind: TrapKind, at: MazeSpot): void {
  context.events.push({ type: 'trapSprung', playerId: player.id, kind, at: spotOf(at) })
  switch (kind) {
    case 'spikes':
    case 'explosion':
      hurt(context, player, hazardDamage(context, at.level, context.rules.hazards.trapDamage), { kind: 'trap' })
      break
    case 'snare':
      afflict(context, player, 'immobilised')
      break
    case 'gas':
      afflict(context, player, 'poisoned')
      break
    case 'hex':
      afflict(context, player, 'cursed')
  }
}

function removeTrap({ world, events }: RuleContext, trap: Trap): void {
  removeFrom(floorOf(world, trap.level).traps, trap)
  events.push({ type: 'trapGone', trapId: trap.id, at: spotOf(trap) })
}
