import { InputError, messageOf } from '../../core/errors.js'
import type { Log } from '../../core/log.js'
import { quoted } from '../../config/quoting.js'
import type { Settings } from '../../config/settings/index.js'
import type { Act, Behaviour } from '../behaviours/behaviour.js'
import { builtInBehaviours, CAMPAIGN_BEHAVIOURS } from '../behaviours/index.js'
import { soundScare } from '../behaviours/sound-scare.js'
import { checkedBehaviour, checkedSoundScare } from '../content/added-behaviour.js'
import type { Scares, SoundScareInput } from '../content/scares.js'
import { kindOf, type Shortlist } from '../rules/choice.js'
import { firstActOf } from '../rules/director/repertoire.js'

/** A behaviour as an admin sees it, under the settings in force. */
export interface BehaviourInForce extends Pick<Behaviour, 'id' | 'real' | 'needs'> {
  readonly kind: Shortlist['kind']
  readonly act: Act
  readonly weight: number
  readonly isOn: boolean
}

/** Every behaviour: the built-in ones, which follow the settings, and those that add-ons have added. */
export class BehaviourList {
  private builtIn: Behaviour[]
  private readonly added = new Map<string, Behaviour>()
  /** As they were written, because they name cues that a reload can change. */
  private readonly addedSounds: SoundScareInput[] = []

  constructor(
    private rules: Settings['dread'],
    private scares: Scares,
    private readonly log: Log,
  ) {
    this.builtIn = builtInBehaviours(rules, scares.sounds)
  }

  /** If a reload has given scares.json an id that an add-on uses, the admin's file wins. */
  all(): Behaviour[] {
    const added = [...this.added.values()].filter(({ id }) => !this.builtIn.some((own) => own.id === id))
    return [...this.builtIn, ...added]
  }

  /** Those that a hit can become, with the weights that the settings give them. */
  inPlay(): Behaviour[] {
    const { behaviours } = this.rules
    return this.all().flatMap((behaviour) => {
      const { enabled = this.isUsual(behaviour), weight = behaviour.weight } = behaviours[behaviour.id] ?? {}
      return enabled && weight !== 0 ? [{ ...behaviour, weight }] : []
    })
  }

  listed(): BehaviourInForce[] {
    const inPlay = this.inPlay()
    return this.all().map((behaviour) => {
      const { id, real, needs } = behaviour
      const weight = this.rules.behaviours[id]?.weight ?? behaviour.weight ?? 1
      const kind = kindOf(behaviour)
      const isOn = inPlay.some((each) => each.id === id && kindOf(each) === kind)
      return { id, real, needs, kind, act: firstActOf(behaviour), weight, isOn }
    })
  }

  idsWith({ sounds }: Scares): string[] {
    return [...builtInBehaviours(this.rules, sounds).map(({ id }) => id), ...this.added.keys()]
  }

  named(id: string): Behaviour {
    const all = this.all()
    const found = all.find((each) => each.id === id)
    if (found) return found
    throw new InputError(`There is no behaviour ${quoted(id)}. Use one of ${all.map((each) => each.id).join(', ')}.`)
  }

  add(behaviour: Behaviour): void {
    this.insert(checkedBehaviour(behaviour))
  }

  addSound(scare: SoundScareInput): void {
    this.insert(this.linked(scare))
    this.addedSounds.push(structuredClone(scare))
  }

  reconfigure(rules: Settings['dread'], scares: Scares): void {
    this.rules = rules
    this.scares = scares
    this.builtIn = builtInBehaviours(rules, scares.sounds)
    for (const scare of this.addedSounds) {
      try {
        this.added.set(scare.id, this.linked(scare))
      } catch (error) {
        this.log.warn({ behaviour: scare.id, cause: messageOf(error) }, 'An added sound scare keeps its earlier cues')
      }
    }
  }

  /** Whether it plays when the settings say nothing of it. */
  private isUsual(behaviour: Behaviour): boolean {
    const { director, body } = this.rules
    const isIt = ({ id }: { readonly id: string }): boolean => id === behaviour.id
    // An admin's own sound scare can have an id that the campaign uses too, such as `echo`, and plays all the same.
    if (kindOf(behaviour) === 'sound') {
      return director.enabled || ![...this.scares.sounds, ...this.addedSounds].find(isIt)?.onlyWithDirector
    }
    const ofCampaign = CAMPAIGN_BEHAVIOURS.find(isIt)
    return !ofCampaign || (director.enabled && !(ofCampaign.needsPostures && body === 'mob'))
  }

  private linked(scare: SoundScareInput): Behaviour {
    return soundScare(checkedSoundScare(scare, this.scares))
  }

  private insert(behaviour: Behaviour): void {
    if (this.all().some(({ id }) => id === behaviour.id)) {
      throw new InputError(`There is already a behaviour or sound scare "${behaviour.id}". Give this one another id.`)
    }
    this.added.set(behaviour.id, behaviour)
  }
}
