import fs from 'node:fs'
import path from 'node:path'
import { expect } from 'vitest'
import { act } from '../../dist/depths/rules/index.js'
import { pointAt, pointOn } from '../../dist/depths/play/layout.js'
import { chatOf, click, reads, trigger } from '../live/chat.ts'
import { delverOf } from '../live/delver.ts'
import { DEPTHS, isIn, press, touch, withDungeons } from '../live/dungeon.ts'
import { test } from '../live/fixtures.ts'
import { until } from '../live/waiting.ts'
import {
  addChest,
  addLock,
  addMonster,
  connectorNear,
  doorNear,
  EMPTY,
  hubOf,
  isAt,
  spotOf,
  wayTo,
} from '../depths/play/arranging.ts'

/** A maze with a door and a ladder a few steps from the hub. */
const SEED = 'e2e17'
const SETTINGS = { depths: { ...EMPTY, maze: { hubClearance: 3, ladders: 16, shortcuts: 100, chutes: 0 } } }
const ALTAR = [0, 0, -2]

async function joinWithThings(world, name, x) {
  const client = delverOf(await world.join(name, { x, z: 7 }))
  for (const item of ['diamond_sword 1', 'torch 40']) await world.run(`give ${name} ${item}`)
  await until('their things', () => client.bot.inventory.items().length === 2)
  return client
}

const lifeOf = ({ bot, position }) => ({
  position,
  gameMode: bot.game.gameMode,
  items: bot.inventory.items().map(({ slot, name, count }) => `${slot}: ${count} ${name}`),
})

async function enter(client) {
  await trigger(client, '/trigger dread', /Enter the Depths/)
  await click(client, 'Enter the Depths', /Light the way back/)
  await client.arrivesAt(hubOf(1))
}

/** Presses a button and waits for the answer. */
async function ask(client, label, answer) {
  const from = client.messages.length
  await press(client, label)
  await reads(client, answer, from)
}

async function goHome(client, level, life) {
  await touch(client, pointAt(hubOf(level), ALTAR), 'use')
  await press(client, 'Go home')
  await expect.poll(() => lifeOf(client), { timeout: 30_000 }).toEqual(life)
  await until('the bar to go', () => client.health() === undefined)
}

