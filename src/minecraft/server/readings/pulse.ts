import type { Answer } from '../../commands/answers.js'
import { readDatapack, readPulse } from '../../commands/forms/index.js'
import type { Sender } from '../../transports/transport.js'

/**
 * Reads the part of a census that is about the whole server. One command is too short for all of it, and the budget has
 * no room for a second. So the datapack's revision and its count of blocks are read by turns, and together only when one
 * of them has changed.
 */
export class Pulse {
  private readonly known = { '#revision': '', '#blocks': '' }
  private turn = 0

  constructor(private readonly sender: Sender) {}

  /** As `CensusAnswers.pack` has it. Undefined if the server does not say. */
  async read(): Promise<Answer | undefined> {
    const { sender, known } = this
    const asked = this.turn++ % 2 === 0 ? '#revision' : '#blocks'
    const pulse = await sender.ask(readPulse, asked)
    if (typeof pulse !== 'object') return undefined
    const [beat = '', score = '', asleep = '', tagged = ''] = pulse
    if (score !== known[asked]) {
      const pack = await sender.ask(readDatapack)
      if (typeof pack !== 'object') return undefined
      known['#revision'] = pack[1] ?? ''
      known['#blocks'] = pack[2] ?? ''
    }
    return [beat, known['#revision'], known['#blocks'], asleep, tagged]
  }
}
