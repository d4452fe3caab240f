import { randomInt } from 'node:crypto'
import type { Answer } from '../../commands/answers.js'
import { ping } from '../../commands/forms/index.js'
import type { Question, QuestionForm } from '../../commands/question.js'
import type { Command, CommandForm, Dialect } from '../../commands/syntax.js'
import { countDown } from '../countdown.js'
import type { CommandQueue, Lane } from '../queue.js'
import type { Channel, Sender } from '../transport.js'
import { FIELD_SEPARATOR, spellQuestion } from './tellraw.js'

/** Whether these are all the answers that are wanted, so that there is no need to wait for more. */
type IsComplete = (answers: readonly Answer[]) => boolean

interface Request {
  readonly mark: string
  readonly answers: Answer[]
  readonly isComplete: IsComplete
  readonly settle: (answers: Answer[] | undefined) => void
}

const TOKEN_LENGTH = 7
const NUMBER_LENGTH = 3
const MARK_LENGTH = TOKEN_LENGTH + NUMBER_LENGTH
const TIMEOUT_SECONDS = 10
/** How long `collectFrom` waits before it pings: two server ticks, on top of the time that it has lately taken. */
const COLLECT_GRACE_MS = 100
/** The share of a slow `collectFrom` that is still allowed for after each later one. */
const COLLECT_TIME_DECAY = 0.95

const base36 = (value: number, length: number): string => value.toString(36).padStart(length, '0')

/**
 * Commands out and answers back. The server's replies carry no request id, so each question asks for a mark of its
 * own: a secret token, which keeps anyone from forging an answer, and a number. The server runs one client's commands
 * in order, so an answer to a later question proves that an earlier one has had all that it will get.
 */
export class TellrawChannel implements Channel {
  readonly scare = new TellrawSender(this, 'scare')
  readonly routine = new TellrawSender(this, 'routine')
  readonly stage = new TellrawSender(this, 'stage')
  readonly building = new TellrawSender(this, 'building')
  /** How many answers have come, late ones included. */
  answered = 0
  private readonly token = base36(randomInt(36 ** TOKEN_LENGTH), TOKEN_LENGTH)
  private readonly pending: Request[] = []
  private count = 0

  constructor(
    private readonly queue: CommandQueue,
    private readonly botName: string,
    readonly dialect: () => Dialect,
  ) {}

  send(lane: Lane, command: Command): void {
    this.queue.push(lane, { command })
  }

  /** Resolves to undefined if the question was dropped, or the server has said nothing for too long. */
  request(lane: Lane, question: Question, isComplete: IsComplete): Promise<Answer[] | undefined> {
    const mark = this.token + base36(this.count++ % 36 ** NUMBER_LENGTH, NUMBER_LENGTH)
    const command = spellQuestion(this.dialect(), { bot: this.botName, mark }, question)
    return new Promise((resolve) => {
      const onSent = (): void => {
        const cancel = countDown(TIMEOUT_SECONDS, () => this.pending.shift()?.settle(undefined))
        const settle = (answers: Answer[] | undefined): void => {
          cancel()
          resolve(answers)
        }
        this.pending.push({ mark, answers: [], isComplete, settle })
      }
      this.queue.push(lane, { command, onLeave: (isSent) => (isSent ? onSent() : resolve(undefined)) })
    })
  }

  /** Takes the text of a system message. Returns whether it was an answer. */
  receive(text: string): boolean {
    if (!text.startsWith(this.token)) return false
    this.answered++
    const index = this.pending.findIndex(({ mark }) => text.startsWith(mark))
    const request = this.pending[index]
    if (!request) return true
    request.answers.push(text.slice(MARK_LENGTH).split(FIELD_SEPARATOR))
    const closed = request.isComplete(request.answers) ? index + 1 : index
    for (const { settle, answers } of this.pending.splice(0, closed)) settle(answers)
    return true
  }

  abandonAll(): void {
    for (const { settle } of this.pending.splice(0)) settle(undefined)
  }
}

/** One lane of the channel. Nothing marks the last answer to a question, so a ping often has to follow it. */
class TellrawSender implements Sender {
  private needsClosing = false
  /** The longest that `collectFrom` has lately taken. Without it, every one on a distant server would cost a ping. */
  private collectMs = 0

  constructor(
    private readonly channel: TellrawChannel,
    private readonly lane: Lane,
  ) {}

  send<Args extends unknown[]>(form: CommandForm<Args>, ...args: Args): void {
    this.channel.send(this.lane, form(this.channel.dialect(), ...args))
  }

  /** That there is no answer is only known when a later question is answered. */
  async ask<Args extends unknown[]>(form: QuestionForm<Args>, ...args: Args): Promise<Answer | 'none' | undefined> {
    this.needsClosing = false
    const answers = await this.channel.request(this.lane, form(...args), () => true)
    return answers && (answers[0] ?? 'none')
  }

  /** A ping follows, unless another question does straight away. */
  collect<Args extends unknown[]>(form: QuestionForm<Args>, ...args: Args): Promise<Answer[] | undefined> {
    this.needsClosing = true
    queueMicrotask(() => {
      if (this.needsClosing) void this.ping()
    })
    return this.channel.request(this.lane, form(...args), () => false)
  }

  /** It costs a ping only if one of those expected is slow to answer. */
  collectFrom(form: QuestionForm<[]>, expected: readonly string[]): Promise<Answer[] | undefined> {
    const startMs = performance.now()
    const closing = setTimeout(() => void this.ping(), COLLECT_GRACE_MS + this.collectMs)
    const isComplete: IsComplete = (answers) => {
      const isFull =
        answers.length >= expected.length && expected.every((each) => answers.some(([who]) => who === each))
      if (isFull) this.collectMs = Math.max(performance.now() - startMs, this.collectMs * COLLECT_TIME_DECAY)
      return isFull
    }
    return this.channel.request(this.lane, form(), isComplete).finally(() => clearTimeout(closing))
  }

  async confirm<Args extends unknown[]>(form: QuestionForm<Args>, ...args: Args): Promise<boolean> {
    return ((await this.collect(form, ...args))?.length ?? 0) > 0
  }

  async ping(): Promise<boolean> {
    return typeof (await this.ask(ping)) === 'object'
  }

  async checkpoint(onAnswer: () => void): Promise<void> {
    await this.channel.request(this.lane, ping(), () => {
      onAnswer()
      return true
    })
  }
}
