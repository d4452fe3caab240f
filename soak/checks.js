// What must be true at the end of either soak.
import { distance, OVERWORLD } from '../dist/core/space.js'
import { CAMPAIGN_BEHAVIOURS } from '../dist/haunting/behaviours/index.js'
import { REWARD } from './content.js'

const MIB = 2 ** 20
const MOST_GROWTH = 0.05

const ACTIVITY = {
  blocks: 'Blocks dug',
  spawns: 'Real spawns',
  fakeOuts: 'Fake-outs',
  torches: 'Torches turned blue',
  drags: 'Drags',
  visits: 'Dungeon visits',
  monsters: 'Monsters killed',
  loots: 'Containers looted',
  bankings: 'Bankings',
  rewards: 'Rewards bought',
  itemsDropped: 'Real items dropped in a dungeon',
  vaults: 'Vaults solved',
  doors: 'Of those, behind a door',
  dailies: 'Of those, the daily vault',
  ranked: 'Of those, ranked',
  practice: 'Of those, practice',
  hints: 'Hints given',
  undos: 'Steps undone',
  wares: 'Wares bought',
  blessings: 'Blessings bought',
  guardians: 'Guardians beaten',
  shortcuts: 'Shortcuts taken past one',
  rescuers: 'Friends who went down after one',
  rescues: 'Friends brought out',
  lairWins: 'Wins in the lair',
  killsAtGuardian: 'Kills as a guardian was falling',
  killsAtLair: "Kills at the lair's last seconds",
  killsAtRescue: 'Kills during a rescue',
  killsAtStars: "Kills at a vault's last steps",
  kills: 'Kills of the plugin',
  leftovers: 'Figures and torches that kills left',
  cuts: 'Cuts of its connection',
  drops: 'Players dropped',
  jumps: 'Jumps of its clock, each then saved',
}

const sum = (list, valueOf) => list.reduce((total, each) => total + valueOf(each), 0)
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1]
const placeText = ({ dimension, position: { x, y, z } }) =>
  `${dimension} ${[x, y, z].map((n) => n.toFixed(1)).join(' ')}`

/** Rows of `{ what, seen, faults }`. A row with no faults has passed. */
export function checksOf({
  ledger,
  players,
  entities,
  torches,
  fittings,
  weights,
  errors,
  moreChecks = [],
  least: { variety, ...least },
}) {
  const accounts = players.map((player) => ({ ...player, ...ledger.accountOf(player.uuid) }))
  const tally = {
    ...ledger.tally,
    blocks: sum(accounts, ({ dug }) => dug),
    rewards: sum(accounts, ({ bought }) => bought),
  }
  return [
    blocks(accounts),
    items(accounts),
    prizes(accounts, ledger.unpaid),
    ...moreChecks,
    homecoming(accounts),
    {
      what: 'No entity is left',
      seen: `${entities.length} left`,
      faults: entities.map((entity) => `${entity.type} at ${placeText(entity)}`),
    },
    {
      what: 'No blue torch is left',
      seen: `${torches.length} torches looked at`,
      faults: torches
        .filter(({ block }) => block.startsWith('soul_'))
        .map(({ block, place }) => `${block} at ${place}`),
    },
    {
      what: 'Every torch is lit and every door shut',
      seen: `${fittings.length} looked at`,
      faults: fittings
        .filter(({ block, isRight }) => !isRight(block))
        .map(({ block, cell }) => `${block} at ${Object.values(cell).join(' ')}`),
    },
    scares(ledger.scares, variety),
    memory(weights),
    { what: 'No error, crash or server fault', seen: `${errors.length} seen`, faults: errors },
    ...Object.entries(least).map(([key, count]) => ({
      what: ACTIVITY[key],
      seen: `${tally[key] ?? 0}, of at least ${count}`,
      faults: (tally[key] ?? 0) >= count ? [] : ['Too few for the checks above to mean much'],
    })),
  ]
}

