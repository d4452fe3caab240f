import { TICKS_PER_SECOND } from '../../../core/time.js'
import { fieldsOf, uuidsIn } from '../../commands/answers.js'
import { forgetKeptChoice, readKeptChoices } from '../../commands/forms/index.js'
import { KEPT_CHOICES } from '../../commands/names.js'
import { LEASE_TICKS } from '../../packs/datapack/stopped.js'
import type { Sender } from '../../transports/transport.js'

export interface KeptChoice {
  readonly uuid: string
  readonly value: number
}

/** Collects the opt-outs and the like that the datapack kept while Dread was stopped. */
export class KeptChoices {
  private asked = new Set<string>()
  private lastTick = -Infinity

  constructor(private readonly sender: Sender) {}

  /** Follows each census. It asks only when someone is new to it, or Dread has been silent for long enough to seem stopped. */
  async read(living: ReadonlySet<string>, gameTime: number): Promise<KeptChoice[]> {
    if (gameTime - this.lastTick > LEASE_TICKS - TICKS_PER_SECOND) this.asked.clear()
    this.lastTick = gameTime
    const hasNewcomer = [...living].some((uuid) => !this.asked.has(uuid))
    const answer = hasNewcomer ? await this.sender.ask(readKeptChoices) : 'none'
    this.asked = new Set(answer === undefined ? [] : living)
    return [...KEPT_CHOICES.keys()].flatMap((value, index) =>
      uuidsIn(fieldsOf(answer)[index]).flatMap((uuid) => (living.has(uuid) ? [{ uuid, value }] : [])),
    )
  }
}

/** For a choice that Dread has heard. It does nothing for one that the datapack does not keep. */
export function forgetIfKept(sender: Sender, { uuid, value }: KeptChoice): void {
  const objective = KEPT_CHOICES.get(value)
  if (objective) sender.send(forgetKeptChoice, uuid, objective)
}
