import { expect, test } from 'vitest'
import { playing } from './playing.js'

const legend = { A: 'assassin' }

test('each lost game is one death on the bus, which names the killer', async () => {
  const alex = await playing('####### #@AAAA# #######', { legend, drops: false })
  const deaths = () => alex.game.recorder.of('dungeonDeath')
  const death = {
    player: { uuid: alex.player.uuid, name: 'Alex' },
    dungeon: 'vaults',
    cause: 'monster',
    creature: 'assassin',
  }
  expect(deaths()).toEqual([])
  await alex.click('Wait', 'Wait', 'Wait', 'Wait', 'Wait')
  expect(alex.buttons).toContain('Try again')
  expect(deaths()).toEqual([death])
  await alex.click('Try again', 'Wait', 'Wait', 'Wait', 'Wait', 'Leave')
  expect(deaths()).toEqual([death, death])
})

test('leaving or winning is no death', async () => {
  const alex = await playing('@E')
  await alex.click('Leave', 'Continue')
  await alex.walk('r')
  expect(alex.game.recorder.of('dungeonDeath')).toEqual([])
})
