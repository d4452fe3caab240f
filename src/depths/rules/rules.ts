// Every number of the Depths. Distances are in tiles, in a straight line unless they are called steps.
import { z } from 'zod'

type Figure = z.ZodDefault<z.ZodNumber>

const DAY_MS = 86_400_000

function number(value: number, min: number, max: number, description: string): Figure {
  return z.number().min(min).max(max).default(value).describe(description)
}

function whole(value: number, min: number, max: number, description: string): Figure {
  return z.number().min(min).max(max).int().default(value).describe(description)
}

const chance = (value: number, description: string): Figure => number(value, 0, 1, description)
const span = (valueMs: number, description: string): Figure => whole(valueMs, 0, DAY_MS, description)
const period = (valueMs: number, description: string): Figure => whole(valueMs, 250, DAY_MS, description)

function range(
  [min, max]: readonly [number, number],
  [least, most]: readonly [number, number],
  description: string,
): z.ZodPrefault<z.ZodObject<{ min: Figure; max: Figure }, z.core.$strict>> {
  return z
    .strictObject({ min: whole(min, least, most, 'The least.'), max: whole(max, least, most, 'The most.') })
    .refine((ends) => ends.min <= ends.max, { path: ['min'], error: 'is above max. Lower min or raise max' })
    .prefault({})
    .describe(description)
}

export const mazeRulesSchema = z.strictObject({
  levels: whole(50, 50, 52, "How many levels there are. No more fit in a Minecraft world's height."),
  rooms: whole(12, 0, 30, 'The most rooms in a chunk of 32 by 32 tiles.'),
  roomSize: range([2, 4], [2, 6], "A room's width and length."),
  straightChance: chance(0.5, 'The chance that a corridor goes straight on.'),
  loopChance: chance(0.12, 'The chance that a wall between corridors is left out, which makes a loop.'),
  doorChance: chance(0.6, 'The chance that a way into a room has a door.'),
  shortcuts: whole(20, 0, 100, 'The most shortcut doors in a chunk. Only these are ever locked.'),
  crossings: whole(5, 1, 16, 'The most openings between two chunks.'),
  ladders: whole(4, 1, 16, 'The ladders down from a chunk.'),
  chutes: whole(3, 0, 16, 'The chutes in a chunk.'),
  chuteLevels: range([1, 3], [1, 3], 'How far a chute drops.'),
  hubClearance: whole(5, 3, 10, 'No ladder, chute, chest, trap or monster appears this near to a hub.'),
})

const pace = z.strictObject({
  tickRateHz: whole(4, 1, 20, 'World ticks a second.'),
  moveCooldownMs: span(500, "The least time between a player's moves."),
  turnCooldownMs: span(150, "The least time between a player's turns."),
  blowCooldownMs: span(800, "The least time between a player's blows."),
  actionsPerSecond: whole(10, 1, 100, 'The actions that a player can keep up.'),
  actionBurst: whole(30, 1, 200, 'The actions that a player can take at once, as after lag.'),
})

const regions = z.strictObject({
  activeRadius: whole(24, 8, 48, 'Only what is this near to a player, on their level, is simulated.'),
  despawnRadius: whole(18, 4, 48, 'Monsters and traps stay while a player is this near, by ladders and chutes too.'),
  sightRadius: whole(8, 2, 16, 'How far a player sees.'),
})

const population = z.strictObject({
  base: whole(6, 0, 100, "A level's target number of monsters, before its players are counted."),
  perPlayer: whole(4, 0, 20, 'What each player on a level adds to its target.'),
  maxFactor: number(1.5, 1, 3, 'The most monsters on a level, as a multiple of its target, rounded up.'),
  checkMs: period(2000, 'How often a monster may spawn for each player.'),
  surplusChance: chance(0.15, 'The chance that a check goes ahead once the target is met.'),
  densityCap: whole(3, 1, 20, 'Nothing spawns where this many monsters are within `densityRadius`.'),
  densityRadius: whole(6, 1, 24, 'The radius in which `densityCap` is counted.'),
  spawnSteps: range([8, 30], [1, 100], 'How long a walk from a player a monster or trap appears.'),
  spawnClearance: whole(3, 1, 12, 'No monster, trap or lock appears this near to a player, even out of sight.'),
  despawnMs: span(180_000, 'How long a monster lasts with nobody near.'),
  keyDespawnMs: span(300_000, 'How long a key-monster lasts with nobody near.'),
})

