import { weightedChoice } from '../../core/dice.js'
import type { Behaviour } from '../behaviours/behaviour.js'
import type { HauntingDice } from './dice.js'
import { isTooHarsh } from './gentle-mode.js'
import type { ScareKind } from './spawn-probability.js'

/** A scare that is due, and has yet to become a behaviour. */
export interface Hit {
  readonly kind: ScareKind
  readonly victim: { readonly gentle: boolean; readonly lastSoundScare: string | undefined }
  /** Real behaviours to try, in this order, after all the others. */
  readonly lastResorts?: readonly Behaviour[] | undefined
  readonly glimpseShare: number
  readonly signShare: number
  readonly fits: (behaviour: Behaviour) => boolean
  /** False once something other than the lie of the land has stopped a figure, since that would stop any other. */
  readonly mayShowFigure: () => boolean
}

/** Behaviours of one kind, best first. The first of them that has a spot plays. */
export interface Shortlist {
  readonly kind: 'real' | 'glimpse' | 'sign' | 'sound'
  readonly behaviours: readonly Behaviour[]
}

/**
 * Decides what a hit becomes. Each shortlist is the fallback for the one before: real behaviours, glimpses, signs
 * and then sounds. A shortlist's dice are rolled only when it is asked for.
 */
export function* chooseBehaviours(all: readonly Behaviour[], hit: Hit, dice: HauntingDice): Generator<Shortlist> {
  const { victim, lastResorts = [] } = hit
  const suitable = (kind: Shortlist['kind']): Behaviour[] =>
    all.filter((each) => kindOf(each) === kind && !isTooHarsh(each, victim) && hit.fits(each))

  if (hit.kind === 'spawn') {
    yield { kind: 'real', behaviours: [...orderedByWeight(suitable('real'), dice), ...lastResorts.filter(hit.fits)] }
  }

  if (hit.mayShowFigure() && dice.roll('glimpse') < hit.glimpseShare) {
    yield { kind: 'glimpse', behaviours: orderedByWeight(suitable('glimpse'), dice) }
  }

  const signs = suitable('sign')
  if (signs.length > 0 && dice.roll('sign') < hit.signShare)
    yield { kind: 'sign', behaviours: orderedByWeight(signs, dice) }

  const sounds = suitable('sound')
  const fresh = sounds.filter(({ id }) => id !== victim.lastSoundScare)
  const sound = pick(fresh, dice.roll('sound'))
  if (sound) yield { kind: 'sound', behaviours: [sound] }
}

export function kindOf(behaviour: Behaviour): Shortlist['kind'] {
  if (behaviour.real) return 'real'
  if (behaviour.spot) return 'glimpse'
  return behaviour.prepare ? 'sign' : 'sound'
}

/** The heavier is the likelier to come first. A single behaviour takes no roll. */
function orderedByWeight(behaviours: readonly Behaviour[], dice: HauntingDice): Behaviour[] {
  if (behaviours.length <= 1) return [...behaviours]
  const first = pick(behaviours, dice.roll('behaviour'))
  const rest = behaviours.filter((each) => each !== first)
  return first ? [first, ...orderedByWeight(rest, dice)] : rest
}

function pick(behaviours: readonly Behaviour[], roll: number): Behaviour | undefined {
  const weighted = behaviours.map((behaviour) => ({ behaviour, weight: behaviour.weight ?? 1 }))
  return weightedChoice(weighted, roll)?.behaviour
}
