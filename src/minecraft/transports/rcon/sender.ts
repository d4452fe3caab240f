import type { Answer } from '../../commands/answers.js'
import { ping } from '../../commands/forms/index.js'
import type { Question, QuestionForm } from '../../commands/question.js'
import type { CommandForm } from '../../commands/syntax.js'
import type { Lane } from '../queue.js'
import type { Channel, Sender } from '../transport.js'

interface Asking extends Pick<Channel, 'send' | 'dialect'> {
  request(lane: Lane, question: Question, onAnswer?: () => void): Promise<Answer[] | undefined>
}

/** One lane of the channel. A question's answers all come in one reply, so none needs a ping after it. */
export class RconSender implements Sender {
  constructor(
    private readonly channel: Asking,
    private readonly lane: Lane,
  ) {}

  send<Args extends unknown[]>(form: CommandForm<Args>, ...args: Args): void {
    this.channel.send(this.lane, form(this.channel.dialect(), ...args))
  }

  async ask<Args extends unknown[]>(form: QuestionForm<Args>, ...args: Args): Promise<Answer | 'none' | undefined> {
    const answers = await this.collect(form, ...args)
    return answers && (answers[0] ?? 'none')
  }

  collect<Args extends unknown[]>(form: QuestionForm<Args>, ...args: Args): Promise<Answer[] | undefined> {
    return this.channel.request(this.lane, form(...args))
  }

  collectFrom(form: QuestionForm<[]>): Promise<Answer[] | undefined> {
    return this.collect(form)
  }

  async confirm<Args extends unknown[]>(form: QuestionForm<Args>, ...args: Args): Promise<boolean> {
    return ((await this.collect(form, ...args))?.length ?? 0) > 0
  }

  ping(): Promise<boolean> {
    return this.confirm(ping)
  }

  async checkpoint(onAnswer: () => void): Promise<void> {
    await this.channel.request(this.lane, ping(), onAnswer)
  }
}
