import { z } from 'zod'
import { OVERWORLD } from '../../core/space.js'
import { choice, dimensionId, group, number, range, schedule, timeZone, whole } from '../fields.js'
import { behaviourSettings } from './behaviours.js'
import { directorSettings } from './director.js'
import { downSettings, sharingSettings, wardSettings } from './together.js'

const WORLD_EDGE = 30_000_000
const share = number(0, 1)
const seconds = number(0, 604_800)
const coordinate = number(-WORLD_EDGE, WORLD_EDGE)

const safeZone = group({
  name: z.string().default('safe zone').describe('A label for your own use.'),
  dimension: dimensionId.default(OVERWORLD).describe('The dimension that it is in.'),
  x: coordinate.describe('Its centre, east to west.'),
  z: coordinate.describe('Its centre, north to south.'),
  radius: number(0, 2 * WORLD_EDGE).describe('Its radius in blocks. It covers every height.'),
})

const encounter = group({
  distance: range(number(2, 14), 3, 8).describe('How many blocks behind the player Dread arrives.'),
  firstBreathSeconds: seconds.default(1.5).describe('The silence between its arrival and its first breath.'),
  breathSeconds: number(1, 60).default(2.5).describe('The time between breaths.'),
  waitSeconds: seconds.default(4).describe('How long it waits for the player to turn before it creeps closer.'),
  creepSpeed: number(0, 8).default(0.8).describe('Blocks a second, before the player has seen it.'),
  lingerSeconds: seconds.default(3).describe('How long it stands at the back of a player who has not seen it.'),
  chaseSpeed: number(0, 8).default(4.8).describe('Blocks a second, once seen. Players walk at 4.3 and sprint at 5.6.'),
  chaseRampSeconds: seconds.default(2).describe('How long it takes to get from half its chase speed to all of it.'),
  viewAngle: number(20, 170)
    .default(120)
    .describe('The width in degrees of the view in which a player is watching it.'),
  stareDownSeconds: number(1, 600).default(8).describe('How long an unbroken stare takes to drive it off.'),
  tenseStare: z
    .boolean()
    .default(false)
    .describe('Whether a stare is filled with a heartbeat, cracking joints and a face that goes out, or is silent.'),
  maxSeconds: number(1, 600).default(45).describe('The longest that an encounter lasts.'),
  escapeDistance: number(15, 40).default(24).describe('How many blocks away a player has got away.'),
  hurtHearts: number(0, 100).default(4).describe('The most hearts that a catch takes, when it hurts.'),
  mayKill: z.boolean().default(false).describe('Whether a catch may take the last heart.'),
  torchRadius: whole(0, 12).default(8).describe('Torches within this many blocks of it burn blue; 0 turns that off.'),
  maxTorches: whole(0, 256).default(64).describe('The most torches that one encounter turns blue.'),
})

const drag = group({
  minutesBetween: number(0, 525_600).default(60).describe('The least real time between two drags of one player.'),
  steps: range(whole(4, 60), 12, 20).describe('How many tiles from the hub they wake, by the shortest walk.'),
})

const fakeOuts = group({
  glimpseShare: share.default(0.4).describe('The share of fake-outs that are a glimpse.'),
  signShare: share.default(0.5).describe('The share of the other fake-outs that are a sign, where one is in play.'),
  glimpseDistance: range(number(4, 16), 8, 15).describe('How many blocks away a glimpse stands.'),
  glimpseSeconds: number(0.25, 10).default(1).describe('How long a glimpse lasts.'),
})

const advancements = group({
  enabled: z.boolean().default(false).describe('Whether players earn them. They need the datapack.'),
  lair: z
    .boolean()
    .default(true)
    .describe('Whether beating Dread in its lair earns one even while `enabled` is false.'),
  delaySeconds: number(0, 600).default(10).describe('How long after an encounter its advancements are granted.'),
})

export const dreadSettings = group({
  baseChance: share.default(0.005).describe('The chance of a scare at each check, on day 0 with nothing mined.'),
  dayStep: number(0, 1000).default(0.5).describe('How many times `baseChance` each day adds.'),
  dayCap: whole(0, 1_000_000).default(20).describe('The day after which the chance stops rising.'),
  days: choice('world', 'played')
    .default('world')
    .describe("Which day counts: the world's, or each player's own 20-minute days online with the plugin."),
  miningBonus: share.default(0.001).describe('The chance added by each block mined since the last real spawn.'),
  depthStep: number(0, 100).default(0.1).describe('The share that each level of the Depths adds to the chance there.'),
  realSpawnShare: share.default(0.25).describe('The share of scares that are real. The rest are fake-outs.'),
  checkIntervalTicks: whole(1, 72_000).default(20).describe('Game ticks between checks.'),
  spawnCooldownSeconds: range(seconds, 30, 60).describe('The cooldown after a real spawn.'),
  fakeOutCooldownSeconds: range(seconds, 10, 20).describe('The cooldown after a fake-out.'),
  quietSeconds: seconds.default(30).describe('The quiet after an encounter ends.'),
  joinGraceSeconds: seconds.default(30).describe('How long a player is left alone after joining.'),
  idleSeconds: number(1, 604_800).default(300).describe('A player who neither turns nor mines for this long is idle.'),
  maxDreads: whole(0, 16).default(4).describe('The most Dreads on the server at once, glimpses included.'),
  body: choice('displays', 'mob')
    .default('displays')
    .describe('Its own body, from `world-data/body.json`, or a wither skeleton, which Bedrock players can see too.'),
  onCatch: choice('scare', 'hurt', 'drag', 'down')
    .default('hurt')
    .describe(
      'What a catch does: effects alone, damage too, a drag into the Depths, which needs the dungeons, or holding the victim down until a friend frees them.',
    ),
  hush: z
    .boolean()
    .default(false)
    .describe("Whether a player's music stops before Dread comes, and in some fake-outs."),
  resourcePack: z
    .boolean()
    .default(false)
    .describe('Whether the server offers the pack from `dread resource-pack`, so that its face and sounds are sent.'),
  excludedDimensions: z.array(dimensionId).default([]).describe('Dimensions in which nobody is haunted.'),
  safeZones: z.array(safeZone).default([]).describe('Circles in which nobody is haunted.'),
  hours: z
    .array(schedule)
    .default([])
    .describe('The haunting hours: every minute that one of these node-cron schedules matches. None means always.'),
  timeZone: timeZone.default('UTC').describe('The time zone of `hours`, such as `Europe/Berlin`.'),
  encounter: encounter.prefault({}).describe('How a real encounter plays.'),
  drag: drag.prefault({}).describe('How a drag plays. Someone who cannot be dragged is hurt instead.'),
  down: downSettings.prefault({}).describe('How a catch plays when `onCatch` is `down`.'),
  wards: wardSettings.prefault({}).describe('Soul campfires as a refuge.'),
  sharing: sharingSettings.prefault({}).describe('One Dread for a group, which works on whoever strays.'),
  fakeOuts: fakeOuts.prefault({}).describe('How fake-outs play. The sounds are in `world-data/scares.json`.'),
  director: directorSettings.prefault({}).describe("The pace and the order of each player's scares."),
  advancements: advancements.prefault({}).describe('Advancements that teach the answer to each behaviour survived.'),
  behaviours: behaviourSettings.prefault({}).describe('Settings for each behaviour and fake-out, by its id.'),
})
