import { expect, test } from 'vitest'
import { cellOf, footing, shifted } from '../../../src/core/space.js'
import { EGG, HUB, isInHub } from '../../../src/depths/rules/index.js'
import { reachFrom } from '../../../src/haunting/rules/reach.js'
import { HauntingAdapter } from '../../../src/depths/play/haunting-adapter.js'
import { isOnLevel, pointAt } from '../../../src/depths/play/layout.js'
import { ShiftedStage } from '../../../src/depths/play/shifted-stage.js'
import { addMonster, connectorNear, hubOf, wayTo } from '../../depths/play/arranging.ts'
import { depths } from '../../depths/play/delving.ts'
import { ending, summon } from './game.js'

/** Alex stands in the maze, that many steps from the altar, with their back to the way that they came. */
async function start({ steps = 8, dread = {}, rules = {} } = {}) {
  const rig = depths({ dread: { joinGraceSeconds: 0, ...dread }, rules })
  const alex = await rig.enter('Alex')
  const way = wayTo(rig.world(), alex.state, (spot, count) => count >= steps && !isInHub(spot))
  await alex.walkTo(way.at(-1))
  await alex.wait(2)
  alex.player.face(pointAt(way.at(-2), [0, 1.6, 0]))
  alex.player.turnRound()
  return { ...rig, alex, status: () => rig.game.dread.status(alex.uuid) }
}

test('the odds are those of the world above, and a tenth more for each level', async () => {
  const { game, alex, status } = await start({ dread: { baseChance: 1e-9, miningBonus: 1e-9 } })
  game.store.memory.spawnStates.get(alex.uuid).blocksMined = 9
  expect([status().depth, status().blocker]).toEqual([1, undefined])
  expect(status().chancePerCheck * 1e9).toBeCloseTo(11)
  alex.state.level = 7
  expect([status().chancePerCheck * 1e9, status().parts.depth * 1e9]).toEqual([expect.closeTo(17), expect.closeTo(7)])
})

test('a roll that would miss above hits below', async () => {
  const { game, alex, clock } = await start({ dread: { dayStep: 0, depthStep: 1 } })
  game.settingsFile.dread.baseChance = 0.001
  await game.desk.carryOut({ type: 'reload' })
  game.dice.script('chance', 0.0015).script('outcome', 0.9)
  await clock.advance({ seconds: 2 })
  expect(game.recorder.of('fakeOut')).toMatchObject([{ player: { uuid: alex.uuid }, forced: false }])
})

test.each(['scare', 'hurt', 'drag'])(
  'with onCatch %s, its catch is a dungeon death and no real harm',
  async (onCatch) => {
    const { game, alex } = await start({ dread: { onCatch } })
    alex.state.pack = []
    const figure = await summon(game, alex.player)
    expect(await ending(game)).toBe('caught')
    await alex.wait(1)
    expect([alex.state.health, isInHub(alex.state), alex.player.health]).toEqual([0, true, 20])
    expect(alex.chat).toContain('Killed by Dread')
    expect(figure.trail.every((cell) => isOnLevel(footing(cell), 1))).toBe(true)
    expect([game.server.figures, game.store.saved.journal.size]).toEqual([[], 0])
  },
)

test('an Egg of Sanctuary saves its catch', async () => {
  const { game, alex } = await start()
  expect(alex.pack[EGG]).toBe(1)
  await summon(game, alex.player)
  expect(await ending(game)).toBe('caught')
  expect([alex.state.health > 0, alex.pack[EGG], alex.state.record.deaths]).toEqual([true, undefined, 0])
})

test('nobody is haunted in a hub, and reaching one ends an encounter', async () => {
  const { game, alex, status } = await start({ dread: { encounter: { chaseSpeed: 0, creepSpeed: 0 } }, steps: 4 })
  await summon(game, alex.player)
  await alex.walkTo(HUB)
  expect(await ending(game)).toBe('in-hub')
  expect([status().blocker, game.dread.force(alex.uuid, 'spawn')]).toEqual(['in-hub', 'in-hub'])
  expect(status().record.encountersSurvived).toBe(1)
})

test('it never stands in the hub, even behind someone who has just stepped out', async () => {
  const { game, alex, clock } = await start({ steps: 0 })
  const altar = pointAt(hubOf(1))
  for (let round = 0; round < 12; round++) {
    game.dread.force(alex.uuid, 'spawn')
    await clock.advance({ seconds: 1 })
    game.dread.banish()
    await clock.advance({ seconds: 1 })
  }
  const gaps = game.recorder
    .of('spawn')
    .map(({ place: { position } }) => Math.max(Math.abs(position.x - altar.x), Math.abs(position.z - altar.z)))
  expect(game.recorder.of('spawn').length + game.recorder.of('fakeOut').length).toBe(12)
  expect(gaps.filter((gap) => gap <= 6)).toEqual([])
})

