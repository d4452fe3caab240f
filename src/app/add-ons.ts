import { z } from 'zod'
import type { AdminCommands } from '../admin/admin-commands.js'
import type { ConsoleCommand } from '../admin/console-commands.js'
import { nearestName } from '../config/suggestions.js'
import { InputError, messageOf } from '../core/errors.js'
import type { Log } from '../core/log.js'
import type { Dread } from '../haunting/play/dread.js'
import type { EventBus } from '../ports/bus.js'
import { EVENT_NAMES } from '../ports/event-names.js'
import type { GameServer } from '../ports/game-server.js'
import type { Game, GamePorts } from './game.js'

/** What an add-on is called with, once, before Dread connects. */
export interface AddOnApi {
  readonly bus: EventBus
  readonly log: Log
  readonly dread: Dread
  readonly admin: AdminCommands
  readonly server: GameServer
  readonly veto: Dread['addVeto']
  readonly addBehaviour: Dread['addBehaviour']
  readonly addSoundScare: Dread['addSoundScare']
  readonly addCommand: (command: ConsoleCommand) => void
}

export type AddOn = (api: AddOnApi) => void | Promise<void>

export interface NamedAddOn {
  /** For errors: the path of its file, or else the name of its function. */
  readonly name: string
  readonly start: AddOn
}

const commandShape = z.object({
  name: z.string().regex(/^[a-z][a-z0-9-]*$/),
  usage: z.string().optional(),
  about: z.string(),
  run: z.function(),
})

export function namedByFunction(addOns: readonly AddOn[] = []): NamedAddOn[] {
  return addOns.map((start, index) => ({ name: start.name || `number ${index + 1}`, start }))
}

export function loadFailure(name: string, cause: unknown): InputError {
  const sentence = messageOf(cause).replace(/[^.?]$/, '$&.')
  return new InputError(`The add-on ${name} did not load: ${sentence} Mend it, or take it out of "addOns".`, { cause })
}

/** Calls each add-on at once, in order. Resolves when all have finished starting, and rejects if one fails. */
export async function startAddOns(
  addOns: readonly NamedAddOn[],
  game: Pick<Game, 'dread' | 'admin' | 'console'>,
  ports: Pick<GamePorts, 'bus' | 'log' | 'server'>,
): Promise<void> {
  const { dread, admin } = game
  const api: AddOnApi = {
    bus: ports.bus,
    log: ports.log,
    server: ports.server,
    dread,
    admin,
    veto: dread.addVeto.bind(dread),
    addBehaviour: dread.addBehaviour.bind(dread),
    addSoundScare: dread.addSoundScare.bind(dread),
    addCommand(command) {
      if (commandShape.safeParse(command).success) game.console.add(command)
      else throw new InputError('addCommand needs { name, about, run }, with a name of one word in lower case')
    },
  }
  await Promise.all(
    addOns.map(async ({ name, start }) => {
      try {
        await start(api)
      } catch (error) {
        throw loadFailure(name, error)
      }
    }),
  )
  warnOfUnknownEvents(ports)
}

/** Only a warning, since two add-ons may use the bus for an event of their own. */
function warnOfUnknownEvents({ bus, log }: Pick<GamePorts, 'bus' | 'log'>): void {
  for (const event of bus.eventNames().map(String)) {
    if (EVENT_NAMES.some((known) => known === event)) continue
    const didYouMean = nearestName(event, EVENT_NAMES)
    const advice = didYouMean === undefined ? { events: EVENT_NAMES } : { didYouMean }
    log.warn({ event, ...advice }, 'An add-on listens for an event that Dread never sends')
  }
}
