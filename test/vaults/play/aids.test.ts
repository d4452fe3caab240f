import { describe, expect, test } from 'vitest'
import { leaderboardOf } from '../../../src/players/records.js'
import { generateMaze, startGame } from '../../../src/vaults/rules/index.js'
import { content } from '../rules/sketch.js'
import { gameWith, playing, Visitor } from './playing.js'

const EXIT = { goal: { goal: 'exit' } }
const HALL = '####### #@...E# #######'
const CELLAR = '###### #....# #@O._# #....# ######'
const starsOf = (game) =>
  leaderboardOf(game.store.memory)
    .find(({ feat }) => feat === 'vaultStars')
    .leaders.map(({ player, score }) => [player.name, score])
const labels = (alex) =>
  [...alex.game.stage.bodies.values()].flatMap(({ look, at }) =>
    look.kind === 'label' ? [[look.text, ...alex.tileOf(at)]] : [],
  )

async function win(visitor, moves, title = 'Hall', mode = 'Standard') {
  await visitor.enter(title, mode)
  await visitor.walk(moves)
  await visitor.pass(80)
}

describe('stars', () => {
  test('are given against par, and only the best of each vault counts, after a restart too', async () => {
    const game = gameWith({ Hall: HALL }, EXIT)
    const [alex, steve] = [new Visitor(game, 'Alex'), new Visitor(game, 'Steve')]
    await win(alex, 'rlrrrr')
    expect(alex.chat).toContain('★★☆ Turns: 6. Par: 4.')
    await win(alex, 'rrrr', 'Hall ★★')
    await win(alex, 'rlrlrrrr', 'Hall ★★★')
    await win(steve, 'rlrlrrrr')
    await game.restart()
    expect(starsOf(game)).toEqual([
      ['Alex', 3],
      ['Steve', 1],
    ])
    await steve.enter('Hall ★')
    expect(steve.chat).toContain('Par is 4 turns in standard mode, for ★★★. Up to 6 earns ★★, and any win ★.')
    expect(steve.chat).toContain('Fewest turns: #1 Alex 4, #2 Steve 8')
  })

  test('outlast leaving and going on, but not a saved slot, nor another mode', async () => {
    const game = gameWith({ Hall: HALL }, EXIT)
    const [alex, steve, bea] = ['Alex', 'Steve', 'Bea'].map((name) => new Visitor(game, name))
    for (const [visitor, clicks] of [
      [alex, ['Leave', 'Continue']],
      [steve, ['Save', 'Save in slot 1', 'Load', 'Load slot 1']],
    ]) {
      await visitor.enter('Hall')
      await visitor.click(...clicks)
      await visitor.walk('rrrr')
    }
    await win(bea, 'rrrr', 'Hall', 'Peaceful')
    expect(starsOf(game)).toEqual([
      ['Alex', 3],
      ['Steve', 1],
      ['Bea', 1],
    ])
    expect(game.recorder.of('vaultSolved').map(({ ranked }) => ranked)).toEqual([true, false, false])
  })

  test('stay when the admin changes a map, while its table starts afresh', async () => {
    const alex = new Visitor(gameWith({ Hall: HALL }, EXIT), 'Alex')
    await win(alex, 'rrrr')
    alex.game.library.vaults = gameWith({ Hall: '@.....E' }, EXIT).library.vaults
    await alex.enter('Hall ★★★')
    expect(alex.chat).toContain('Par is 6')
    expect(alex.chat).not.toContain('Fewest turns')
  })

  test('are not given against a changed map for a game that was begun on the old one', async () => {
    const alex = await playing(HALL, EXIT)
    await alex.click('Leave')
    alex.game.library.vaults = gameWith({ Test: '@.......E' }, EXIT).library.vaults
    await alex.click('Continue')
    await alex.walk('rrrr')
    expect([starsOf(alex.game), alex.game.recorder.of('vaultSolved')]).toMatchObject([
      [['Alex', 1]],
      [{ ranked: false }],
    ])
  })

  test('are given against the new map once Restart has brought it in', async () => {
    const alex = await playing(HALL, EXIT)
    alex.game.library.vaults = gameWith({ Test: '####### #@.E..# #######' }, EXIT).library.vaults
    await alex.click('Restart')
    await alex.walk('rlrr')
    expect(alex.chat).toContain('★☆☆ Turns: 4. Par: 2.')
  })

  test('cannot be kept by loading the automatic save as an undo', async () => {
    const alex = await playing(HALL, EXIT)
    await alex.walk('r', 40)
    await alex.click('Load')
    alex.game.library.isDiskFull = true
    await alex.walk('l')
    await alex.click('Continue')
    expect([alex.turn, alex.tile]).toEqual([2, [0, 0]])
  })
})

