import { expect } from 'vitest'
import { pointAt } from '../../dist/depths/play/layout.js'
import { addChest, addMonster, EMPTY, hubOf, isAt, wayTo } from '../depths/play/arranging.ts'
import { chatOf, reads, trigger } from '../live/chat.ts'
import { delverOf } from '../live/delver.ts'
import { isIn, withDungeons } from '../live/dungeon.ts'
import { test } from '../live/fixtures.ts'
import { until } from '../live/waiting.ts'
import { Walker } from '../vaults/play/walker.ts'

const BEDROCK = '.Bea'
const withBedrock = (folder) => ({ ...withDungeons(folder), floodgate: [BEDROCK] })

/** The number beside a label, in the newest line that has it or that starts with `row`. Only the plain text is read. */
function numberBeside(client, label, row = '') {
  const pattern = new RegExp(`^${row}.*\\[(\\d{1,3}): ${label}]`)
  return until(`a number for ${label}`, () =>
    chatOf(client)
      .flatMap((line) => pattern.exec(line)?.[1] ?? [])
      .at(-1),
  )
}

/** Types a choice in the way that the chat says to. */
async function choose(client, label, answer, row) {
  const number = await numberBeside(client, label, row)
  const [, command] = /type (\/.+) and then the number/.exec(await reads(client, /then the number/))
  return trigger(client, `${command} ${number}`, answer)
}

const labelsSeenBy = (client) =>
  Object.values(client.bot.entities).flatMap(({ name, metadata }) =>
    name === 'text_display' ? (metadata[23]?.value ?? []) : [],
  )

test.concurrent('a Bedrock player solves a vault by typing, with every thing in it labelled', async ({ openWorld }) => {
  const world = await openWorld(withBedrock)
  const bea = await world.join(BEDROCK, { x: 5, z: 20 })
  const walker = new Walker(bea)
  const plugin = await world.startPlugin()
  expect(bea.uuid).toMatch(/^00000000-0000-0000-/)
  await until('the dungeons to open', () => plugin.dungeons.offered().length > 0)
  await choose(bea, 'Choose', /Help]/)
  await choose(bea, 'Enter the Vaults', /Small maze]/)
  await choose(bea, 'First Steps', /Standard]/)
  await choose(bea, 'Standard', /Leave]/)
  await bea.hasGround()
  walker.origin = bea.position
  walker.origin.y = Math.round(walker.origin.y)
  const things = ['Key 1', 'Boulder', 'Treasure', 'Exit']
  await until('a label for each display', () => things.every((thing) => labelsSeenBy(bea).includes(thing)))

  bea.bot.chat(`/trigger dread set ${await numberBeside(bea, 'Wait')}`)
  await until('a turn to pass', () => walker.turn === 1)
  await walker.walk(
    ...'down down right up up right right right down right right right right up right down down'.split(' '),
  )
  await reads(bea, /You solved First Steps in 18 turns/)
  await until('them to be home', () => isIn(world, bea, 'minecraft:overworld'))
  expect(world.troubles()).toEqual([])
})

test.concurrent.for(['bot', 'rcon'])(
  'over %s, a Bedrock player loots, dies, is revived and leaves the Depths by typing',
  async (transport, { openWorld }) => {
    const world = await openWorld((folder) => ({ ...withBedrock(folder), transport }))
    const bea = delverOf(await world.join(BEDROCK, { x: 5, z: 20 }))
    const settings = { depths: { ...EMPTY, maze: { hubClearance: 3, chutes: 0 } } }
    const plugin = await world.startPlugin(settings, { depthsSeed: 'e2e17' })
    const rules = plugin.depths.simulation.world
    await until('the dungeons to open', () => plugin.dungeons.offered().length > 0)
    await choose(bea, 'Choose', /Help]/)
    await choose(bea, 'Enter the Depths', /Pack]/)
    await bea.arrivesAt(hubOf(1))

    const state = rules.core.players[bea.uuid]
    const way = wayTo(rules, state, ({ x, y }) => Math.max(Math.abs(x), Math.abs(y)) >= 4)
    const spot = way.at(-1)
    addChest(rules, spot, { gem: 3 })
    await bea.sprint([state, ...way].map((each) => pointAt(each)))
    await until('the rules to follow', () => isAt(spot)(state))
    await until('a sign on the chest', () => labelsSeenBy(bea).includes('Chest'))
    await choose(bea, 'Loot', /You take Gem x3/)
    await choose(bea, 'Pack', /Egg of Sanctuary.*Drop]/)
    await choose(bea, 'Drop', /You drop Egg of Sanctuary/, 'Egg of Sanctuary')

    addMonster(rules, spot, { attack: 500 })
    await reads(bea, /Killed by the Zombie/)
    await choose(bea, 'Revive', /You live again/)
    bea.bot.chat(`/trigger dread set ${await numberBeside(bea, 'Go home')}`)
    await until('them to be home', () => isIn(world, bea, 'minecraft:overworld'))
    expect(world.troubles()).toEqual([])
  },
)

test.concurrent('an admin who cannot click turns typed mode on, and it outlasts a restart', async ({ world }) => {
  const steve = await world.join('Steve')
  const admins = [steve.uuid]
  const first = await world.startPlugin({ admins })
  const [turnOn] = /\/trigger dread set \d+/.exec(await trigger(steve, '/trigger dread', /\[Admin]/))
  await trigger(steve, turnOn, /now has a number/)
  await trigger(steve, '/trigger dread', /then the number/)
  await choose(steve, 'Admin', /Reload]/)
  const pause = await numberBeside(steve, 'Pause 2 h')
  await choose(steve, 'Players', /Steve]/)
  await trigger(steve, `/trigger dread set ${pause}`, /paused for 2 h/)

  await first.stop()
  await world.startPlugin({ admins })
  await trigger(steve, '/trigger dread set 13', /\d: Steve]/)
  await trigger(steve, `/trigger dread set ${pause}`, /stands for nothing now/)
  await choose(steve, 'Clicked menus', /numbers are gone/)
  expect(await trigger(steve, '/trigger dread', /\[Admin]/)).not.toMatch(/\[\d|then the number/)
})
