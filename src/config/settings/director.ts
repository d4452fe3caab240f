import { z } from 'zod'
import { group, number, range, whole } from '../fields.js'

const share = number(0, 1)
const minutes = number(0, 10_080)
const hours = number(0, 10_000)

const acts = group({
  watchedHours: hours
    .default(1.25)
    .describe('The progress at which act 2 begins, unless a real scare needs it sooner.'),
  huntedHours: hours.default(6).describe('The progress at which act 3 begins.'),
  nightmareHours: hours.default(12.5).describe('The progress at which act 4 begins.'),
  minutesPerEncounter: minutes.default(10).describe('The progress that each real scare adds to the time played.'),
  hoursWithoutHunt: hours.default(3).describe('How long act 4 lasts for someone who cannot meet the hunt.'),
  peaceHours: hours.default(2).describe('The peace, in hours played, between the end of act 4 and act 2 again.'),
  lairPeaceHours: hours
    .default(24)
    .describe('The peace, in hours played, for beating Dread in its lair. It holds with the director off too.'),
}).superRefine((written, context) => {
  const pairs = [
    ['watchedHours', 'huntedHours'],
    ['huntedHours', 'nightmareHours'],
  ] as const
  for (const [earlier, later] of pairs) {
    if (written[earlier] <= written[later]) continue
    const message = `is ${written[earlier]}, which is after ${later}, ${written[later]}. Lower it or raise ${later}`
    context.addIssue({ code: 'custom', path: [earlier], message })
  }
})

const rhythm = group({
  openingMinutes: range(minutes, 2, 5).describe('The calm with which a story begins.'),
  buildUpMinutes: range(minutes, 2, 10).describe(
    'The calm after a fake-out: `max` at no tension, and `min` at its peak.',
  ),
  buildUpSpread: share.default(0.3).describe('The share by which chance makes that calm longer or shorter.'),
  tensionPerFakeOut: share
    .default(0.25)
    .describe('The tension that a fake-out adds. It peaks at 1, or at a real scare.'),
  restMinutes: range(minutes, 10, 14).describe('The rest after a peak.'),
  maxPerHour: whole(1, 360).default(8).describe('The most scares in any hour of play.'),
})

const moment = group({
  minMerits: whole(0, 4)
    .default(2)
    .describe('How many of alone, dark, deep and far from bed make a moment good for a real scare.'),
  darkLight: whole(0, 15).default(7).describe('The most light that counts as dark.'),
  bedDistance: number(0, 10_000).default(64).describe('How many blocks from their bed is far.'),
  lavaDistance: whole(0, 12)
    .default(3)
    .describe('A hit waits while lava is within this many blocks; 0 turns that off.'),
  waitSeconds: range(number(1, 3600), 40, 160).describe('How long a kept hit waits: `min`, then doubling up to `max`.'),
  patience: whole(0, 100).default(2).describe('How many times a real hit waits for a better moment or place.'),
  longestCalmMinutes: minutes.default(17).describe('This long after their last scare, a hit waits only for danger.'),
  firstScareMinutes: minutes.default(10).describe('The same for their first scare, from the start of their story.'),
  bedsideShare: share
    .default(0.3)
    .describe('The share of real hits near their bed at nightfall that wait for sleep, once they have met `bedside`.'),
  bedsideWaitMinutes: minutes.default(5).describe('How long after nightfall, or after the hit, it waits for that.'),
})

const choice = group({
  maxShare: share
    .default(1 / 3)
    .describe('A behaviour with more than this share of their real scares is a last resort.'),
  newFactor: number(1, 1000).default(6).describe('Multiplies the weight of what they have unlocked and not yet met.'),
  recentScares: whole(1, 50).default(5).describe('How many of their last scares count as recent.'),
  recentFactor: number(0.001, 1).default(0.2).describe('Multiplies the weight of a recent scare.'),
  habitFactor: number(0.001, 1).default(0.25).describe('Multiplies the weight of what a firm habit of theirs answers.'),
})

const habits = group({
  learningRate: share.default(0.35).describe("How far one encounter moves a habit's strength, which runs from 0 to 1."),
  threshold: number(0.01, 1).default(0.5).describe('The strength from which status shows a habit.'),
  turnSeconds: number(0.25, 60).default(4).describe('Facing it this soon after it arrives is turning quickly.'),
  stareSeconds: number(0.25, 60).default(3).describe('Watching it for this long is staring.'),
  runBlocks: number(1, 40).default(8).describe('Getting this much further from where they saw it is running.'),
  hideSeconds: number(0.25, 60)
    .default(3)
    .describe('Sneaking, or keeping still out of its sight, this long is hiding.'),
})

export const directorSettings = group({
  enabled: z.boolean().default(false).describe("Whether the director tells each player's story, with every behaviour."),
  acts: acts
    .prefault({})
    .describe('When a story moves on. Its progress is the time played, plus some for each encounter.'),
  rhythm: rhythm.prefault({}).describe('When a player is not rolled. Every time here is time that they have played.'),
  moment: moment.prefault({}).describe('When a hit is kept for later. It keeps its kind, and no other is rolled.'),
  choice: choice.prefault({}).describe('What a hit becomes.'),
  habits: habits.prefault({}).describe('What the director learns from each encounter.'),
})