describe('undo', () => {
  test('asks before it makes a ranked game practice, and then takes back a step at a time, a death too', async () => {
    const alex = await playing('######## #@....A# #####A##', { ...EXIT, drops: false })
    await alex.walk('rrr')
    expect(alex.buttons).toContain('Try again')
    await alex.click('Undo')
    expect([alex.turn, alex.chat]).toEqual([3, expect.stringContaining('This game is ranked')])
    await alex.click('Go on as practice')
    expect([alex.turn, alex.tile]).toEqual([2, [2, 0]])
    await alex.click('Undo', 'Undo', 'Undo')
    expect([alex.turn, alex.tile, alex.screen.bar.fill, alex.where('Assassin').length]).toEqual([0, [0, 0], 1, 2])
    expect(alex.chat).toContain('nothing to undo')
  })

  test('goes back to before the push that lost the vault, which they are told of once', async () => {
    const alex = await playing(CELLAR, { goal: { goal: 'boulders' } })
    await alex.walk('drur')
    await alex.walk('ul')
    expect(alex.chat.split('can no longer be won')).toHaveLength(2)
    await alex.click('Take it back', 'Go on as practice')
    expect([alex.turn, alex.tile, alex.where('mossy_cobblestone')]).toEqual([2, [1, 1], [[1, 0]]])
    await alex.walk('lurr')
    expect(alex.game.recorder.of('vaultSolved')).toMatchObject([{ turns: 6, ranked: false }])
  })
})

test('a hint numbers the tiles to walk, which go as they are walked, or when the player strays', async () => {
  const alex = await playing(CELLAR, { goal: { goal: 'boulders' } })
  await alex.walk('u')
  await alex.click('Hint', 'Go on as practice')
  expect(labels(alex)).toEqual([
    ['1', 0, 0],
    ['2', 1, 0],
    ['3', 2, 0],
  ])
  await alex.walk('d')
  expect(labels(alex)).toEqual([
    ['2', 1, 0],
    ['3', 2, 0],
  ])
  await alex.walk('d')
  expect(labels(alex)).toEqual([])
})

test('a hint that finds no way on offers the way back, and goes on from there', async () => {
  // Nothing is proved in a vault with time travel, so they are not told that the push has lost it.
  const alex = await playing(`${CELLAR} #T#### ######`, { goal: { goal: 'boulders' } })
  await alex.walk('drur')
  await alex.click('Hint', 'Go on as practice')
  expect(alex.chat).toContain('Hint: undo 2 steps.')
  await alex.click('Take it back', 'Hint')
  expect([alex.turn, alex.where('mossy_cobblestone'), labels(alex).length > 0]).toEqual([2, [[1, 0]], true])
})

test('a hint never leads through the wall round an open map', async () => {
  const alex = await playing('_@O', { goal: { goal: 'boulders' } })
  await alex.walk('rr')
  await alex.click('Hint', 'Go on as practice')
  await alex.pass(200)
  expect([labels(alex), alex.chat]).toEqual([[], expect.stringContaining('can no longer be won')])
})

test('the overview lifts them over the vault, where walking takes no turn, and any step brings them down', async () => {
  const alex = await playing(HALL, EXIT)
  const height = () => alex.player.pose.position.y - alex.origin.y
  await alex.click('Overview')
  expect([height(), alex.block(0, 0, 6), alex.buttons, labels(alex)]).toEqual([
    7,
    'barrier',
    ['Back down'],
    [['You', 0, 0]],
  ])
  await alex.walk('rrrr')
  await alex.click('Back down')
  expect([height(), alex.tile, alex.turn, labels(alex)]).toEqual([0, [0, 0], 0, []])
  await alex.click('Overview', 'Wait')
  expect([height(), alex.turn]).toEqual([0, 1])
})

test.each([
  [HALL, -90],
  ['### #@# #.# #E#', 0],
  ['##### #@#E# #...# #####', 0],
  ['E..@', 90],
])('%s opens facing along the way to the puzzle', async (sketch, yaw) => {
  expect((await playing(sketch, EXIT)).player.pose.yaw + 0).toBe(yaw)
})

test('switches side by side each have their own stud', async () => {
  const alex = await playing('@__')
  expect([1, 1.5, 2].map((x) => alex.block(x, 0, -1))).toEqual(['gold_block', 'polished_blackstone', 'gold_block'])
})

test("today's vault is the same for everyone, and has a par", async () => {
  const game = gameWith({})
  const [alex, steve] = [new Visitor(game, 'Alex'), new Visitor(game, 'Steve')]
  const saves = []
  for (const visitor of [alex, steve]) {
    await visitor.enter("Today's vault")
    saves.push(await game.library.load(visitor.player.uuid, 'Autosave'))
  }
  expect(saves[0]).toMatchObject({ vaultId: expect.stringMatching(/^daily\/\d{4}-/), isRanked: true })
  expect(saves[1].game.board.all()).toEqual(saves[0].game.board.all())
  expect(steve.chat).toMatch(/Par is \d\d/)
  expect([alex, steve].map(({ chat }) => chat.includes('being dug'))).toEqual([true, false])
})

test('a saved maze without doors restarts as that same maze', async () => {
  const alex = new Visitor(gameWith({}), 'Alex')
  const game = startGame(generateMaze(7, { width: 15, height: 15 }), 'standard', 1, content)
  await alex.game.library.save(alex.player.uuid, 'Autosave', { vaultId: 'maze/15/7', game })
  await alex.pass(5)
  alex.player.choose({ type: 'visit', dungeon: 'vaults' })
  await alex.pass()
  await alex.click('Continue', 'Wait', 'Restart')
  const saved = await alex.game.library.load(alex.player.uuid, 'Autosave')
  expect([saved.vaultId, saved.game.tick, saved.game.board.all()]).toEqual(['maze/15/7', 0, game.board.all()])
})
