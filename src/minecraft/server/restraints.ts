import type { Place } from '../../core/space.js'
import type { TranslatorFor } from '../../messages/languages/languages.js'
import { promptText } from '../../messages/notices/prompts.js'
import { NUMB_SECONDS, type Prompt, type Restraints } from '../../ports/restraints.js'
import { fieldsOf, numbersIn } from '../commands/answers.js'
import * as forms from '../commands/forms/index.js'
import { AMPLIFIERS } from '../commands/restraint-effects.js'
import type { Sender } from '../transports/transport.js'

/** Resistance alone would leave their armour to burn, and let them go with no breath left. */
const SHIELD = ['resistance', 'fire_resistance', 'water_breathing', 'weakness'] as const

/** Holds players down with short effects and teleports, over whichever connection is working. */
export class MinecraftRestraints implements Restraints {
  constructor(
    private readonly sender: () => Sender | undefined,
    private readonly translatorFor: TranslatorFor,
  ) {}

  shield(uuid: string, seconds: number): void {
    for (const effect of SHIELD) this.sender()?.send(forms.restrain, uuid, effect, seconds)
    this.sender()?.send(forms.staveOffHunger, uuid)
  }

  async isShielded(uuid: string): Promise<boolean> {
    const [amplifier] = numbersIn(fieldsOf(await this.sender()?.ask(forms.readResistance, uuid))[0])
    return amplifier === AMPLIFIERS.resistance
  }

  numb(uuid: string): void {
    this.sender()?.send(forms.restrain, uuid, 'slowness', NUMB_SECONDS)
  }

  pin(uuid: string, place: Place): void {
    this.sender()?.send(forms.pin, uuid, place)
  }

  prompt(uuid: string, prompt: Prompt): void {
    this.sender()?.send(forms.showText, uuid, 'actionbar', promptText(this.translatorFor(uuid), prompt))
  }
}
