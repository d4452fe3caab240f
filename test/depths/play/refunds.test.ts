import { expect, test } from 'vitest'
import { pricePaidFor } from '../../../src/depths/play/refunds.js'
import { CONTENT, depths, goHomeAndCrash } from './delving.ts'

/** Alex had 15 treasure, and has spent 10 of it. */
async function buy(item) {
  const rewards = [{ item, count: 2, price: 10 }]
  const setting = depths({ content: { ...CONTENT, loot: { ...CONTENT.loot, rewards } } })
  setting.stage.unknownItems.add('diamnod')
  const alex = await setting.enter('Alex')
  alex.state.banked = 15
  await alex.touch('altar 1')
  await alex.click('Buy')
  expect(alex.state.banked).toBe(5)
  return { ...setting, alex, rewards }
}

test('a reward that is no item is refunded at the price that was paid, and the player is told', async () => {
  const { alex, stage, rewards } = await buy('diamnod')
  rewards[0].price = 99
  await alex.click('Go home')
  await alex.wait(130)
  expect(alex.state).toMatchObject({ banked: 15, claims: [] })
  expect(alex.chat.match(/cannot give diamnod x2, so 10 treasure is back in your bank/g)).toHaveLength(1)
  expect(stage.gifts).toEqual([])
})

test.each([0, 1, 2, 3])('it is refunded once, though only %i saves succeed before a kill', async (goodSaves) => {
  const { game, alex } = await buy('diamnod')
  await goHomeAndCrash(game, alex, goodSaves)
  expect(alex.state).toMatchObject({ banked: 15, claims: [] })
})

test('a real item that cannot be given just now is kept, and given later', async () => {
  const { alex, stage } = await buy('diamond')
  const { give } = stage
  stage.give = () => Promise.resolve(false)
  await alex.click('Go home')
  await alex.wait(130)
  expect(alex.state).toMatchObject({ banked: 5, claims: [{ item: 'diamond' }] })
  stage.give = give
  await alex.wait(61)
  expect(alex.state).toMatchObject({ banked: 5, claims: [] })
  expect(stage.gifts).toHaveLength(1)
})

test('a claim from the first release waits until the table gives its price', async () => {
  const { game, alex, rewards } = await buy('diamnod')
  delete alex.state.claims[0].price
  const [reward] = rewards.splice(0)
  await alex.click('Go home')
  await alex.wait(3)
  expect(alex.state).toMatchObject({ banked: 5, claims: [{ item: 'diamnod' }] })
  expect(game.log.entries.at(-1).message).toContain('list it in loot.json')
  rewards.push(reward)
  await alex.wait(61)
  expect(alex.state).toMatchObject({ banked: 15, claims: [] })
})

test.each([
  ['its own entry', { diamond: 1, diamnod: 7 }, 7],
  ['the entry as corrected', { diamond: 8, diamond_block: 90 }, 8],
  ['nothing else', { diamond_block: 90 }, undefined],
])('a claim with no price is priced by %s', (_, prices, expected) => {
  const rewards = Object.entries(prices).map(([item, price]) => ({ item, count: 2, price }))
  rewards.push({ item: 'diamnod', count: 1, price: 3 })
  expect(pricePaidFor({ id: 1, item: 'diamnod', count: 2 }, rewards)).toBe(expected)
})