test(
  'two players delve together, die, recover and go home as they were',
  { timeout: 240_000 },
  async ({ openWorld }) => {
    const world = await openWorld(withDungeons)
    const both = [await joinWithThings(world, 'Alex', 3), await joinWithThings(world, 'Bea', -20)]
    const [alex, bea] = both
    const lives = both.map(lifeOf)
    const rules = (await world.startPlugin(SETTINGS, { depthsSeed: SEED })).depths.simulation.world
    const goTo = async (client, tile) => {
      const state = rules.core.players[client.uuid]
      await client.sprint([state, ...wayTo(rules, state, isAt(tile))].map((spot) => pointAt(spot)))
      await until(`the rules to follow ${client.name}`, () => isAt(tile)(state))
    }

    await Promise.all(both.map(enter))
    await until(
      'the gauges',
      () => alex.health() === 'Health 100/100' && /^Level 1 \| In the hub/.test(alex.screen.actionBar),
    )
    await ask(alex, 'Party', /\[Invite\]/)
    await press(alex, 'Invite')
    await ask(bea, 'Accept', /You are in a party with Alex/)
    await reads(alex, /Bea joins your party/)

    const { door, before, beyond } = doorNear(rules, hubOf(1))
    addLock(rules, door, { kind: 'door', side: door.side }, addMonster(rules, before))
    addChest(rules, beyond, { gem: 3 })
    const { x, y, z } = pointOn(door)
    const timesMoved = both.map(({ screen }) => screen.timesMoved)
    await Promise.all(both.map((client) => goTo(client, before)))
    await until('bars in the door', () => bea.blockAt(x, y, z) === 'iron_bars')
    await touch(bea, pointOn(door), 'use')
    await reads(bea, /needs lockpicking 99, and you have 10.*glowing Zombie/)
    await until('the keeper to glow', () => alex.sees('husk')[0]?.metadata[0] & 0x40)
    await until('the keeper to die', async () => {
      const [keeper] = alex.sees('husk')
      const hitbox =
        keeper && alex.sees('interaction').find(({ position }) => position.distanceTo(keeper.position) < 0.1)
      if (hitbox) alex.bot.attack(hitbox)
      await alex.bot.waitForTicks(10)
      return chatOf(alex).includes('The door is unlocked.')
    })
    await until('the door to open', () => both.every((client) => client.blockAt(x, y, z) === 'air'))
    expect(alex.heard('entity.player.attack.strong')).not.toEqual([])
    expect(bea.heard('block.iron_door.open')).toHaveLength(1)

    await Promise.all(both.map((client) => goTo(client, beyond)))
    await touch(bea, pointAt(beyond, [-1, 0, -1]), 'use')
    await reads(bea, /You take Gem x3/)

    const ladder = connectorNear(rules, beyond, 'ladder')
    const foot = { ...spotOf(ladder), level: 2 }
    await Promise.all(both.map((client) => goTo(client, ladder)))
    expect(both.map(({ screen }) => screen.timesMoved)).toEqual(timesMoved)
    await touch(alex, pointAt(ladder, [1, 0, -1]), 'use')
    await press(bea, 'Climb')
    await Promise.all(both.map((client) => client.arrivesAt(foot)))
    await until('the new level', () => /^Level 2/.test(bea.screen.actionBar))

    // As if they had been to this level's hub, so that they wake there.
    for (const { uuid } of both) rules.core.players[uuid].lastHubLevel = 2
    // Bea puts her Egg down, and so is the one who dies of it.
    await ask(bea, 'Pack', /Gem x3/)
    const egg = bea.messages.findLast((message) => String(message).startsWith('Egg of Sanctuary'))
    bea.bot.chat(egg.json.extra.find(({ text }) => text === '[Drop]').clickEvent.value)
    await reads(bea, /You drop Egg of Sanctuary/)
    const killer = addMonster(rules, foot, { attack: 500 })
    await Promise.all(both.map((client) => client.arrivesAt(hubOf(2))))
    rules.core.floors[1].monsters = rules.core.floors[1].monsters.filter((monster) => monster !== killer)
    await reads(alex, /The Egg of Sanctuary saves you/)
    await reads(bea, /Killed by the Zombie. From the altar, your corpse is/)
    await until('the bars', () => alex.health() === 'Health 100/100' && bea.health() === 'Dead')

    await ask(bea, 'Revive', /You live again/)
    await goTo(bea, foot)
    await touch(bea, pointAt(foot, [-1, 0, 1]), 'use')
    await reads(bea, /You take Health potion.*Gem x[3-9]/)
    await goTo(bea, hubOf(2))
    for (const [index, client] of both.entries()) await goHome(client, 2, lives[index])
    await until('every body to go', async () => (await world.entities()).length === 0)
    expect(world.troubles()).toEqual([])
  },
)

test('a reward added by a reload reaches the real inventory once, at home', async ({ openWorld }) => {
  const world = await openWorld(withDungeons)
  const alex = await joinWithThings(world, 'Alex', 3)
  const life = lifeOf(alex)
  const plugin = await world.startPlugin(SETTINGS, { depthsSeed: SEED })
  const loot = JSON.parse(fs.readFileSync(new URL('../../world-data/loot.json', import.meta.url), 'utf8'))
  const reward = { item: 'emerald', count: 2, price: 4 }
  fs.writeFileSync(path.join(world.data, 'loot.json'), JSON.stringify({ ...loot, rewards: [reward] }))
  await plugin.desk.carryOut({ type: 'reload' })
  await enter(alex)
  plugin.depths.simulation.player(alex.uuid).banked = 4
  await touch(alex, pointAt(hubOf(1), ALTAR), 'use')
  await ask(alex, 'Buy', /You buy emerald x2/)
  await goHome(alex, 1, { ...life, items: expect.arrayContaining(life.items) })
  await reads(alex, /From the Depths: emerald x2/)

  const { stage } = plugin.dungeons.portsFor('depths')
  world.misspeltOnPurpose = ['emerlad']
  const gifts = [
    { id: 900, item: 'coal', count: 1 },
    { id: 900, item: 'coal', count: 1 },
    { id: 901, item: 'emerlad', count: 1 },
  ]
  expect(await Promise.all(gifts.map((gift) => stage.give(alex.uuid, gift)))).toEqual([true, true, false])
  const counts = () =>
    ['emerald', 'coal'].map((name) => alex.bot.inventory.count(alex.bot.registry.itemsByName[name].id))
  await expect.poll(counts, { timeout: 30_000 }).toEqual([2, 1])
})

