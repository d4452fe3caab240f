import { expect, test } from 'vitest'
import { button, rewardKey } from '../../../src/depths/play/buttons.js'
import { slowDown } from '../../travel/slow-server.ts'
import { heldButton, SAFE_SPAM, spamMeter } from '../../travel/spam-meter.ts'
import { addChest, connectorNear, hubOf, wayTo } from './arranging.ts'
import { CONTENT, depths } from './delving.ts'
import { fullPack } from './full-pack.ts'

const DIAMOND = { item: 'diamond', count: 1, price: 10 }
const content = { ...CONTENT, loot: { ...CONTENT.loot, rewards: [DIAMOND] } }

async function atTheAltar() {
  const setting = depths({ content })
  const alex = await setting.enter('Alex')
  alex.state.banked = 100
  alex.state.pack.push({ item: 'lockpicks', grade: 0, count: 4 })
  await alex.touch('altar 1')
  await alex.click('Pack')
  const timesDone = { Buy: () => alex.state.claims.length, Use: () => 4 - alex.pack.lockpicks }
  return { ...setting, alex, timesDone }
}

test.each([
  ['Buy', 0.2],
  ['Use', 0.2],
  ['Buy', 3],
  ['Use', 3],
])('%s, clicked twice %d s apart, happens once, and the answer has a new button', async (label, seconds) => {
  const { alex, timesDone } = await atTheAltar()
  const click = heldButton(alex, label)
  click()
  await alex.wait(seconds)
  click()
  await alex.wait(2)
  expect(timesDone[label]()).toBe(1)
  expect(alex.screen.chat.at(-1)).toMatchObject({ text: expect.stringMatching(/counted once/), buttons: [{ label }] })
  await alex.click(label)
  expect(timesDone[label]()).toBe(2)
})

test.each(['Buy', 'Use'])(
  'a new %s under the pointer is half of a double click at 200 ms, and meant at 500',
  async (label) => {
    const { alex, stage, timesDone } = await atTheAltar()
    const counts = []
    for (const seconds of [0.2, 0.5, 0.5, 0.5]) {
      stage.click(alex.player, label)
      await alex.wait(seconds)
      counts.push(timesDone[label]())
    }
    expect(counts).toEqual([1, 1, 2, 3])
  },
)

test('it is the rules that refuse a repeat, by its sequence number', async () => {
  const { alex } = await atTheAltar()
  const click = heldButton(alex, 'Buy')
  click()
  await alex.wait(1)
  alex.state.seq = 0
  click()
  await alex.wait(1)
  expect(alex.state.claims).toHaveLength(2)
})

test("a list's other buttons outlast a click and a walk, and a refused one is not used up", async () => {
  const { alex, timesDone, world } = await atTheAltar()
  const [buy, use] = [heldButton(alex, 'Buy'), heldButton(alex, 'Use')]
  await alex.walkTo(wayTo(world(), hubOf(1), (_, taken) => taken === 4).at(-1))
  buy()
  await alex.wait(1)
  use()
  await alex.walkTo(hubOf(1))
  expect([timesDone.Buy(), timesDone.Use()]).toEqual([0, 1])
  buy()
  await alex.wait(1)
  expect(timesDone.Buy()).toBe(1)
})

test('a button from before a restart says that it is out of date, and brings the menu', async () => {
  const { game, alex } = await atTheAltar()
  const buy = heldButton(alex, 'Buy')
  await game.stop()
  await game.restart()
  await alex.wait(3)
  buy()
  await alex.wait(1)
  expect(alex.state.claims).toEqual([])
  expect(alex.screen.chat.slice(-2).map(({ text }) => text)).toEqual([
    expect.stringMatching(/out of date/),
    'The Depths:',
  ])
})

test("the first release's numbers still work, and once for a double click", async () => {
  const { alex } = await atTheAltar()
  const { code, argument } = button('', 'claim', rewardKey(DIAMOND))
  const [buy, guide] = [argument * 100 + 30 + code, 35]
  for (const value of [buy, buy, guide, guide]) {
    alex.player.choose(value)
    await alex.wait(0.2)
  }
  expect([alex.state.claims.length, alex.screen.chat.at(-1).text]).toEqual([1, 'A light will lead you to the hub.'])
  await alex.wait(1)
  for (const value of [buy, guide]) alex.player.choose(value)
  await alex.wait(1)
  expect([alex.state.claims.length, alex.screen.chat.at(-1).text]).toEqual([2, 'The light goes out.'])
})

