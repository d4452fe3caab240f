import { expect, test } from 'vitest'
import { cellOf } from '../../../src/core/space.js'
import { pointAt, pointOn } from '../../../src/depths/play/layout.js'
import { addChest, addLock, addMonster, addTrap, connectorNear, doorNear, hubOf, spotOf, wayTo } from './arranging.ts'
import { depths } from './delving.ts'

const corridor = (world, steps = 6) => wayTo(world, hubOf(1), (_, taken) => taken === steps)
const labelsOn = ({ bodies }) => [...bodies.values()].flatMap(({ look }) => look.text ?? [])

test('a first visit teaches itself, and a second does not', async () => {
  const alex = await depths().enter('Alex')
  expect(alex.screen.bar).toEqual({ text: 'Health 100/100', fill: 1, colour: 'green' })
  expect(alex.screen.actionBar).toMatch(/^Level 1 \| In the hub \| Way down \d+ tiles/)
  expect(alex.screen.titles).toEqual([{ title: 'Level 1', subtitle: 'The Cellars' }])
  const linesAtEachPause = []
  for (let pause = 0; pause < 12; pause++, await alex.wait(5)) linesAtEachPause.push(alex.screen.chat.length)
  expect(linesAtEachPause).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 11])
  await alex.touch('altar 1')
  await alex.click('Go home')
  expect(alex.isInside).toBe(false)
  await alex.enter()
  await alex.wait(45)
  expect(alex.chat.match(/If you are ever stuck/g)).toHaveLength(2)
  expect(alex.chat.match(/Hit monsters/g)).toHaveLength(1)
})

test('the briefing waits for a quiet chat, and ends when they ask for the help', async () => {
  const alex = await depths().enter('Alex')
  await alex.wait(3)
  await alex.click('Pack')
  await alex.wait(3)
  expect(alex.chat).not.toContain('ever stuck')
  await alex.wait(2)
  expect(alex.chat).toContain('ever stuck')
  await alex.click('Help')
  await alex.wait(45)
  expect(alex.chat.match(/Hit monsters/g)).toHaveLength(1)
})

test('away from the hub, the way back is shown and going home is refused', async () => {
  const { enter, world } = depths()
  const alex = await enter('Alex')
  await alex.touch('altar 1')
  await alex.walkTo(corridor(world()).at(-1))
  expect(alex.screen.actionBar).toMatch(/Hub \d tiles, go (north|east|south|west)/)
  await alex.click('Light the way back')
  expect(alex.screen.particles.at(-1).particle).toBe('end_rod')
  await alex.click('Go home')
  expect([alex.isInside, alex.chat]).toEqual([true, expect.stringContaining("only be done in a level's hub")])
})

test('a key-monster stands out, and killing it opens its door', async () => {
  const { enter, world, stage } = depths()
  const alex = await enter('Alex')
  const { door, before, beyond } = doorNear(world(), hubOf(1))
  const keeper = addMonster(world(), before)
  const lock = addLock(world(), door, { kind: 'door', side: door.side }, keeper)
  const far = addMonster(world(), { level: 1, x: 20, y: 20 })
  await alex.walkTo(before)
  expect(stage.bodies.get(`monster ${keeper.id}`)).toMatchObject({ glows: true, name: 'Zombie with a key 20/20' })
  expect(stage.bodies.has(`monster ${far.id}`)).toBe(false)
  await alex.touch(`lock ${lock.id}`)
  expect(alex.chat).toContain('needs lockpicking 99, and you have 10')

  await alex.touch(`monster ${keeper.id}`, 'hit')
  expect(stage.flinches).toEqual([`monster ${keeper.id}`])
  await alex.touch(`monster ${keeper.id}`, 'hit')
  expect(stage.bodies.has(`monster ${keeper.id}`)).toBe(false)
  expect(stage.blockAt(cellOf(pointOn(door)))).toBe('air')
  await alex.travel([pointAt(beyond)])
  expect(spotOf(alex.state)).toEqual(beyond)
})

test('one click picks, opens and loots a chest, and the pack lists what can be done with it all', async () => {
  const { enter, world, stage } = depths()
  const alex = await enter('Alex')
  const here = corridor(world()).at(-1)
  const chest = addChest(world(), here, { sword: 1, treasure: 3, egg_of_sanctuary: 1 })
  addLock(world(), here, { kind: 'chest', chestId: chest.id }, addMonster(world(), { level: 1, x: 12, y: 12 }), 10)
  await alex.walkTo(here)
  await alex.touch(`container ${chest.id}`)
  expect(alex.chat).toMatch(/You take Sword, Treasure x3.\nYou have no room for/)
  await alex.click('Egg of Sanctuary')
  expect(alex.chat).toContain('you can carry only 1')

  await alex.click('Pack')
  await alex.click('Equip')
  expect(alex.state.equipped.weapon.item).toBe('sword')
  await alex.click('Use')
  expect(alex.chat).toContain('It would do nothing')
  await alex.click('Drop')
  expect(labelsOn(stage)).toContain('Dropped things')
  await alex.click('Drop')
  expect(alex.chat).toContain('not carrying that')
  await alex.click('Loot')
  await alex.click('Use the Egg')
  await alex.wait(5)
  expect(alex.position).toEqual(pointAt(hubOf(1)))
  await alex.touch('altar 1')
  await alex.click('Bank treasure')
  expect([alex.state.banked, alex.pack]).toEqual([3, { health_potion: 1 }])
})