const monsters = z.strictObject({
  healthGrowth: number(1.1, 1, 1.25, "What each level multiplies a monster's health by."),
  attackGrowth: number(1.15, 1, 1.25, "What each level multiplies a monster's attack by."),
  blowMs: period(1000, "The least time between a monster's blows."),
  telegraphMs: span(1250, 'How long a blow is shown before it lands, in which a player can step out of its way.'),
  shotRange: whole(5, 2, 16, 'How far a monster shoots.'),
  callRadius: whole(8, 1, 24, "How far a monster's call, or the rattle of loose bones, brings others."),
  ambushFactor: number(2, 1, 10, "What an ambush multiplies its first blow's damage by."),
  windUpMs: span(250, 'The time from a step, a blow or taking notice, to the start of its next blow.'),
  noticeRadius: whole(6, 1, 16, 'An aggressive monster goes for a player that it sees this near.'),
  pursuitMs: span(6000, 'How long it hunts a player that it cannot see.'),
  pursuitSteps: whole(12, 1, 32, 'It gives up on a player who is a longer walk away than this.'),
  homeRadius: whole(8, 1, 24, 'How far it roams from where it spawned.'),
  homingSteps: whole(30, 1, 64, 'When home is a longer walk away than this, it settles where it is.'),
  roamStepMs: period(2000, 'The time that a roaming step takes.'),
  traverseChance: chance(0.2, 'The chance that a roaming monster takes a ladder or chute that it stands on.'),
  leashLevels: whole(2, 0, 10, 'The most levels that it strays from the one where it spawned.'),
})

const guardians = z.strictObject({
  hallRadius: whole(4, 2, 8, 'How far a guardian goes from the middle of its hall.'),
  mendMs: span(8000, 'A guardian is whole again once all who fought it have been out of its hall for this long.'),
  healthPerFighter: number(0.6, 0, 10, 'The share of its health that it gains for each fighter after the first.'),
  blowsToWin: whole(
    10,
    1,
    100,
    'The blows that each player must land to beat it. It lasts for twice as many from each.',
  ),
  furyFactor: number(1.25, 1, 10, 'What its attack is multiplied by once it has lost half its health.'),
  lootRolls: whole(6, 0, 20, 'Rolls on the chest table for each player who beats it.'),
})

const blessings = z.strictObject({
  growth: number(1.035, 1, 1.25, "What each rank of Might multiplies a player's blow by, and of Grit divides harm by."),
  price: whole(10, 1, 100_000, "The banked treasure that a blessing's first rank costs."),
  pricePerRank: whole(5, 0, 100_000, 'What each rank adds to the price of the next.'),
})

const locks = z.strictObject({
  keyChance: chance(0.2, 'The chance that a new monster holds the key to a door or chest near it.'),
  keySteps: whole(8, 1, 24, 'The longest walk from where a key-monster spawns to its lock.'),
  keyHealthFactor: number(1.5, 1, 10, "What a key-monster's health is multiplied by."),
  keyLootRolls: whole(1, 0, 10, 'Rolls on the chest table for killing a key-monster.'),
})

const skills = z.strictObject({
  start: whole(10, 0, 1000, "A new player's lockpicking and detection."),
  practice: whole(1, 0, 100, 'What a skill gains from each lock picked or hazard found.'),
  difficultyPerLevel: whole(4, 0, 100, 'What each level adds to the skill that a lock, trap or chute asks for.'),
  difficulty: range([0, 12], [0, 1000], 'The part of that skill that is rolled.'),
  detectionRadius: whole(2, 1, 8, 'How near a player must be to find a trap or chute.'),
})

const chests = z.strictObject({
  quota: whole(8, 0, 64, 'The most chests in a chunk, opened ones included.'),
  checkMs: period(300_000, 'How often an active chunk is checked for new chests.'),
  perCheck: range([1, 3], [1, 64], 'The chests that a check adds, within the quota.'),
  lootRolls: range([2, 4], [1, 20], "Rolls on the loot table for a chest's contents."),
  trappedChance: chance(0.15, 'The chance that a chest on level 1 explodes or poisons.'),
  trappedPerLevel: number(0.05, 0, 10, 'The share of that chance which each deeper level adds to it.'),
  expiryMs: span(1_800_000, 'How long an opened chest, or a pile of dropped items, lasts.'),
})

