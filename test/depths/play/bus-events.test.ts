import { expect, test } from 'vitest'
import { addChest, addMonster, hubOf, spotOf, wayTo } from './arranging.ts'
import { CONTENT, depths } from './delving.ts'

async function inCorridor() {
  const { game, enter, world } = depths()
  const alex = await enter('Alex')
  await alex.walkTo(wayTo(world(), hubOf(1), (_, taken) => taken === 6).at(-1))
  const player = { uuid: alex.uuid, name: 'Alex' }
  return { alex, player, spot: spotOf(alex.state), world: world(), recorder: game.recorder }
}

test('a kill is sent with the last blow, and not before', async () => {
  const { alex, player, spot, world, recorder } = await inCorridor()
  const monster = addMonster(world, spot)
  await alex.wait(1)
  await alex.touch(`monster ${monster.id}`, 'hit')
  expect(recorder.of('monsterKilled')).toEqual([])
  await alex.touch(`monster ${monster.id}`, 'hit')
  expect(recorder.of('monsterKilled')).toEqual([{ player, creature: 'zombie_toast', spot }])
})

test('a chest is sent once, with what it held', async () => {
  const { alex, player, spot, world, recorder } = await inCorridor()
  const chest = addChest(world, spot, { treasure: 3 })
  await alex.wait(1)
  await alex.touch(`container ${chest.id}`)
  await alex.wait(3)
  await alex.touch(`container ${chest.id}`)
  expect(recorder.of('chestOpened')).toEqual([{ player, spot, items: [{ item: 'treasure', grade: 0, count: 3 }] }])
})

test('a death is sent with its cause and spot, and a rescue by the Ring as a death averted', async () => {
  const { alex, player, spot, world, recorder } = await inCorridor()
  alex.state.pack = [{ item: 'one_ring', grade: 0, count: 1 }]
  const takeDeadlyBlow = () => {
    addMonster(world, spot, { attack: 1000, quarry: { playerId: alex.uuid, untilMs: 4e12 } })
    return alex.wait(2)
  }
  await takeDeadlyBlow()
  expect(alex.chat).toContain('The One Ring saves you')
  expect(recorder.of('dungeonDeath')).toEqual([])
  expect(recorder.of('deathAverted')).toEqual([{ player, by: 'ring', cause: 'monster', creature: 'zombie_toast' }])
  await takeDeadlyBlow()
  expect(recorder.of('dungeonDeath')).toEqual([
    { player, dungeon: 'depths', cause: 'monster', creature: 'zombie_toast', spot },
  ])
})

test('a purchase is sent once, with the whole count and price', async () => {
  const rewards = [{ item: 'diamond', count: 3, price: 10 }]
  const { game, enter } = depths({ content: { ...CONTENT, loot: { ...CONTENT.loot, rewards } } })
  const alex = await enter('Alex')
  alex.state.banked = 20
  await alex.touch('altar 1')
  await alex.click('Buy x2')
  expect(game.recorder.of('rewardBought')).toEqual([
    { player: { uuid: alex.uuid, name: 'Alex' }, item: 'diamond', count: 6, price: 20 },
  ])
})