test('a ladder clicked on the last stride is climbed, and leads back', async () => {
  const { enter, world, stage } = depths()
  const alex = await enter('Alex')
  const ladder = connectorNear(world(), hubOf(1), 'ladder')
  await alex.walkTo(wayTo(world(), hubOf(1), ({ x, y }) => x === ladder.x && y === ladder.y).at(-2))
  alex.player.teleport({ position: pointAt(ladder) })
  await alex.touch(`ladder 1,${ladder.x},${ladder.y}`)
  expect([alex.position, alex.hasFloor]).toEqual([pointAt({ ...ladder, level: 2 }), true])
  expect(labelsOn(stage)).toContain('Ladder up to level 1')
  await alex.click('Climb')
  expect(alex.position).toEqual(pointAt(ladder))
})

test('a chute that has been found is shown, and is jumped down by choice', async () => {
  const { enter, world, stage } = depths({ rules: { skills: { start: 100 } } })
  const alex = await enter('Alex')
  const chute = connectorNear(world(), hubOf(1), 'chute')
  await alex.walkTo(chute)
  expect(labelsOn(stage)).toContain(`Chute down to level ${chute.toLevel}`)
  await alex.click('Jump')
  expect(alex.position).toEqual(pointAt({ ...chute, level: chute.toLevel }))
})

test('a trap is shown to its finder alone while a stranger is near, and to both once they are a party', async () => {
  const { enter, world, stage } = depths()
  const [alex, bea] = [await enter('Alex'), await enter('Bea')]
  const here = corridor(world(), 4).at(-1)
  addTrap(world(), here, 'spikes', 0)
  await alex.walkTo(here)
  await alex.wait(1)
  expect(labelsOn(stage)).not.toContain('Trap: spikes')
  expect([alex, bea].map(({ screen }) => screen.particles.some(({ particle }) => particle === 'flame'))).toEqual([
    true,
    false,
  ])

  await alex.click('Party')
  await alex.click('Invite')
  await bea.click('Accept')
  expect(alex.chat).toContain('Bea joins your party')
  expect(labelsOn(stage)).toContain('Trap: spikes')
})

test.each([true, false])('with gentle mode %s, a death is heard accordingly', async (gentle) => {
  const { game, enter, world } = depths()
  const alex = await enter('Alex')
  await game.dread.setPreferences(alex.uuid, { gentle })
  alex.state.pack = []
  const here = corridor(world()).at(-1)
  addMonster(world(), here, { attack: 200 })
  await alex.walkTo(here)
  await alex.wait(2)
  expect(alex.screen.bar.text).toBe('Dead')
  expect(alex.player.heard.map(({ sound }) => sound)).toContain('block.bell.use')
  expect(alex.player.heard.some(({ harsh }) => harsh)).toBe(!gentle)
})

test('a reload changes the rules at once', async () => {
  const { game, enter } = depths()
  const alex = await enter('Alex')
  game.settingsFile = { depths: { players: { health: 200, hubHealing: 0 } } }
  await game.desk.carryOut({ type: 'reload' })
  await alex.wait(1)
  expect(alex.screen.bar.text).toBe('Health 100/200')
})

test('any number that a player can type is answered, inside or out', async () => {
  const { game, enter } = depths()
  const alex = await enter('Alex')
  const bea = game.server.join('Bea')
  for (const code of Array(30).keys()) {
    for (const player of alex.isInside ? [alex.player, bea] : [bea]) {
      const { chat } = game.gateway.screenOf(player.uuid)
      const before = chat.length
      player.choose({ type: 'act', dungeon: 'depths', code, argument: 21_000_000 })
      await alex.wait(3)
      if (alex.isInside || player === bea) expect(chat.length, `code ${code}`).toBeGreaterThan(before)
    }
  }
})

test('a program can act for a player through the simulation, and their own clicks still count', async () => {
  const { game, enter } = depths()
  const alex = await enter('Alex')
  await alex.touch('altar 1')
  expect(game.plugin.depths.simulation.perform(alex.uuid, { type: 'turn', direction: 'left' })).toBeUndefined()
  expect(alex.state.facing).toBe('left')
  await alex.click('Go home')
  expect(alex.isInside).toBe(false)
})
