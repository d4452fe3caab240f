import { expect, vi } from 'vitest'
import { readContent } from '../../dist/app/content/content-files.js'
import { openVaultLibrary } from '../../dist/vaults/save/library.js'
import { reads } from '../live/chat.ts'
import { isIn, press, touch, withDungeons } from '../live/dungeon.ts'
import { test } from '../live/fixtures.ts'
import { sleep, until } from '../live/waiting.ts'
import { Walker } from '../vaults/play/walker.ts'

/** `expect.poll` loses its test when another that runs beside it ends. */
function soon(read) {
  return { toEqual: (value) => vi.waitFor(async () => expect(await read()).toEqual(value), { timeout: 30_000 }) }
}

async function visitor(world, name, x) {
  const client = await world.join(name, { x, z: 20 })
  await world.run(`give ${name} diamond ${x}`)
  await until('their things', () => client.bot.inventory.items().length === 1)
  const life = async () => ({
    isHome: await isIn(world, client, 'minecraft:overworld'),
    position: client.position,
    gameMode: client.bot.game.gameMode,
    items: client.bot.inventory.items().map((item) => `${item.count} ${item.name}`),
  })
  const before = await life()
  return Object.assign(new Walker(client), { isAsBefore: () => soon(life).toEqual(before) })
}

async function solveFirstSteps(alex) {
  await alex.enter('First Steps')
  await soon(() => alex.bar).toEqual('Health 100/100 | Collect 1 treasure and reach the exit')
  await soon(() => [alex.block(2, 0, 1), alex.block(2, 1), alex.block(6, 1), alex.block(9, 2, -1)]).toEqual([
    'blue_stained_glass',
    'stone_bricks',
    'waxed_copper_grate',
    'emerald_block',
  ])
  // The key, the boulder, the treasure and the exit's star.
  await soon(() => alex.where('item_display').join(' ')).toEqual('0,2 4,0 8,0 9,2')
  await alex.walk('down', 'down')
  expect(alex.actionBar).toBe('Turn 2 | Key 1')
  await alex.walk('right', 'up', 'up', 'right', 'right', 'right')
  await soon(() => [alex.block(2, 0, 1), alex.block(5, 0, -1), alex.block(5, 1, -1), alex.block(6, 1)]).toEqual([
    'air',
    'verdant_froglight',
    'shroomlight',
    'air',
  ])
  await soon(() => alex.where('item_display').join(' ')).toEqual('5,0 8,0 9,2')
  await alex.walk('down', 'right', 'right', 'right', 'right', 'up')
  await soon(() => alex.bar).toEqual('Health 100/100 | Reach the exit')
  await alex.walk('right', 'down', 'down')
  await reads(alex.client, /You solved First Steps in 17 turns/)
  expect(alex.titles).toEqual(['First Steps', 'Vault solved'])
}

async function solveSecondThoughts(steve) {
  const room = () => [
    steve.block(3, 1),
    steve.block(0, 1, -1),
    steve.block(0, 3),
    steve.where('item_display').join(' '),
  ]
  const atFirst = ['barrier', 'gold_block', 'waxed_copper_grate', '0,4 3,1 6,0']
  await steve.enter('Second Thoughts')
  await soon(room).toEqual(atFirst)
  await steve.walk('right', 'down', 'right')
  await touch(steve.client, steve.point(3, 1))
  await soon(() => [steve.tile, steve.turn, steve.block(3, 1)]).toEqual([[3, 1], 4, 'air'])
  await steve.walk('right', 'right', 'right', 'up')
  await soon(() => steve.where('item_display').join(' ')).toEqual('0,4 7,1')
  await steve.click('Rewind 5', /Time runs back 5 turns/)
  await soon(room).toEqual(atFirst)
  await soon(() => [steve.where('zombie'), steve.actionBar]).toEqual([[[2, 1]], 'Turn 3 (8 taken) | Time turner'])
  for (let turn = 4; turn <= 8; turn++) {
    await press(steve.client, 'Wait')
    await soon(() => steve.turn).toEqual(turn)
    // Any sooner would be a double click.
    await sleep(500)
  }
  await soon(() => steve.where('zombie')).toEqual([])
  await steve.walk('down', 'left', 'left', 'left', 'left', 'left')
  await soon(room).toEqual(['air', 'verdant_froglight', 'air', '0,1 0,4 6,0'])
  await steve.walk('down', 'left', 'down', 'down')
  await reads(steve.client, /You solved Second Thoughts/)
}