/** `share` is how many of the behaviours and signs must have played. */
function scares(played, share) {
  const ids = ['stalker', ...CAMPAIGN_BEHAVIOURS.map(({ id }) => id)]
  const missing = ids.filter((id) => !played[id])
  return {
    what: 'The behaviours and signs have played',
    seen: ids.flatMap((id) => (played[id] ? `${id} ${played[id]}` : [])).join(', '),
    faults: ids.length - missing.length >= share * ids.length ? [] : [`Never played: ${missing.join(', ')}`],
  }
}

function blocks(accounts) {
  const countedOf = ({ cleared, blocksMined }) => cleared + blocksMined
  const [counted, dug, mayLose] = [countedOf, (it) => it.dug, (it) => it.mayLose].map((of) => sum(accounts, of))
  return {
    what: 'Blocks counted match blocks dug',
    seen: `${counted} of ${dug}; the kills may lose ${mayLose}`,
    faults: accounts
      .filter((each) => countedOf(each) > each.dug || countedOf(each) < each.dug - each.mayLose)
      .map((each) => `${each.name}: ${countedOf(each)} counted, ${each.dug} dug, ${each.mayLose} may be lost`),
  }
}

function items(accounts) {
  const faults = accounts.flatMap(({ name, held, owned, bought }) => {
    const due = { ...owned, [REWARD.item]: bought * REWARD.count }
    return Object.keys({ ...due, ...held })
      .filter((item) => (held[item] ?? 0) !== (due[item] ?? 0))
      .map((item) => `${name} has ${held[item] ?? 0} ${item}, and should have ${due[item] ?? 0}`)
  })
  const held = sum(accounts, (each) => sum(Object.values(each.held), Number))
  return { what: 'No real item is doubled or lost', seen: `${held} held`, faults }
}

function prizes(accounts, unpaid) {
  const faults = accounts.flatMap(({ name, uuid, prizes, emptiedDoors }) => {
    const won = prizes.map(({ door }) => door)
    return [
      ...won.filter((door, index) => won.indexOf(door) < index).map((door) => `${name} was paid again at ${door}`),
      ...won.filter((door) => !emptiedDoors.includes(door)).map((door) => `${name}'s prize at ${door} is not saved`),
      ...unpaid.filter((each) => each.uuid === uuid).map(({ door }) => `${name} was not paid at ${door}`),
    ]
  })
  return { what: 'Each door pays each player once', seen: `${sum(accounts, (it) => it.prizes.length)} prizes`, faults }
}

function homecoming(accounts) {
  const faults = accounts.flatMap(({ name, place, gameMode, home, isTraveller, wrongReturns }) => [
    ...(place.dimension === OVERWORLD && distance(place.position, home.position) < 0.01
      ? []
      : [`${name} is at ${placeText(place)}, and left from ${placeText({ ...home, dimension: OVERWORLD })}`]),
    ...(gameMode === home.gameMode ? [] : [`${name} is in ${gameMode}, and was in ${home.gameMode}`]),
    ...(isTraveller ? [`${name} is still saved as a traveller`] : []),
    ...wrongReturns.map((position) => `${name} once came home to ${placeText({ dimension: OVERWORLD, position })}`),
  ])
  return { what: 'Nobody is stranded', seen: `${accounts.length} players looked at`, faults }
}

function memory(weights) {
  const what = 'Memory is flat'
  const third = Math.floor(weights.length / 3)
  if (third < 3) return { what, seen: `${weights.length} weighings`, faults: ['Too few to show a trend'] }
  const [early, late] = [median(weights.slice(0, third)), median(weights.slice(-third))]
  const growth = late / early - 1
  const inMib = (bytes) => (bytes / MIB).toFixed(1)
  return {
    what,
    seen: `${inMib(early)} to ${inMib(late)} MiB live, ${(100 * growth).toFixed(1)}%, of at most ${100 * MOST_GROWTH}%`,
    faults: growth <= MOST_GROWTH ? [] : [`In MiB: ${weights.map(inMib).join(' ')}`],
  }
}
