import readline from 'node:readline'
import { escaped, quoted } from '../config/quoting.js'
import { guessOrChoices } from '../config/suggestions.js'
import { columns } from '../core/columns.js'
import { InputError, messageOf } from '../core/errors.js'
import type { Log } from '../core/log.js'
import { noticeLines } from '../messages/notices/notices.js'
import { summaryOf } from '../messages/notices/status.js'
import { english } from '../messages/translate.js'
import type { Order } from '../ports/choices.js'
import type { Notice } from '../ports/notices.js'
import type { AdminCommands } from './admin-commands.js'
import { adminListCommands } from './admin-list.js'
import { findPlayer } from './arguments.js'
import { ORDER_COMMANDS, type ConsoleCommand, type OrderCommand } from './console-commands.js'
import { OrderQueue } from './order-queue.js'
import { isRefusal } from './refusals.js'

const ALIASES = new Map([['fake-out', 'fakeout']])

export interface ConsoleReply {
  readonly lines: string[]
  /** True if the command was not carried out. */
  readonly isRefused: boolean
}

/** The console cannot stop the plugin, so whoever passes it lines has to look out for `stop`. */
export function isStop(line: string): boolean {
  return /^\s*\/?stop\s*$/i.test(line)
}

/** One line, understood. `order` is undefined if it gives none. */
interface Request {
  readonly order?: Order
  readonly reply: () => Promise<ConsoleReply>
}

/** Understands the lines that an admin types, and answers them. */
export class AdminConsole {
  private readonly commands: (ConsoleCommand | OrderCommand)[]

  constructor(
    private readonly admin: AdminCommands,
    private readonly log: Log,
  ) {
    this.commands = [
      ...ORDER_COMMANDS,
      ...adminListCommands(admin, log),
      { name: 'leaderboard', about: 'the best records', run: () => printable(admin.leaderboard()) },
      { name: 'reload', about: 'read the settings and scares again', order: () => ({ type: 'reload' }) },
      { name: 'stop', about: 'put the world back, save and exit', run: refuseToStop },
      { name: 'help', about: 'this list', run: () => this.help() },
    ]
  }

  add(command: ConsoleCommand): void {
    if (this.find(command.name))
      throw new InputError(`There is already a command "${command.name}". Choose another name.`)
    this.commands.push(command)
  }

  /** Never rejects: a refusal or a failure is an answer too. */
  async answer(line: string): Promise<string[]> {
    return (await this.reply(line)).lines
  }

  /** The same, for a caller who must tell a refusal from a success. */
  reply(line: string): Promise<ConsoleReply> {
    return this.understand(line).reply()
  }

  /** Answers each line of the input, and resolves at `stop`. The end of the input, as under a service, stops nothing. */
  serve(input: NodeJS.ReadableStream & { isTTY?: boolean }, print: (...lines: string[]) => void): Promise<void> {
    return new Promise((stop) => {
      const orders = new OrderQueue()
      const lines = readline.createInterface({ input, terminal: false })
      const take = (line: string): void => {
        if (isStop(line)) {
          lines.off('line', take)
          // A script means its orders to be carried out first. Someone at a terminal means now.
          stop(input.isTTY ? undefined : orders.finish())
        } else if (line.trim()) {
          const { order, reply } = this.understand(line)
          orders.add(order, async () => print(...(await reply()).lines))
        }
      }
      lines.on('error', () => lines.close())
      lines.on('line', take)
    })
  }

  private find(name: string): ConsoleCommand | OrderCommand | undefined {
    return this.commands.find((command) => command.name === (ALIASES.get(name) ?? name))
  }

  private understand(line: string): Request {
    // A Bedrock player's name can hold spaces, so the whole rest of the line is the argument.
    const [, word = '', text = ''] = /^\/?(\S*)\s*(.*)$/s.exec(line.trim()) ?? []
    const name = word.toLowerCase()
    const argument = { text, player: (wanted = text) => findPlayer(this.admin, name, wanted) }
    const explain = (error: unknown): ConsoleReply => ({ lines: this.explain(name, error), isRefused: true })
    try {
      const command = this.find(name)
      if (!command) throw this.unknown(name)
      if ('run' in command) {
        const run = async (): Promise<ConsoleReply> => {
          const lines = [(await command.run(argument)) ?? []].flat().map(String).map(escaped)
          return { lines, isRefused: false }
        }
        return { reply: () => run().catch(explain) }
      }
      const order = command.order(argument, this.admin)
      return { order, reply: () => this.carryOut(order).catch(explain) }
    } catch (error) {
      return { reply: () => Promise.resolve(explain(error)) }
    }
  }

  private async carryOut(order: Order): Promise<ConsoleReply> {
    const notice = await this.admin.carryOut(order)
    return { lines: this.linesOf(order, notice), isRefused: isRefusal(notice) }
  }

  private linesOf(order: Order, notice: Notice): string[] {
    const { admin } = this
    const said = printable(notice).map(escaped)
    // Journeys end in any order, and a refusal does not say whose it is.
    if (order.type === 'send' && notice.type !== 'sent') {
      const name = admin.knownPlayers().find(({ uuid }) => uuid === order.uuid)?.name ?? order.uuid
      return said.map((text) => `${escaped(name)}: ${text}`)
    }
    if (order.type !== 'overview') return said
    const rows = admin
      .statuses()
      .map((status) => [status.player.name, status.player.uuid, summaryOf(english, status)].map(escaped))
    return [...said, ...columns(rows)]
  }

  private help(): string[] {
    return columns(this.commands.map(({ name, usage, about }) => [usage ? `${name} ${usage}` : name, about]))
  }

  private unknown(name: string): InputError {
    const names = this.commands.map((command) => command.name)
    return new InputError(`There is no command ${quoted(name)}. ${guessOrChoices(name, names)}`)
  }

  private explain(command: string, error: unknown): string[] {
    if (error instanceof InputError) return [error.message]
    this.log.error({ err: error, command }, 'A console command failed')
    return [escaped(`That failed: ${messageOf(error)}`)]
  }
}

function refuseToStop(): never {
  throw new InputError('To stop, type "stop" and nothing else.')
}

/** The console has no buttons, so their lines are left out. */
function printable(notice: Notice): string[] {
  return noticeLines(english, notice).flatMap(({ text, buttons }) => (buttons ? [] : text))
}
