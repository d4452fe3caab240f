import { footing, yawTowards, type Place, type Pose } from '../../core/space.js'
import { protectionOf, shelterAt, type Protection } from '../rules/eligibility.js'
import { underCeiling, USUAL_APPEARANCE, type Appearance } from '../rules/appearance.js'
import type { Behaviour, Entrance } from '../behaviours/behaviour.js'
import { softened } from '../rules/gentle-mode.js'
import type { Terrain } from '../rules/terrain.js'
import { withWards } from '../rules/wards.js'
import type { Hindrance } from '../../ports/events.js'
import type { Figure } from '../../ports/game-server.js'
import type { ScareContext } from './scare-context.js'
import { hush } from './voice.js'

/** A player can turn right round in the time that a distant survey takes. */
const POSE_STALE_TICKS = 3

export interface Arrival {
  readonly behaviour: Behaviour
  readonly figure: Figure
  readonly place: Place
  readonly terrain: Terrain
  /** As the behaviour asked for it. */
  readonly appearance: Appearance
  /** The victim, at that moment. */
  readonly pose: Pose
}

type ArrivalResult =
  { readonly ok: true; readonly arrival: Arrival } | { readonly ok: false; readonly hindrance: Hindrance }

/** What protects the victim wherever they are, in a dungeon or out of one. */
export function ownProtection({
  victim: { profile, gameMode, alive, vanished, hasExemptTag },
}: ScareContext): Protection | undefined {
  return protectionOf({ profile, gameMode, alive, vanished, hasExemptTag })
}

/** An answer from the server can reveal that the victim is protected. Waiting for the next tick to act would be too late. */
export function endIfProtected(context: ScareContext): void {
  const protection = ownProtection(context)
  if (protection) context.scare.end(protection)
}

/** Where the victim is now. Ends the scare if the server says that they are protected, or somewhere safe. */
export async function findVictim(context: ScareContext): Promise<Pose | undefined> {
  const { victim, scare, server, rules, now } = context
  const pose = await server.locate(victim.player.uuid)
  endIfProtected(context)
  if (pose) victim.observe(pose, now(), rules)
  const shelter = pose && shelterAt(pose, rules)
  if (shelter && !scare.forced) scare.end(shelter)
  return scare.isOver() ? undefined : pose
}

/** Whether a pose that was read at that tick is too old to place anything by. */
export function isStale({ now }: ScareContext, readTick: number): boolean {
  return now() - readTick >= POSE_STALE_TICKS
}

/** The ground that Dread may use round a place. */
export async function survey(
  { scare, server, depths, rules }: ScareContext,
  place: Place,
  urgency: 'urgent' | 'routine',
  reach?: number,
): Promise<Terrain | undefined> {
  const terrain = await server.survey(place, urgency, reach)
  if (!terrain) return undefined
  if (scare.level !== undefined) return depths?.confine(terrain, scare.level)
  return rules.wards.enabled ? withWards(terrain, rules.wards.radius) : terrain
}

/** Puts a figure where `chooseSpot` says, or tells why not. It is removed when the journal releases the scare. */
export async function arrive(
  context: ScareContext,
  firstPose: Pose,
  chooseSpot: (terrain: Terrain, pose: Pose) => (Entrance & { readonly behaviour: Behaviour }) | undefined,
  reach?: number,
): Promise<ArrivalResult> {
  const { victim, scare, server, bodies, journal, rules, now } = context
  if (journal.figuresInUse() >= rules.maxDreads) return { ok: false, hindrance: 'cap-reached' }

  const startTick = now()
  const { dimension, position } = firstPose
  const [id, terrain] = await Promise.all([
    journal.reserveFigure(scare, { dimension, position }),
    survey(context, firstPose, 'urgent', reach),
  ])
  if (id === undefined) return { ok: false, hindrance: 'journal-failed' }

  const pose = isStale(context, startTick) ? await findVictim(context) : firstPose
  const isKnown = terrain !== undefined && pose?.dimension === dimension && !scare.isOver()
  const chosen = isKnown ? chooseSpot(terrain, pose) : undefined
  if (!isKnown || !chosen) {
    journal.cancelFigure(id)
    return { ok: false, hindrance: isKnown ? 'no-spot' : 'terrain-unknown' }
  }

  const { behaviour, cell, yaw = yawTowards(footing(cell), pose.position) } = chosen
  const figure = { id, victim: victim.player.uuid }
  const appearance = { ...USUAL_APPEARANCE, ...softened(chosen.appearance ?? {}, victim.profile) }
  if (behaviour.real) hush(context)
  const isShown = bodies
    ? bodies.show(figure, cell, yaw, underCeiling(appearance, terrain, cell))
    : server.showFigure(figure, cell, yaw)
  if (await isShown) {
    const place = { dimension, position: footing(cell) }
    return { ok: true, arrival: { behaviour, figure, place, terrain, appearance, pose } }
  }
  // The summon may have worked although no answer came, so the figure is removed anyway.
  await journal.release(scare)
  return { ok: false, hindrance: 'summon-refused' }
}
