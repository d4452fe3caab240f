import fc from 'fast-check'
import { expect, test } from 'vitest'
import { cellOf } from '../../../src/core/space.js'
import { OFFSETS } from '../../../src/grid/grid.js'
import { mazeOf, spotKey } from '../../../src/depths/rules/index.js'
import { pointAt } from '../../../src/depths/play/layout.js'
import { addMonster, connectorNear, hubOf, spotOf } from './arranging.ts'
import { atDoor, doorGame, EGG, FIRST_STEPS, Seeker } from './door-games.ts'

const labelsIn = (game) => [...game.gateway.stageOf('depths').bodies.values()].flatMap(({ look }) => look.text ?? [])

test('a door is built and labelled, leads to the gentlest vault, pays an Egg once, and takes them back', async () => {
  const alex = await atDoor()
  const { game, door } = alex
  const { x, y } = OFFSETS[door.wall]
  expect(game.gateway.stageOf('depths').blockAt(cellOf(pointAt(door, [x, 1, y])))).toMatch(/^iron_trapdoor/)
  expect(labelsIn(game)).toContain('Vault door: a prize waits')

  for (const said of ['Your prize: Egg of Sanctuary.', "You have had this door's prize"]) {
    await alex.goThrough()
    expect([alex.dungeon, alex.chat.includes(said)]).toEqual(['vaults', false])
    await alex.solve()
    expect(alex.chat).toContain(said)
    expect([alex.dungeon, alex.position, alex.pack]).toEqual(['depths', pointAt(door), { [EGG]: 1 }])
    expect(labelsIn(game)).toContain('Vault door: emptied')
  }
  const solved = {
    player: alex.identity,
    vault: 'first-steps',
    turns: FIRST_STEPS.length,
    door: spotOf(door),
    ranked: true,
  }
  expect(game.heard.vaultSolved).toEqual([solved, solved])
  await game.dungeons.sendHome(alex.uuid, 'fetched')
  expect(alex.player.pose).toEqual(alex.home)
})

test('each player has a prize of their own, and sees whether it is still there', async () => {
  const alex = await atDoor()
  await alex.goThrough()
  await alex.solve()
  const bea = await atDoor(alex.game, 'Bea')
  await bea.wait(2)
  expect(labelsIn(alex.game)).toContain('Vault door')
  expect([alex, bea].map(({ screen }) => screen.particles.at(-1).particle)).toEqual(['smoke', 'happy_villager'])
  await bea.click('Enter the vault')
  await bea.solve()
  expect(bea.pack).toEqual({ [EGG]: 1 })
})

test('leaving goes back to the door with nothing, and the next time starts afresh', async () => {
  const alex = await atDoor()
  await alex.goThrough()
  await alex.walk(FIRST_STEPS.slice(0, 3))
  await alex.click('Leave', 'vaults')
  expect([alex.dungeon, alex.position, alex.pack]).toEqual(['depths', pointAt(alex.door), {}])
  await alex.goThrough()
  expect(alex.screen.actionBar).toMatch(/^Turn 0/)
})

test('someone who goes home from behind a door resumes at the door', async () => {
  const alex = await atDoor()
  await alex.goThrough()
  alex.player.teleport(alex.home)
  await alex.wait(3)
  expect([alex.dungeon, alex.state.errand]).toEqual([undefined, undefined])
  await alex.enter()
  expect(alex.position).toEqual(pointAt(alex.door))
})

test('a vault from the menu pays nothing, and a door neither replaces its save nor loads it', async () => {
  const alex = new Seeker(doorGame(), 'Alex')
  await alex.wait(1)
  alex.player.choose({ type: 'visit', dungeon: 'vaults' })
  await alex.wait(2)
  for (const label of ['First Steps', 'Standard']) await alex.click(label, 'vaults')
  await alex.walk(FIRST_STEPS.slice(0, -1))
  await alex.click('Leave', 'vaults')

  await alex.goToDoor()
  await alex.goThrough()
  for (const label of ['Continue', 'Standard', 'Save']) await alex.click(label, 'vaults')
  expect(alex.chat.match(/You came by a door/g)).toHaveLength(3)
  expect(alex.screen.actionBar).toMatch(/^Turn 0/)
  await alex.walk(FIRST_STEPS.slice(0, 2))
  await alex.click('Leave', 'vaults')

  await alex.click('Continue', 'vaults')
  await alex.solve(FIRST_STEPS.slice(-1))
  expect([alex.player.pose, alex.pack, alex.state.emptiedDoors]).toEqual([alex.home, {}, []])
  expect(alex.game.heard.vaultSolved).toMatchObject([{ vault: 'first-steps', turns: 17, door: undefined }])
})

