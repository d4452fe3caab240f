import { z } from 'zod'
import { group, number, text } from '../fields.js'
import { guessOrChoices } from '../suggestions.js'
import { eventChoiceFields, hasFact, refuseIdleFilters, type ChosenEvent } from './event-choice.js'

/** What is left of the 256 characters of a command, once Dread has said whom it runs as. It holds on both transports. */
export const MAX_EVENT_COMMAND_LENGTH = 140

/** Braces round one word are neither JSON nor NBT, so no command needs them for itself. */
export const PLACEHOLDER = /\{([a-z]+)\}/gi

/** The placeholders, and the most characters that each stands for. */
export const PLACEHOLDER_LENGTHS: ReadonlyMap<string, number> = new Map(
  Object.entries({ player: 17, uuid: 36, behaviour: 32, reason: 18, dungeon: 6, level: 4, creature: 32, vault: 32 }),
)

const commandLine = z
  .string()
  .trim()
  .overwrite((line) => line.replace(/^\/\s*/, ''))
  .min(1)
  .refine((line) => !/[\p{Cc}\p{Cs}§]/u.test(line), {
    error: 'holds a line break, a control character or §, which a server does not take. Write one plain command',
  })

const eventCommand = group({
  name: text(/^[\w-]{1,40}$/, 'up to 40 letters, digits, - or _, such as "hunt-prize"').describe(
    'What the log calls it. Cooldowns are kept under it.',
  ),
  ...eventChoiceFields,
  run: z.array(commandLine).min(1).max(20).describe('The commands, run in order as the player and at their place.'),
  cooldownMinutes: number(0, 525_600).default(0).describe('The least real time between two runs for one player.'),
  once: z.boolean().default(false).describe('Whether it runs only once for each player, ever.'),
  wait: z
    .boolean()
    .default(true)
    .describe('Whether it waits until the player is online, alive and out of the dungeons, as a prize should.'),
})
  .superRefine(refuseIdleFilters)
  .superRefine(({ events, run }, context) => {
    run.forEach((line, index) => {
      const message = placeholderFault(line, events) ?? lengthFault(line)
      if (message) context.addIssue({ code: 'custom', path: ['run', index], message })
    })
  })

export const eventCommandsSettings = z
  .array(eventCommand)
  .max(100)
  .superRefine((entries, context) => {
    entries.forEach(({ name }, index) => {
      if (entries.findIndex((each) => each.name === name) === index) return
      context.addIssue({ code: 'custom', path: [index, 'name'], message: 'is taken already. Give each its own' })
    })
  })
export type EventCommand = z.output<typeof eventCommand>

function placeholderFault(line: string, events: readonly ChosenEvent[]): string | undefined {
  for (const [written, name = ''] of line.slice(0, 1000).matchAll(PLACEHOLDER)) {
    if (!PLACEHOLDER_LENGTHS.has(name)) {
      const advice = guessOrChoices(name, [...PLACEHOLDER_LENGTHS.keys()])
      return `has ${written.slice(0, 40)}, which is not a placeholder. ${advice}`
    }
    const lacking = events.find((event) => name !== 'player' && name !== 'uuid' && !hasFact(event, name))
    if (lacking) return `has ${written}, which the event ${lacking} does not fill in. Remove one of them`
  }
  return undefined
}

function lengthFault(line: string): string | undefined {
  const { length } = line.replace(PLACEHOLDER, (_, name: string) => 'x'.repeat(PLACEHOLDER_LENGTHS.get(name) ?? 0))
  if (length <= MAX_EVENT_COMMAND_LENGTH) return undefined
  return `can be ${length} characters long, and the most is ${MAX_EVENT_COMMAND_LENGTH}. Shorten it, or call a function of your own datapack`
}
