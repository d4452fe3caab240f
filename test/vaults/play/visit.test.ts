import { expect, test } from 'vitest'
import { gameWith, playing, Visitor } from './playing.js'

const legend = { t: 'time_turner', s: 'sword', w: 'wood', h: 'health_potion' }

test('the world moves only on a step, and swaying on a border is none', async () => {
  const alex = await playing('@.....M')
  for (const x of [1.6, -0.2, 0.3, -0.3, 0.3]) await alex.shift(x, 0)
  expect([alex.turn, alex.where('Mercenary')]).toEqual([0, [[6, 0]]])
  for (const x of [0.2, -0.5, 0.4]) await alex.shift(x, 0)
  expect([alex.turn, alex.where('Mercenary')]).toEqual([1, [[5, 0]]])
})

test('a fast diagonal walker gets each step, and is not moved', async () => {
  const alex = await playing('@$. ...')
  await alex.shift(6, 2)
  expect(alex.screen.actionBar).toBe('Turn 3 | Treasure')
  expect(alex.player.pose.position).toEqual({ ...alex.point(2, 0), z: alex.origin.z + 2 })
})

test('leaning on a boulder slides it, and only what changed is redrawn', async () => {
  const alex = await playing('@O_-L')
  const { boxes, bodies } = alex.game.stage
  const [drawn, keys] = [boxes.length, [...bodies.keys()]]
  expect([alex.block(1, 0), alex.block(2, 0, -1), alex.block(4, 0)]).toEqual([
    'barrier',
    'gold_block',
    'gray_stained_glass',
  ])
  await alex.shift(2.2, 0)
  expect(alex.where('mossy_cobblestone')).toEqual([[2, 0]])
  expect([...bodies.keys()]).toEqual(keys)
  expect(
    boxes
      .slice(drawn)
      .map(({ block }) => block)
      .sort(),
  ).toEqual(['air', 'barrier', 'lime_terracotta', 'ochre_froglight', 'shroomlight', 'verdant_froglight'])
})

test('a locked door puts them back, looking as they were, and a click with the key opens it', async () => {
  const alex = await playing('.#. @D. k#.')
  alex.player.look(37, 12)
  await alex.shift(2.2, 0)
  expect(alex.player.pose).toMatchObject({ position: alex.origin, yaw: 37, pitch: 12 })
  expect(alex.chat).toContain('The door is locked')
  await alex.walk('d')
  await alex.touch(1, 0)
  expect([alex.turn, alex.block(1, 0, 1)]).toEqual([2, 'blue_stained_glass'])
  expect(alex.chat).toContain('Stand on the tile beside the door')
  await alex.walk('u')
  await alex.touch(1, 0)
  expect([alex.tile, alex.block(1, 0, 1)]).toEqual([[1, 0], 'air'])
})

test('a portal moves them, and the rest of that stride is not played', async () => {
  const alex = await playing('@P..P..')
  await alex.shift(6, 0)
  expect([alex.tile, alex.turn, alex.block(1.34, 0, -1)]).toEqual([[5, 0], 1, 'blue_glazed_terracotta'])
})

test('an open map has a wall round it, past which go neither they nor a boulder', async () => {
  const alex = await playing('@O')
  await alex.walk('rrr')
  expect([alex.tile, alex.turn, alex.where('mossy_cobblestone')]).toEqual([[2, 0], 2, [[3, 0]]])
  expect(alex.chat).toContain('against the edge')
  expect(alex.game.stage.blockAt({ ...alex.origin, x: alex.origin.x - 8.5, z: alex.origin.z - 0.5 })).toBe(
    'deepslate_tiles',
  )
  await alex.shift(0, 9)
  alex.player.moveBy(0, 3, 0)
  await alex.pass()
  expect([alex.player.pose.position, alex.turn]).toEqual([alex.point(2, 0), 2])
})

test.each([false, true])('a bomb clears walls, and with gentle mode %s', async (isOn) => {
  const alex = await playing('@b.* ..#.')
  alex.player.choose({ type: 'gentle', isOn })
  await alex.walk('rr')
  expect(alex.block(2, 1)).toBe('stone_bricks')
  await alex.click('Use bomb')
  expect([alex.block(2, 1), alex.where('mossy_cobblestone')]).toEqual(['air', []])
  expect(alex.screen.particles.map(({ particle }) => particle)).toContain('explosion')
  expect(alex.player.heard.some(({ harsh }) => harsh)).toBe(!isOn)
})

test('a rewind puts the room back, round the player, and their older self walks', async () => {
  const alex = await playing('@tO..', { legend })
  await alex.walk('rr')
  await alex.click('Rewind 5')
  expect([alex.turn, alex.where('mossy_cobblestone'), alex.where('Your older self')]).toEqual([0, [[2, 0]], [[0, 0]]])
  expect([alex.block(2, 0), alex.block(4, 0), alex.block(3, 0)]).toEqual(['air', 'air', 'air'])
  await alex.walk('d')
  expect([alex.block(2, 0), alex.where('Your older self')]).toEqual(['barrier', [[1, 0]]])
})

