import { expect, test } from 'vitest'
import { pointAt } from '../../../src/depths/play/layout.js'
import { summon } from '../../haunting/play/game.ts'
import { addChest, addMonster, hubOf, spotOf, wayTo } from './arranging.ts'
import { CONTENT, depths, goHomeAndCrash } from './delving.ts'

const FIRST_PACK = { health_potion: 1, egg_of_sanctuary: 1 }

/** Alex, a few steps out from the hub. */
async function outInTheMaze(options) {
  const setting = depths(options)
  const alex = await setting.enter('Alex')
  const here = wayTo(setting.world(), hubOf(1), (_, taken) => taken === 6).at(-1)
  await alex.walkTo(here)
  return { ...setting, alex, here }
}

async function die({ alex, here, world, clock }) {
  alex.state.pack = [{ item: 'gem', grade: 0, count: 4 }]
  const killer = addMonster(world(), here, { attack: 200 })
  await clock.advanceUntil(() => alex.state.health === 0)
  world().core.floors[0].monsters.splice(world().core.floors[0].monsters.indexOf(killer), 1)
  await alex.wait(1)
}

async function rejoinAfterRestart({ game, alex }, end) {
  alex.player.leave()
  await game.depthsStore.save()
  await game[end]()
  await game.restart()
  alex.player.join()
  await alex.wait(8)
}

test.each(['stop', 'kill'])('disconnecting while channelling, then a %s: they resume with the Egg', async (end) => {
  const setting = await outInTheMaze()
  const { alex, here } = setting
  await alex.click('Pack')
  await alex.click('Use the Egg')
  expect(alex.screen.actionBar).toContain('Egg in')
  await rejoinAfterRestart(setting, end)
  expect([alex.position, alex.pack, alex.state.presence]).toEqual([pointAt(here), FIRST_PACK, 'inside'])
  expect(alex.screen.actionBar).not.toContain('Egg in')
})

test.each(['stop', 'kill'])('disconnecting while dead, then a %s: they revive and recover all', async (end) => {
  const setting = await outInTheMaze()
  const { alex, here } = setting
  await die(setting)
  await rejoinAfterRestart(setting, end)
  expect(alex.screen.actionBar).toContain('Click the altar')
  await alex.touch('altar 1')
  await alex.click('Revive')
  await alex.walkTo(here)
  await alex.touch(`container ${alex.state.corpse.id}`)
  expect(alex.pack).toEqual({ gem: 4 })
})

test('after a kill they are put where they were last saved, and loot from since is back in its chest', async () => {
  const { game, alex, here, world } = await outInTheMaze()
  const further = wayTo(world(), here, (_, taken) => taken === 3).at(-1)
  const { id } = addChest(world(), further, { gem: 2 })
  await game.depthsStore.save()
  await alex.walkTo(further)
  await alex.touch(`container ${id}`)
  await game.restart()
  await alex.wait(1)
  expect([alex.position, alex.pack]).toEqual([pointAt(here), FIRST_PACK])
  await alex.walkTo(further)
  await alex.touch(`container ${id}`)
  expect(alex.pack.gem).toBe(2)
})

test.each([
  ['a real death', 'in a corpse', async ({ alex }) => [alex.player.die(), await alex.wait(1), alex.player.respawn()]],
  ['being fetched', 'on them', ({ game, alex }) => game.desk.carryOut({ type: 'fetch', uuid: alex.uuid })],
  ['opting out', 'in a corpse', ({ alex }) => alex.player.choose({ type: 'opt-out', isOn: true })],
  ['the trigger', 'in a corpse', ({ game, alex }) => game.gateway.triggerHome(alex.player)],
])('%s mid-fight takes them home with their pack whole %s, and the fight waits for them', async (_, packIs, leave) => {
  const hasFled = packIs === 'in a corpse'
  const setting = await outInTheMaze()
  const { game, alex, here, world, stage } = setting
  const { id } = addMonster(world(), here)
  await alex.wait(1)
  await alex.touch(`monster ${id}`, 'hit')
  await leave(setting)
  await alex.wait(2)
  expect([alex.isInside, alex.screen.bar, stage.bodies.size]).toEqual([false, undefined, 0])
  expect(game.recorder.of('dungeonLeave')).toHaveLength(1)
  const left = Object.values(world().chunks).flatMap(({ containers }) => containers)
  expect(left).toMatchObject(hasFled ? [{ ...here, kind: 'corpse' }] : [])

  await game.dread.setPreferences(alex.uuid, { optedOut: false })
  await alex.enter()
  if (hasFled) {
    await alex.walkTo(here)
    await alex.touch(`container ${left[0].id}`)
  }
  expect([spotOf(alex.state), alex.pack]).toEqual([here, FIRST_PACK])
  expect(stage.bodies.get(`monster ${id}`).name).toBe('Zombie 10/20')
})

