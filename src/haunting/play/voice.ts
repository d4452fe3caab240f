import { offsetTo, shifted, type Point } from '../../core/space.js'
import type { Sound } from '../behaviours/behaviour.js'
import { cueNamed } from '../content/scares.js'
import { isTooHarsh } from '../rules/gentle-mode.js'
import { layersOf } from '../rules/layers.js'
import type { ScareContext } from './scare-context.js'

/** A sound's offset is from its listener's feet. */
export const OWN_HEAD: Point = { x: 0, y: 1.6, z: 0 }

/** The offset for a sound from the head of a figure that stands there. */
export function fromHead(figure: Point, listener: Point): Point {
  return shifted(offsetTo(listener, figure), 0, OWN_HEAD.y, 0)
}

/**
 * Plays a sound to the victim alone, unless it is too harsh for them, with at most `maxLayers` of the sounds that go over
 * it. Returns how many commands it took.
 */
export function playCue(
  context: Pick<ScareContext, 'victim' | 'scares' | 'rules' | 'server'>,
  sound: string | Sound,
  offset: Point,
  maxLayers = Infinity,
): number {
  const { victim, scares, rules, server } = context
  const { volume = 1, pitch = 1, harsh = false, ...rest } = typeof sound === 'string' ? cueNamed(scares, sound) : sound
  const cue = { ...rest, volume, pitch, harsh }
  if (isTooHarsh(cue, victim.profile)) return 0
  const layers = layersOf(cue, { withPack: rules.resourcePack }).slice(0, 1 + maxLayers)
  for (const layer of layers) server.playSound(victim.player.uuid, layer, offset)
  return layers.length
}

/** Stops the victim's music, if the settings ask for that. Returns how many commands it took. */
export function hush({ victim, rules, music }: ScareContext): number {
  if (!rules.hush || !music) return 0
  music.stop(victim.player.uuid)
  return 1
}