test('the light has one button to light it and one to put it out', async () => {
  const { alex } = await atTheAltar()
  await alex.click('Light the way back')
  await alex.click('Light the way back')
  expect(alex.chat).not.toContain('goes out')
  await alex.click('Put it out')
  expect(alex.chat).toContain('The light goes out.')
})

test.each(['button', 'ladder'])('a double click on the %s does not climb down and up again', async (what) => {
  const { enter, world, stage } = depths()
  const alex = await enter('Alex')
  const ladder = connectorNear(world(), hubOf(1), 'ladder')
  await alex.walkTo(ladder)
  await alex.wait(1)
  for (let times = 0; times < 2; times++) {
    if (what === 'button') stage.click(alex.player, 'Climb')
    else stage.touch(alex.player, `ladder ${alex.state.level},${ladder.x},${ladder.y}`, 'use')
    await alex.wait(0.3)
  }
  await alex.wait(2)
  expect(alex.state.level).toBe(2)
})

test.each([20, 5])('at %i ticks a second, a full pack is sorted, sold and spent far from a kick', async (rate) => {
  const { game, enter, world, stage } = depths({ content })
  const alex = await enter('Alex')
  slowDown(game, rate)
  const meter = spamMeter(game)
  const hurry = async (...labels) => {
    for (const label of labels) {
      stage.click(alex.player, label)
      await alex.wait(0.5)
    }
  }
  const here = wayTo(world(), hubOf(1), (_, taken) => taken === 20).at(-1)
  const chest = addChest(world(), here, { holy_water: 1, seeing_glass: 1, midnight_armour: 1, invisibility_potion: 1 })
  alex.state.pack = fullPack()
  await alex.walkTo(here)

  await alex.touch(`container ${chest.id}`)
  await hurry('Drop spare gear')
  await alex.touch(`container ${chest.id}`)
  expect([chest.items, alex.state.pack.length]).toEqual([[], 15])
  await hurry('Pack', 'Use 4', 'Equip the best')
  expect(alex.state.skills.lockpicking).toBe(26)
  expect(alex.state.equipped).toEqual({
    weapon: { item: 'bow', grade: 1 },
    armour: { item: 'midnight_armour', grade: 0 },
    shield: { item: 'shield', grade: 2 },
  })
  await alex.touch(
    [...stage.bodies.keys()].find((key) => /^container \d+$/.test(key) && key !== `container ${chest.id}`),
  )
  expect(alex.state.pack).toHaveLength(27)

  await alex.walkTo(hubOf(1))
  await alex.touch('altar 1')
  await hurry('Bank all')
  await alex.touch('altar 1')
  await hurry('Buy x21', 'Go home')
  await alex.wait(3)
  expect(Object.keys(alex.pack).sort().join(' ')).toBe(
    'anduril bones egg_of_sanctuary health_potion holy_water invisibility_potion seeing_glass',
  )
  expect([stage.gifts.length, alex.isInside, meter.clicks]).toEqual([21, false, 7])
  expect(meter.peak).toBeLessThanOrEqual(SAFE_SPAM)
})

test('a full pack and three things worn are two pages, each of which fits open chat', async () => {
  const alex = await depths().enter('Alex')
  alex.state.pack = fullPack()
  for (const [slot, item] of [
    ['weapon', 'sword'],
    ['armour', 'armour'],
    ['shield', 'shield'],
  ]) {
    alex.state.equipped[slot] = { item, grade: 0 }
  }
  for (const [label, page] of [
    ['Pack', 1],
    ['Next', 2],
  ]) {
    const before = alex.screen.chat.length
    await alex.click(label)
    expect(alex.chat).toContain(`Page ${page} of 2`)
    expect(alex.screen.chat.length - before).toBeLessThanOrEqual(20)
  }
})