test('a door refuses someone in a fight, someone dead and someone far off', async () => {
  const alex = await atDoor()
  const { world } = alex.game.depthsStore
  const monster = addMonster(world, alex.door)
  await alex.wait(2)
  await alex.goThrough()
  expect(alex.chat).toContain('A vault door does not open in a fight')
  monster.attack = 500
  await alex.wait(2)
  await alex.click('Enter the vault')
  expect(alex.chat).toContain('You are dead.')
  await alex.click('Revive')
  await alex.click('Enter the vault')
  expect([alex.dungeon, alex.chat.includes('Stand at a vault door')]).toEqual(['depths', true])
})

test('a door swings shut on someone who is attacked while it opens', async () => {
  const alex = await atDoor()
  const { library } = alex.game
  let release
  library.list = () => new Promise((resolve) => (release = () => resolve(library.vaults)))
  await alex.goThrough()
  addMonster(alex.game.depthsStore.world, alex.door)
  await alex.wait(2)
  release()
  await alex.wait(2)
  expect([alex.dungeon, alex.state.errand]).toEqual(['depths', undefined])
  expect(alex.chat).toContain('The door swings shut')
})

test('a door stays shut where there are no Vaults', async () => {
  const alex = await atDoor(doorGame({ vaults: undefined }))
  await alex.goThrough()
  expect([alex.dungeon, alex.state.errand]).toEqual(['depths', undefined])
  expect(alex.chat).toContain('the Vaults are not open')
})

test('a door on the last level leads to the hardest vault', async () => {
  const alex = await atDoor()
  await alex.game.dungeons.sendHome(alex.uuid, 'fetched')
  const [door] = mazeOf(alex.game.depthsStore.world).vaultDoorsWithin(hubOf(50), 12)
  Object.assign(alex.state, spotOf(door))
  await alex.enter()
  await alex.click('Enter the vault')
  expect(alex.chat).toContain('Building The Long Way Round')
})

test('entering the Depths and each change of level are told on the bus', async () => {
  const alex = await atDoor()
  await alex.walkTo(connectorNear(alex.game.depthsStore.world, alex.state, 'ladder'))
  await alex.click('Climb')
  await alex.click('Climb')
  expect(alex.game.heard.depthReached).toEqual([1, 2, 1].map((level) => ({ player: alex.identity, level })))
})

test.each([
  ['a kill', (alex) => alex.game.restart()],
  ['a disconnect', (alex) => alex.reconnect()],
])('%s at any moment neither loses a prize nor doubles it', { timeout: 120_000 }, async (_, upset) => {
  const moments = fc.record({
    steps: fc.constantFrom(-1, 0, 9, 17, 17, 17),
    ticks: fc.oneof(fc.nat(8), fc.nat(80)),
    isDiskSlow: fc.boolean(),
  })
  const holds = async ({ steps, ticks, isDiskSlow }) => {
    const alex = await atDoor()
    const { game } = alex
    await alex.goThrough(steps < 0 ? 0 : 2)
    game.depthsStore.failSaves = isDiskSlow && ticks < 50
    await alex.walk(FIRST_STEPS.slice(0, Math.max(0, steps - 1)))
    if (steps > 0) await alex.walk([FIRST_STEPS[steps - 1]], 0)
    await game.clock.advance({ ticks })
    await upset(alex)
    game.depthsStore.failSaves = false
    await alex.wait(6)

    if (steps === FIRST_STEPS.length && alex.dungeon === 'depths') expect(alex.pack).toEqual({ [EGG]: 1 })
    if (alex.dungeon === 'depths') await alex.goThrough()
    await alex.solve(FIRST_STEPS.slice(Number(/^Turn (\d+)/.exec(alex.screen.actionBar)[1])))
    await game.restart()
    await alex.wait(2)
    expect([alex.dungeon, alex.position, alex.pack]).toEqual(['depths', pointAt(alex.door), { [EGG]: 1 }])
  }
  await fc.assert(fc.asyncProperty(moments, holds), { seed: 6, numRuns: 30 })
})

test('someone who goes home by the datapack while they are being led back stays home', async () => {
  const alex = await atDoor()
  const { gateway } = alex.game
  await alex.goThrough()
  const hasFloor = gateway.hasFloor.bind(gateway)
  gateway.hasFloor = (feet) => {
    gateway.triggerHome(alex.player)
    return hasFloor(feet)
  }
  await alex.click('Leave', 'vaults')
  await alex.wait(3)
  expect([alex.isInside, alex.game.store.memory.travellers.size]).toEqual([false, 0])
})

test("a blow that a door's hitbox takes lands on the monster in reach, and opens nothing", async () => {
  const alex = await atDoor()
  const monster = addMonster(alex.game.depthsStore.world, alex.state, { nextBlowMs: 4e12 })
  await alex.wait(1)
  const stage = alex.game.gateway.stageOf('depths')
  stage.touch(alex.player, `vault door ${spotKey(alex.state)}`, 'hit')
  await alex.wait(2)
  expect([monster.health < monster.maxHealth, alex.dungeon]).toEqual([true, 'depths'])
})