test('a misspelt reward is named in the log at the start, and refunded at home', async ({ openWorld }) => {
  const world = await openWorld(withDungeons)
  world.misspeltOnPurpose = ['diamnod']
  const alex = await joinWithThings(world, 'Alex', 3)
  const life = lifeOf(alex)
  const loot = JSON.parse(fs.readFileSync(new URL('../../world-data/loot.json', import.meta.url), 'utf8'))
  fs.mkdirSync(world.data, { recursive: true })
  const rewards = [{ item: 'diamnod', count: 2, price: 4 }]
  fs.writeFileSync(path.join(world.data, 'loot.json'), JSON.stringify({ ...loot, rewards }))
  const plugin = await world.startPlugin(SETTINGS, { depthsSeed: SEED })
  await until('the warning', () => world.logs.some(({ message }) => /"diamnod".*Did you mean "diamond"/.test(message)))
  await enter(alex)
  plugin.depths.simulation.player(alex.uuid).banked = 4
  await touch(alex, pointAt(hubOf(1), ALTAR), 'use')
  await ask(alex, 'Buy', /You buy diamnod x2/)
  await goHome(alex, 1, life)
  await reads(alex, /cannot give diamnod x2, so 4 treasure is back in your bank/)
  expect(plugin.depths.simulation.player(alex.uuid)).toMatchObject({ banked: 4, claims: [] })

  const { stage } = plugin.dungeons.portsFor('depths')
  const isUngivable = (uuid, id, item) => stage.isUngivable(uuid, { id, item, count: 1 })
  expect(await stage.give(alex.uuid, { id: 900, item: 'coal', count: 1 })).toBe(true)
  expect({
    real: await isUngivable(alex.uuid, 901, 'coal'),
    alreadyGiven: await isUngivable(alex.uuid, 900, 'diamnod'),
    offline: await isUngivable('00000000-0000-4000-8000-000000000001', 902, 'diamnod'),
    airGiven: await stage.give(alex.uuid, { id: 903, item: 'air', count: 1 }),
    air: await isUngivable(alex.uuid, 903, 'air'),
  }).toEqual({ real: false, alreadyGiven: false, offline: false, airGiven: false, air: true })
})

test('after 166 deaths by a hub and 30 days, a newcomer is sent four corpse chests and no bones', async ({
  openWorld,
}) => {
  const world = await openWorld(withDungeons)
  const alex = await joinWithThings(world, 'Alex', 3)
  const plugin = await world.startPlugin(SETTINGS, { depthsSeed: SEED })
  const { world: depths, context } = plugin.depths.simulation
  for (let index = 0; index < 166; index++) {
    const befall = (input) => act(depths, { ...input, playerId: `p${index}` }, Date.now() - 30 * 86_400_000, context())
    befall({ type: 'enter', name: `P${index}`, at: { level: 1, x: 2 + (index % 2), y: (index % 5) - 2 } })
    depths.core.players[`p${index}`].pack = [{ item: 'gem', grade: 0, count: 1 }]
    befall({ type: 'slay', cause: 'outside' })
    befall({ type: 'sendHome' })
  }
  await enter(alex)
  const signs = (kind) =>
    Object.values(alex.bot.entities).filter(({ metadata }) => JSON.stringify(metadata).includes(`'s ${kind}`)).length
  await expect.poll(() => [signs('corpse'), signs('bones')], { timeout: 30_000 }).toEqual([4, 0])
})

test('after a kill -9 inside, a player resumes with what was saved, and goes home as they were', async ({
  openWorld,
}) => {
  const world = await openWorld(withDungeons)
  const alex = await joinWithThings(world, 'Alex', 3)
  const life = lifeOf(alex)
  const first = world.launch({ ...SETTINGS, storage: { saveSchedule: '* * * * * *' } })
  await first.says(/ready/, 60_000)
  await enter(alex)
  await ask(alex, 'Pack', /Egg of Sanctuary/)
  await ask(alex, 'Drop', /You drop Egg of Sanctuary/)
  // The second save from now cannot have begun before the drop.
  const folder = path.join(world.data, 'depths', 'world')
  const saves = new Set()
  const core = () => fs.existsSync(folder) && fs.readdirSync(folder).find((name) => /^core.*\.dat$/.test(name))
  await until('two more saves', () => core() && saves.add(fs.statSync(path.join(folder, core())).mtimeMs).size > 2)
  await first.stop('SIGKILL')
  expect(await isIn(world, alex, DEPTHS)).toBe(true)

  const from = alex.messages.length
  await world.launch().says(/ready/, 60_000)
  await reads(alex, /Dropped things/, from)
  await ask(alex, 'Loot', /You take Egg of Sanctuary\./)
  await ask(alex, 'Pack', /^Egg of Sanctuary \[/)
  await goHome(alex, 1, life)
  await until('the bodies of both runs to go', async () => (await world.entities()).length === 0)
})