test('a click bribes a hunter and smashes a spawner, or says why not', async () => {
  const alex = await playing('N@$..M .s....', { legend })
  await alex.touch(-1, 0)
  await alex.touch(4, 0)
  expect(alex.chat).toMatch(/You need a sword[^]*too far off/)
  await alex.walk('r')
  expect(alex.buttons).toContain('Bribe mercenary')
  await alex.touch(3, 0)
  expect(alex.where('Mercenary (ally)')).toEqual([[3, 0]])
  await alex.walk('ldu')
  await alex.click('Smash spawner')
  expect(alex.block(-1, 0)).toBe('air')
})

test('building is offered when it is possible, and explained when it is not', async () => {
  const alex = await playing('@ww$', { legend })
  await alex.click('Pack', 'Build shield')
  expect(alex.chat).toContain('You lack materials')
  await alex.walk('rrr')
  expect(alex.buttons).toContain('Build shield')
  await alex.click('Build shield', 'Wait')
  expect(alex.screen.actionBar).toBe('Turn 4 | Shield (5 uses)')
})

test('a click on the floor brings the buttons back', async () => {
  const alex = await playing('@..')
  await alex.walk('r')
  alex.screen.chat.length = 0
  await alex.touch(1, 0)
  expect(alex.buttons).toEqual([
    'Wait',
    'Wait 5',
    'Pack',
    'Overview',
    'Undo',
    'Hint',
    'Save',
    'Load',
    'Restart',
    'Leave',
    'Help',
  ])
})

test('the first visit teaches the basics, and each thing once as it comes near', async () => {
  const alex = await playing('@...O.')
  expect(alex.chat).toContain('Walking onto the next is a turn')
  expect(alex.chat).not.toContain('boulder')
  await alex.walk('rrrl')
  await alex.click('Leave', 'Continue')
  expect(alex.chat.match(/is a turn|Tip: Walk into a boulder/g)).toHaveLength(2)
})

test('a first entry says three lines, and the rest of the basics come a turn at a time or from Help', async () => {
  const alex = new Visitor(gameWith({ Test: '@.....E' }), 'Alex')
  alex.game.library.vaults[0].about = 'Walk east.'
  await alex.enter('Test')
  const said = alex.screen.chat.slice(alex.screen.chat.findIndex(({ text }) => text === 'Building Test...'))
  expect(said.map(({ text, buttons }) => text ?? buttons.at(-1).label)).toEqual([
    'Building Test...',
    expect.stringContaining('Walking onto the next is a turn'),
    'Help',
  ])
  await alex.walk('rrr')
  await alex.click('Help')
  const [about, wayHome] = ['Walk east', 'ever stuck: /trigger dread.home']
  expect(alex.chat.match(/ever stuck: \/trigger dread.home|Walk east/g)).toEqual([about, wayHome, wayHome, about])
})

test('a win is announced, and sends them home with nothing left to continue', async () => {
  const alex = await playing('@$E', { goal: { goal: 'AND', subgoals: [{ goal: 'treasure' }, { goal: 'exit' }] } })
  expect(alex.screen.bar.text).toBe('Health 100/100 | Collect 1 treasure and reach the exit')
  await alex.walk('rr')
  expect(alex.screen.titles.at(-1)).toEqual({ title: 'Vault solved', subtitle: 'in 2 turns' })
  await alex.pass(80)
  expect([alex.isInside, alex.game.stage.bodies.size, alex.buttons]).toEqual([false, 0, ['Play again', 'All vaults']])
  expect(await alex.game.library.saves(alex.player.uuid)).toEqual([])
})

test('a loss stops the game, and offers another go', async () => {
  const alex = await playing('@AA', { drops: false })
  await alex.walk('rr')
  expect([alex.screen.titles.at(-1).title, alex.screen.bar.fill, alex.turn]).toEqual(['You have fallen', 0, 1])
  await alex.click('Try again')
  expect([alex.tile, alex.turn, alex.screen.bar.fill, alex.where('Assassin').length]).toEqual([[0, 0], 0, 1, 2])
})

test('a crowd is drawn within the allowance, and catches up when the player stops', async () => {
  const alex = await playing(`@${'.'.repeat(40)}${'M'.repeat(20)}`)
  const { stage } = alex.game
  let moves = 0
  const show = stage.show.bind(stage)
  stage.show = (key, body) => show(key, body, moves++)
  await alex.walk('rrrrrrrrrr', 8)
  // Each of a hunter's moves is two commands, and four seconds have passed.
  expect(moves * 2).toBeLessThan(4 * 20)
  await alex.pass(100)
  expect(alex.where('Mercenary')).toEqual(Array.from({ length: 20 }, (_, index) => [31 + index, 0]))
})
