// Who knows of a trap or chute. What one member of a party knows, all do.
import { isSameTile } from '../../../grid/grid.js'
import type { RuleContext } from '../context.js'
import { canSee } from '../line-of-sight.js'
import { chunkOf, spotOf, type MazeSpot } from '../places.js'
import type { DepthsPlayer, TrapKind, World } from '../state.js'
import { changeChunk, chunkAt, containersWithin, floorOf } from '../world.js'
import { partyOf } from './parties.js'
import { difficultyAt, raiseSkill } from './skills.js'

interface Secret {
  readonly knownTo: string[]
}

export function knows(world: World, player: DepthsPlayer, secret: Secret | undefined): boolean {
  return secret !== undefined && partyOf(world, player).some((id) => secret.knownTo.includes(id))
}

export function knowsChute(world: World, player: DepthsPlayer, chute: MazeSpot): boolean {
  const known = chunkAt(world, chunkOf(chute))?.knownChutes.find((tile) => isSameTile(tile, chute))
  return knows(world, player, known)
}

/** Every member is written down, so one who leaves the party does not forget. */
function learn(world: World, player: DepthsPlayer, { knownTo }: Secret): void {
  knownTo.push(...partyOf(world, player).filter((id) => !knownTo.includes(id)))
}

export function learnChute(world: World, player: DepthsPlayer, chute: MazeSpot): void {
  const { knownChutes } = changeChunk(world, chunkOf(chute))
  let known = knownChutes.find((tile) => isSameTile(tile, chute))
  if (!known) knownChutes.push((known = { x: chute.x, y: chute.y, knownTo: [] }))
  learn(world, player, known)
}

/** Finds what is in sight, near enough, and no better hidden than the player is skilled. */
export function detect(context: RuleContext, player: DepthsPlayer): void {
  const { world, maze, rules, nowMs, events } = context
  const { detectionRadius, practice } = rules.skills
  const skill = player.skills.detection
  const notices = (at: MazeSpot, difficulty: number): boolean =>
    skill >= difficulty && canSee(context, player, at, detectionRadius)
  const report = (what: TrapKind | 'chute', at: MazeSpot, inChest = false): void => {
    events.push({ type: 'detected', playerId: player.id, what, inChest, at: spotOf(at) })
    raiseSkill(context, player, 'detection', practice)
  }

  for (const trap of floorOf(world, player.level).traps) {
    if (!notices(trap, trap.difficulty) || knows(world, player, trap)) continue
    learn(world, player, trap)
    report(trap.kind, trap)
  }
  for (const end of maze.connectorsWithin(player, detectionRadius)) {
    if (end.kind !== 'chute' || knowsChute(world, player, end)) continue
    if (!notices(end, difficultyAt(context, end.level, end.concealment))) continue
    learnChute(world, player, end)
    report('chute', end)
  }
  for (const chest of containersWithin(world, player, detectionRadius, nowMs)) {
    if (chest.kind !== 'chest' || !chest.trap) continue
    if (!notices(chest, chest.trap.difficulty) || knows(world, player, chest.trap)) continue
    changeChunk(world, chunkOf(chest))
    learn(world, player, chest.trap)
    report(chest.trap.kind, chest, true)
  }
}