test.concurrent('two players walk through a shipped vault each, at once, and come home', async ({ openWorld }) => {
  const world = await openWorld(withDungeons)
  const [alex, steve] = [await visitor(world, 'Alex', 5), await visitor(world, 'Steve', 9)]
  await world.startPlugin()
  await Promise.all([solveFirstSteps(alex), solveSecondThoughts(steve)])
  expect(alex.origin.distanceTo(steve.origin)).toBeGreaterThan(1000)
  for (const each of [alex, steve]) {
    await each.isAsBefore()
    await soon(() => each.bar).toEqual(undefined)
  }
  expect(world.troubles()).toEqual([])
})

test.concurrent('a disconnect and a killed plugin lose no vault, and strand nobody', async ({ openWorld }) => {
  const world = await openWorld(withDungeons)
  const first = await visitor(world, 'Alex', 5)
  const cli = world.launch({})
  await cli.says(/ready/)
  await first.enter('First Steps')
  await first.walk('down')
  await first.client.leave()

  const alex = Object.assign(new Walker(await world.join('Alex')), { origin: first.origin })
  await reads(alex.client, /back at turn 1/)
  await soon(() => [alex.tile, alex.turn]).toEqual([[0, 1], 1])
  await alex.walk('down')
  const library = openVaultLibrary(world.data, await readContent(world.data), console)
  await soon(async () => (await library.saves(alex.client.uuid)).map(({ tick }) => tick)).toEqual([2])
  await cli.stop('SIGKILL')

  world.launch({})
  await reads(alex.client, /back at turn 2/)
  await soon(() => alex.where('item_display').join(' ')).toEqual('4,0 8,0 9,2')
  await alex.walk('up')
  expect(alex.actionBar).toBe('Turn 3 | Key 1')
  await alex.click('Leave', /Your vault is saved/)
  await soon(() => [alex.client.position.floored().x, alex.bot.game.gameMode]).toEqual([5, 'survival'])
  await soon(() => alex.bot.inventory.items().map(({ count }) => count)).toEqual([5])
})

test.concurrent.for(['bot', 'rcon'])(
  'over %s, a player looks down on a vault, loses it, takes that back and asks the way',
  async (transport, { openWorld }) => {
    const world = await openWorld((folder) => ({ ...withDungeons(folder), transport }))
    const alex = await visitor(world, 'Alex', 5)
    await world.startPlugin()
    await alex.enter('Dead Weight')
    // A row of buttons has no text of its own.
    const chat = alex.client.messages.map(({ text }) => text).filter(Boolean)
    expect(chat.join()).toContain('Par is 41 turns')
    expect(chat.slice(chat.indexOf('Building Dead Weight...') + 1)).toEqual([expect.stringMatching(/^Each dark stud/)])

    await alex.click('Overview', /look down on the vault/)
    await soon(() => [Math.round(alex.client.position.y - alex.origin.y), alex.bot.entity.onGround]).toEqual([7, true])
    expect(alex.bot.entity.pitch).toBeLessThan(-0.5)
    await alex.click('Back down', /\[Leave]/)
    await soon(() => [Math.round(alex.client.position.y), alex.turn]).toEqual([alex.origin.y, 0])

    await alex.walk('up', 'up', 'right', 'down')
    await reads(alex.client, /can no longer be won/)
    await alex.click('Take it back', /This game is ranked/)
    await alex.click('Go on as practice', /back at turn 3/)
    await soon(() => [alex.tile, alex.block(1, -1), alex.block(1, 0)]).toEqual([[1, -2], 'barrier', 'air'])
    await alex.click('Hint', /walk the numbered tiles/)
    await soon(() => alex.where('text_display').length > 1).toEqual(true)
    expect(world.troubles()).toEqual([])
  },
)
