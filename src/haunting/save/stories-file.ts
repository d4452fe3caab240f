import { z } from 'zod'
import type { SavedState } from '../../ports/saved-state.js'
import { checkedJson, decodeDocument, encodeLines, MAX_JSON_BYTES } from '../../storage/json-document.js'
import type { SavedFile } from '../../storage/store/saved-file.js'
import { freshStory, type Story } from '../rules/director/story.js'
import { CHOICE_REASONS, WAIT_REASONS } from '../rules/director/terms.js'

const count = z.int('not a whole number from 0 up').min(0)
const span = z.number().min(0)
const strength = z.number().min(0).max(1)
const countsById = z.record(z.string(), count)

/** This part of an entry changes between any two saves, and the rest only a few times an hour. */
const clock = z.object({ uuid: z.string(), playedTicks: span, progressTicks: span })
const rest = z.object({
  isPastAct1: z.boolean(),
  tension: strength,
  hold: z.enum(['build-up', 'rest', 'peace', 'awaiting-moment', 'awaiting-sleep']),
  holdEndTick: span,
  limitEndTick: span,
  kept: z.object({ kind: z.enum(['spawn', 'fakeOut']), reason: z.enum(WAIT_REASONS), waits: count }).optional(),
  scareTicks: z.array(span),
  recentIds: z.array(z.string()),
  lastScare: z.object({ id: z.string(), real: z.boolean(), reasons: z.array(z.enum(CHOICE_REASONS)) }).optional(),
  lastRealId: z.string().optional(),
  realCount: count,
  timesMet: countsById,
  timesUnnoticed: countsById,
  habits: z.object({ turns: strength, stares: strength, runs: strength, hides: strength }),
})
const entry = clock.extend(rest.shape)
type Entry = z.output<typeof entry>
const nameless = entry.omit({ uuid: true })

const REST_KEYS = rest.keyof().options
/** Encoding every story afresh would nearly double the time of a save. */
const lastEncoded = new WeakMap<Story, { readonly story: Story; readonly json: string }>()

const FORMAT = {
  format: 'dread stories',
  formatVersion: 1,
  head: z.object({}),
  entry,
  keyOf: ({ uuid }: Entry) => uuid,
}

/** There is no such file until the director has begun a story. */
export const storiesFile: SavedFile<SavedState, Map<string, Story>> = {
  name: 'state/stories.json',
  maxBytes: MAX_JSON_BYTES,
  isBackedUp: true,
  isOptional: true,
  restored: 'always',
  lossIfDamaged: "Each player's story goes back to where it was at that backup.",
  decode: (bytes) => new Map(decodeDocument(FORMAT, bytes).entries.map(({ uuid, ...saved }) => [uuid, storyOf(saved)])),
  load(state, found) {
    if (found) state.stories = found
    // No story depends on another, so each is read only when its turn comes.
    return () => state.stories && encodeLines(FORMAT, {}, [...state.stories], lineOf)
  },
}

/** One story by itself, as the backends of a network pass it on. */
export function storyToJson(story: Story): string {
  return checkedJson(nameless, plainOf(story), 'story')
}

/** Undefined if it is not what `storyToJson` gives. */
export function storyFromJson(json: string): Story | undefined {
  try {
    return storyOf(nameless.parse(JSON.parse(json)))
  } catch {
    return undefined
  }
}

function plainOf(story: Story): object {
  const timesMet = Object.fromEntries(story.timesMet)
  const timesUnnoticed = Object.fromEntries(story.timesUnnoticed)
  return { ...story, timesMet, timesUnnoticed }
}

function storyOf({ timesMet, timesUnnoticed, ...plain }: Omit<Entry, 'uuid'>): Story {
  const counts = {
    timesMet: new Map(Object.entries(timesMet)),
    timesUnnoticed: new Map(Object.entries(timesUnnoticed)),
  }
  // V8 gives each spread copy a shape of its own, which would slow every check.
  return Object.assign(freshStory(0), plain, counts)
}

function lineOf([uuid, story]: [string, Story]): string {
  const { playedTicks, progressTicks } = story
  const opening = checkedJson(clock, { uuid, playedTicks, progressTicks }, uuid)
  return `${opening.slice(0, -1)},${restOf(uuid, story).slice(1)}`
}

function restOf(uuid: string, story: Story): string {
  const last = lastEncoded.get(story)
  if (last && REST_KEYS.every((key) => last.story[key] === story[key])) return last.json
  const json = checkedJson(rest, plainOf(story), uuid)
  lastEncoded.set(story, { story: { ...story }, json })
  return json
}