test.each([
  [
    'a monster',
    'dead',
    ({ world, alex }) => addMonster(world(), Object.assign(alex.state, { pack: [] }), { attack: 999, nextStepMs: 0 }),
  ],
  ['a real death', 'left', ({ alex }) => alex.player.die()],
  ['a fetch', 'left', ({ game, alex }) => void game.dungeons.sendHome(alex.uuid, 'fetched')],
  ['dread.home', 'left', ({ game, alex }) => game.gateway.triggerHome(alex.player)],
])('an encounter that %s ends is not survived', async (_, reason, befall) => {
  const rig = await start({ dread: { encounter: { creepSpeed: 0 } } })
  await summon(rig.game, rig.alex.player)
  befall(rig)
  expect([await ending(rig.game), rig.status().record.encountersSurvived]).toEqual([reason, 0])
})

test('a ladder is an escape', async () => {
  const { game, alex, world } = await start({ dread: { encounter: { creepSpeed: 0, distance: { min: 2 } } } })
  await alex.walkTo(connectorNear(world(), alex.state, 'ladder'))
  await alex.wait(2)
  for (let yaw = 0; !game.server.figureOf(alex.player) && yaw < 360; yaw += 90) {
    alex.player.look(yaw)
    game.dread.banish()
    await alex.wait(1)
    game.dread.force(alex.uuid, 'spawn')
    await alex.wait(1)
  }
  await alex.click('Climb')
  expect([await ending(game), alex.state.level > 1, game.server.figures]).toEqual(['escaped', true, []])
})

test('someone who walks is not idle, and someone who stands is', async () => {
  const { alex, status, world } = await start({ dread: { idleSeconds: 6 } })
  await alex.wait(10)
  expect(status().blocker).toBe('idle')
  await alex.walkTo(wayTo(world(), alex.state, (spot, count) => count === 3 && !isInHub(spot)).at(-1))
  expect(status().blocker).toBeUndefined()
})

test('a safe zone does not follow them down, and the Depths can be excluded', async () => {
  const rig = depths({ dread: { joinGraceSeconds: 0, safeZones: [{ x: 0, z: 0, radius: 50 }] } })
  const alex = rig.join('Alex')
  await alex.wait(40)
  expect(rig.game.dread.status(alex.uuid).blocker).toBe('safe-zone')
  await alex.enter()
  await alex.walkTo(wayTo(rig.world(), alex.state, (_, count) => count === 4).at(-1))
  expect(rig.game.dread.status(alex.uuid).blocker).toBeUndefined()

  const { game, status } = await start({ dread: { excludedDimensions: ['dread:depths'], baseChance: 1e-9 } })
  await game.clock.advance({ seconds: 40 })
  expect(status().blocker).toBe('excluded-dimension')
})

test("someone who stands against a vault door's plates is within its reach", () => {
  const feet = pointAt({ level: 1, x: 5, y: 5 })
  const plates = { name: 'iron_trapdoor', kind: 'floor', opaque: false }
  const survey = {
    blockAt: ({ x }) => (x === Math.floor(feet.x) ? plates : { name: 'air', kind: 'clear', opaque: false }),
  }
  const beside = cellOf(shifted(feet, 1, 0, 0))
  expect(reachFrom(survey, beside, feet)).toBeUndefined()
  const haunt = new HauntingAdapter({ depths: { placement: { stage: new ShiftedStage(undefined) } } })
  expect(reachFrom(haunt.confine(survey, 1), beside, feet)).toMatchObject({ victimCell: cellOf(feet) })
})

test('Dread is kept out of the hub where a world border has moved it to', () => {
  const stage = new ShiftedStage(undefined)
  stage.shiftTo({ x: 3200, z: -640 })
  const open = { blockAt: () => ({ name: 'air', kind: 'clear', opaque: false }) }
  const terrain = new HauntingAdapter({ depths: { placement: { stage } } }).confine(open, 1)
  const altar = pointAt(hubOf(1))
  expect([stage.toWorld(altar), altar].map((at) => terrain.blockAt(cellOf(at)).kind)).toEqual(['obstacle', 'clear'])
})
