import { expect, test } from 'vitest'
import { floorOf, hallOf, mazeOf } from '../../../src/depths/rules/index.js'
import { depths } from './delving.ts'

/** Only a guardian appears by itself. */
const POPULATION = { checkMs: 24 * 60 * 60_000 }

test('a friend who struck once is told why they have not won, and no kill is sent until they do', async () => {
  const { game, enter, world } = depths({ rules: { population: POPULATION } })
  const [alex, sam] = [await enter('Alex'), await enter('Sam')]
  for (const each of [alex, sam]) {
    await game.dungeons.sendHome(each.uuid, 'interrupted')
    Object.assign(each.state, hallOf(mazeOf(world()), 10), { partyId: 7 })
    each.state.equipped = { weapon: { item: 'sword', grade: 65 } }
    each.state.statuses = { invincible: { sinceMs: 0, untilMs: 4e12 } }
    await each.enter()
  }
  world().core.parties[7] = [alex.uuid, sam.uuid]
  alex.state.passed = [10]
  const fight = async (blowsBySam) => {
    await alex.wait(3)
    const [guardian] = floorOf(world(), 10).monsters
    for (let blow = 0; blow < 60 && guardian.health > 0; blow++)
      await (blow < blowsBySam ? sam : alex).touch(`monster ${guardian.id}`, 'hit')
  }

  await fight(1)
  expect(sam.chat).toContain('your blows on it came to 1, and a win takes 10')
  expect(alex.chat).toContain('Sam has no share in that win')
  expect(game.recorder.of('monsterKilled')).toEqual([])

  await fight(10)
  expect(sam.chat).toContain('You have beaten the Gaoler')
  expect(game.recorder.of('monsterKilled')).toMatchObject([{ player: { name: 'Sam' }, creature: 'gaoler' }])
})
