import { expect, test } from 'vitest'
import { distance } from '../../../src/core/space.js'
import { gameWith, playing, Visitor } from './playing.js'

test('two players have their own copies, out of sight of each other', async () => {
  const game = gameWith({ Test: '@O.' })
  const [alex, steve] = [new Visitor(game, 'Alex'), new Visitor(game, 'Steve')]
  await alex.enter('Test')
  await steve.enter('Test', 'Hard')
  await alex.walk('r')
  expect(distance(alex.origin, steve.origin)).toBeGreaterThan(1000)
  expect([alex.block(1, 0), steve.block(1, 0), steve.turn]).toEqual(['air', 'barrier', 0])
  expect(steve.screen.bar.text).toContain('80/80')
})

test('a full house refuses, and a reused plot shows nothing of its last vault, after a restart too', async () => {
  const sketches = { Busy: '####### #@O_-L# #~DEP$# #######', Bare: '@E' }
  const blocksOf = ({ gateway }) => gateway.blocks
  const game = gameWith(sketches, {}, 1)
  const [alex, steve] = [new Visitor(game, 'Alex'), new Visitor(game, 'Steve')]
  await alex.enter('Busy')
  await steve.enter('Bare')
  expect([steve.isInside, steve.chat]).toEqual([false, expect.stringContaining('Every plot is in use')])
  await alex.click('Leave')
  await game.restart()
  await steve.enter('Bare')

  const fresh = gameWith(sketches, {}, 1)
  await new Visitor(fresh, 'Steve').enter('Bare')
  // The shell is 20 by 17 by 12 blocks, and all of it and in it has been set.
  expect(blocksOf(fresh).size).toBe(20 * 17 * 12)
  expect([...blocksOf(fresh)].filter(([cell, block]) => blocksOf(game).get(cell) !== block)).toEqual([])
  expect(game.stage.bodies).toEqual(fresh.stage.bodies)
})

test.each([
  [64, true],
  [65, false],
])('a map %i tiles across is entered: %s', async (width, fits) => {
  const alex = await playing(`@${'.'.repeat(width - 2)}E`)
  expect([alex.isInside, alex.chat.includes('takes 64 tiles each way')]).toEqual([fits, !fits])
})

test('a slot is saved and loaded, from inside and from home', async () => {
  const alex = await playing('@$..')
  await alex.click('Load')
  await alex.walk('r')
  await alex.click('Save', 'Save in slot 2', 'Restart')
  expect([alex.turn, alex.where('Treasure')]).toEqual([0, [[1, 0]]])
  await alex.click('Load', 'Load slot 2')
  expect([alex.tile, alex.screen.actionBar]).toEqual([[1, 0], 'Turn 1 | Treasure'])
  await alex.walk('r')
  await alex.click('Leave', 'All vaults')
  expect(alex.chat).toMatch(/Test \(standard\), turn 2, health 100\nTest \(standard\), turn 1/)
  await alex.click('Load slot 2')
  expect([alex.isInside, alex.turn]).toEqual([true, 1])
})

test('a maze restarts as the same maze, and a new one differs', async () => {
  const alex = new Visitor(gameWith({}), 'Alex')
  const walls = () => Array.from({ length: 169 }, (_, index) => alex.block(index % 13, Math.floor(index / 13)))
  await alex.enter('Small maze')
  const first = walls()
  await alex.click('Wait', 'Restart')
  expect([alex.turn, walls()]).toEqual([0, first])
  await alex.enter('Small maze')
  expect(walls()).not.toEqual(first)
})

test.each(['a disconnect', 'a kill', 'a stop'])('after %s they go on where they were', async (mishap) => {
  const alex = await playing('@O...')
  await alex.walk('rr')
  await alex.pass()
  if (mishap === 'a disconnect') alex.player.leave()
  else await (mishap === 'a kill' ? alex.game.kill() : alex.game.stop())
  expect(alex.game.stage.bodies.size).toBe(0)
  alex.player.moveBy(0, 0, 3)
  if (mishap === 'a disconnect') alex.player.join()
  else await alex.game.restart()
  await alex.pass()
  expect([alex.tile, alex.turn, alex.where('mossy_cobblestone')]).toEqual([[2, 0], 2, [[3, 0]]])
  await alex.click('Leave')
  expect(alex.isInside).toBe(false)
})

test.each(['lost its save', 'cannot be built', 'has no plot'])('someone whose vault %s goes home', async (fault) => {
  const game = gameWith({ Test: '@..' }, {}, 1)
  const alex = new Visitor(game, 'Alex')
  await alex.enter('Test')
  alex.player.leave()
  if (fault === 'lost its save') await game.library.remove(alex.player.uuid, 'Autosave')
  if (fault === 'has no plot') await new Visitor(game, 'Steve').enter('Test')
  game.gateway.refuseBuilds = fault === 'cannot be built'
  alex.player.join()
  await alex.pass()
  expect([alex.isInside, alex.player.condition.gameMode]).toEqual([false, 'survival'])
})

test('a refused entry gives the plot back, and keeps the automatic save', async () => {
  const game = gameWith({ Test: '@..' }, {}, 1)
  const [alex, steve] = [new Visitor(game, 'Alex'), new Visitor(game, 'Steve')]
  await alex.enter('Test')
  await alex.click('Wait', 'Leave')
  game.gateway.riders.add(alex.player.uuid)
  await alex.enter('Test')
  expect(alex.player.notices.at(-1)).toMatchObject({ type: 'not-entered', refusal: 'riding' })
  expect(await game.library.saves(alex.player.uuid)).toMatchObject([{ tick: 1 }])
  await steve.enter('Test')
  expect(steve.isInside).toBe(true)
})

test('a full disk is reported once, and play goes on', async () => {
  const alex = await playing('@...')
  alex.game.library.isDiskFull = true
  await alex.walk('rrr', 40)
  await alex.click('Leave')
  expect(alex.chat.match(/could not be read or written|is saved/g)).toEqual(['could not be read or written'])
})

test('a move that the disk refused is saved on leaving, if the disk has recovered', async () => {
  const alex = await playing('@...')
  alex.game.library.isDiskFull = true
  await alex.walk('r', 60)
  alex.game.library.isDiskFull = false
  await alex.click('Leave')
  expect(await alex.game.library.saves(alex.player.uuid)).toMatchObject([{ tick: 1 }])
})

test('old buttons and made-up numbers are each answered', async () => {
  const alex = await playing('@..')
  for (let code = 8; code < 30; code++) {
    if (code === 11) continue
    const before = alex.screen.chat.length
    alex.player.choose({ type: 'act', dungeon: 'vaults', code, argument: 999_999 })
    await alex.pass()
    expect(alex.screen.chat.length).toBeGreaterThan(before)
  }
  expect(alex.turn).toBe(0)
  await alex.click('Leave', 'Wait')
  alex.game.library.vaults = []
  await alex.click('Standard')
  expect(alex.chat).toMatch(/not in a vault[^]*no longer on offer/)
})

test('an admin sends someone into the first vault', async () => {
  const alex = new Visitor(gameWith({ First: '@E', Second: '@.E' }), 'Alex')
  await alex.pass()
  expect(await alex.game.dungeons.invite(alex.player.uuid, 'vaults', 'admin')).toBeUndefined()
  expect([alex.isInside, alex.screen.titles[0].title]).toEqual([true, 'First'])
})