const hazards = z.strictObject({
  trapCheckMs: period(60_000, 'How often a trap may appear for each player.'),
  trapChance: chance(0.5, 'The chance that it does.'),
  trapQuota: whole(2, 0, 64, 'The most traps in a chunk.'),
  trapDamage: whole(12, 0, 1000, 'What spikes or an exploding chest deal on level 1.'),
  fallDamage: whole(6, 0, 1000, 'What a fall deals for each level fallen, from level 1.'),
  poisonDamage: whole(1, 0, 1000, 'What poison deals each second on level 1.'),
  damagePerLevel: number(0.1, 0, 10, 'The share by which each level adds to those three. Armour does not help.'),
  lingerMs: period(1500, "How long a player can stand on a region's hazard before it takes hold."),
  emberDamage: whole(3, 0, 1000, 'What embers deal to one who lingers, before each level adds its share.'),
  safeJumpLevels: whole(2, 0, 3, 'The levels that a player can jump down a known chute unharmed.'),
})

const statuses = z.strictObject({
  poisonedMs: span(8000, 'How long poison lasts.'),
  stunnedMs: span(1000, 'How long a player is stunned, and can do nothing.'),
  immobilisedMs: span(2000, 'How long a player is held in place.'),
  cursedMs: span(300_000, 'How long a curse lasts. The Egg does not clear it.'),
  curseFactor: number(1.25, 1, 10, 'What a curse multiplies all harm by.'),
  potionTickMs: span(1000, "How long each of a potion's ticks lasts."),
})

const players = z.strictObject({
  health: whole(100, 1, 10_000, 'Full health.'),
  attack: whole(10, 1, 10_000, 'What a bare-handed blow deals. Gear adds to it.'),
  combatMs: span(5000, 'How long a player is in combat after a blow either way.'),
  healingMs: period(5000, 'The time in which a player out of combat regains one point of health.'),
  hubHealing: whole(10, 0, 10_000, 'The health regained each second in a hub.'),
  packSize: whole(27, 9, 54, 'The different things that a player can carry.'),
  gradeGrowth: number(
    1.06,
    1,
    1.25,
    "What each grade multiplies a weapon's damage, or a full set of armour's cover, by.",
  ),
  gradeBonus: range([0, 2], [0, 20], 'The grade of gear found on level 1. Each level adds one.'),
  partySize: whole(6, 2, 20, 'The most players in a party.'),
  invitationMs: span(60_000, 'How long an invitation to a party stands.'),
})

const egg = z.strictObject({
  calmMs: span(10_000, 'The Egg cannot be used this soon after being attacked.'),
  channelMs: range([3000, 5000], [0, 60_000], 'How long it takes to work.'),
})

const corpses = z.strictObject({
  ownerMs: span(300_000, "How long a corpse chest is its owner's alone."),
  partyMs: span(300_000, "How long after that it is their party's alone, if they died in one."),
  bonesMs: whole(DAY_MS, 1000, 7 * DAY_MS, 'How long the bones left by a death last before they crumble.'),
  pricePerLevel: whole(5, 0, 10_000, 'The banked treasure that a paid resurrection costs, times the level.'),
  treasureShare: chance(0.5, "The share of the worth of a corpse's treasure that is added to that price."),
  relapseMs: span(300_000, 'Each death this soon after the last wakes a player further up.'),
})

export const depthsRulesSchema = z.strictObject({
  maze: mazeRulesSchema.prefault({}).describe('The shape of the maze. A world keeps the values that it was made with.'),
  pace: pace.prefault({}).describe('Ticks, cooldowns and rate limits.'),
  regions: regions.prefault({}).describe('What counts as near a player.'),
  population: population.prefault({}).describe('When monsters come and go.'),
  monsters: monsters.prefault({}).describe('How monsters fight and roam.'),
  guardians: guardians.prefault({}).describe('The guardians, who hold the way down from each region.'),
  blessings: blessings.prefault({}).describe('Might and Grit, which every altar sells.'),
  locks: locks.prefault({}).describe('Key-locks and their monsters.'),
  skills: skills.prefault({}).describe('Lockpicking and detection.'),
  chests: chests.prefault({}).describe('Loot chests.'),
  hazards: hazards.prefault({}).describe('Traps, falls and poison.'),
  statuses: statuses.prefault({}).describe('Afflictions and potions.'),
  players: players.prefault({}).describe('Health, gear and parties.'),
  egg: egg.prefault({}).describe('The Egg of Sanctuary.'),
  corpses: corpses.prefault({}).describe('Corpse chests, bones and revival at the altar.'),
})

export type DepthsRules = z.output<typeof depthsRulesSchema>

/** The defaults, but for the values given. */
export function depthsRules(written: z.input<typeof depthsRulesSchema> = {}): DepthsRules {
  return depthsRulesSchema.parse(written)
}