test('two players click one chest in one tick, and each item exists once', async () => {
  const { alex, here, world, stage, enter } = await outInTheMaze()
  const bea = await enter('Bea')
  const { id } = addChest(world(), here, { gem: 2 })
  await bea.walkTo(here)
  stage.touch(alex.player, `container ${id}`, 'use')
  await bea.touch(`container ${id}`)
  expect([alex.pack.gem, bea.pack.gem]).toEqual([2, undefined])
  expect(bea.chat).toContain('It is empty.')
})

test.each(['looter', 'owner'])(
  'a corpse looted during a paid resurrection, %s first, gives each item once',
  async (first) => {
    const setting = await outInTheMaze()
    const { alex, here, stage, enter } = setting
    const bea = await enter('Bea')
    await die(setting)
    alex.state.banked = 15
    const corpse = `container ${alex.state.corpse.id}`
    await bea.walkTo(here)
    expect(stage.bodies.has(`${corpse} look`)).toBe(false)

    await bea.wait(300)
    const clicks = [() => stage.touch(bea.player, corpse, 'use'), () => stage.click(alex.player, 'Pay')]
    for (const click of first === 'looter' ? clicks : clicks.reverse()) click()
    await bea.wait(2)
    expect([alex.pack.gem, alex.state.banked, bea.pack.gem]).toEqual(
      first === 'looter' ? [undefined, 15, 4] : [4, 0, undefined],
    )
  },
)

test('nothing ticks while nobody is inside, and four times a second while someone is', async () => {
  const { alex, world, clock } = await outInTheMaze()
  const ticksIn = async (seconds) => {
    const times = new Set([world().core.lastTickMs])
    for (let tick = 0; tick < seconds * 20; tick++)
      times.add(await clock.advance({ ticks: 1 }).then(() => world().core.lastTickMs))
    return times.size - 1
  }
  expect(await ticksIn(10)).toBe(40)
  alex.player.leave()
  expect(await ticksIn(3600)).toBe(0)
})

test("the Depths run on when the machine's clock is set back", async () => {
  const { alex, clock } = await outInTheMaze()
  clock.nowMs -= 3_600_000
  await alex.walkTo(hubOf(1))
  expect([alex.timesMoved, spotOf(alex.state)]).toEqual([0, hubOf(1)])
})

test('a level that is slow to build holds up neither a scare nor those inside', async () => {
  const { game, stage, alex } = await outInTheMaze()
  stage.build = () => new Promise(() => {})
  const [bea, cal] = [game.server.join('Bea'), game.server.join('Cal')]
  game.depthsStore.world.core.players[cal.uuid] = { ...alex.state, ...hubOf(9), id: cal.uuid, presence: 'home' }
  cal.choose({ type: 'visit', dungeon: 'depths' })
  expect(await summon(game, bea)).toBeDefined()
  await alex.walkTo(hubOf(1))
  expect([spotOf(alex.state), cal.pose.dimension]).toEqual([hubOf(1), 'minecraft:overworld'])
})

async function buyDiamonds() {
  const setting = depths({
    content: { ...CONTENT, loot: { ...CONTENT.loot, rewards: [{ item: 'diamond', count: 2, price: 10 }] } },
  })
  const alex = await setting.enter('Alex')
  alex.state.banked = 15
  await alex.touch('altar 1')
  await alex.click('Buy')
  await alex.click('Buy')
  expect(alex.chat).toContain('That costs 10 banked treasure, and you have 5')
  return { ...setting, alex }
}

test.each([0, 1, 2, 3])('a reward is given once, though only %i saves succeed before a kill', async (goodSaves) => {
  const { game, alex, stage } = await buyDiamonds()
  await goHomeAndCrash(game, alex, goodSaves)
  expect(stage.gifts).toMatchObject([{ uuid: alex.uuid, item: 'diamond', count: 2 }])
  expect(alex.state).toMatchObject({ banked: 5, claims: [] })
})

test('a reward is not given until its payment is saved', async () => {
  const { game, alex, stage } = await buyDiamonds()
  game.depthsStore.failSaves = true
  await alex.click('Go home')
  await alex.wait(5)
  expect(stage.gifts).toEqual([])
  game.depthsStore.failSaves = false
  await alex.wait(60)
  expect(stage.gifts).toHaveLength(1)
})
