import { expect, test } from 'vitest'
import { FOLLOW } from '../../../src/depths/play/rescue/rescues.js'
import { verbOf } from '../../../src/depths/play/buttons.js'
import { HUB, isInHub, tilesApart } from '../../../src/depths/rules/index.js'
import { ending, summon } from '../../haunting/play/game.js'
import { addMonster, connectorNear, spotOf, wayTo } from './arranging.ts'
import { depths } from './delving.ts'

const GOLD = [{ item: 'treasure', grade: 0, count: 9 }]

/** Alex is about to be caught. Sam stands near with their back turned, and Kim is far away. */
function start() {
  const rig = depths({ dread: { onCatch: 'drag', advancements: { enabled: true } } })
  const [alex, sam, kim] = ['Alex', 'Sam', 'Kim'].map(rig.join)
  sam.player.teleport({ position: { x: 30.5, y: 64, z: 0.5 }, yaw: -90 })
  kim.player.teleport({ position: { x: 500.5, y: 64, z: 0.5 } })
  const drag = async () => {
    await summon(rig.game, alex.player)
    expect(await ending(rig.game)).toBe('caught')
    await alex.wait(3)
    expect(alex.isInside).toBe(true)
  }
  return { ...rig, alex, sam, kim, drag }
}

/** Gives someone a past in the Depths, and leaves them at home. */
async function withPast(delver, past) {
  await delver.enter()
  await delver.game.dungeons.sendHome(delver.uuid, 'interrupted')
  Object.assign(delver.state, past)
  await delver.wait(1)
}

async function follow(friend) {
  await friend.click('Go after them')
  await friend.wait(1)
}

const lifeOf = ({ state: { level, x, y, pack, health, record, banked } }) =>
  structuredClone({ level, x, y, pack, health, record, banked })

test('a friend who was near is told, lands where the victim woke, finds them and walks them out', async () => {
  const { game, alex, sam, kim, drag, world } = start()
  const homes = [alex.player.pose, sam.player.pose]
  await drag()
  expect([sam.chat, kim.chat]).toEqual(['Dread has dragged Alex into the Depths, to level 1.', ''])
  expect(alex.chat).toContain('Your friends have been told')

  const woke = spotOf(alex.state)
  await alex.walkTo(wayTo(world(), woke, (spot) => tilesApart(spot, woke) > 3 && !isInHub(spot)).at(-1))
  await follow(sam)
  expect([spotOf(sam.state), sam.hasFloor]).toEqual([woke, true])
  expect(alex.chat).toContain('Sam has come down for you')
  expect(sam.screen.actionBar).toMatch(/Alex: \d tiles/)
  expect(sam.screen.particles).not.toEqual([])

  await sam.walkTo(alex.state)
  expect(sam.chat).toContain('You have found Alex')
  await alex.walkTo(HUB)
  expect(alex.isInside).toBe(true)
  await sam.walkTo(HUB)
  await sam.wait(2)
  expect([alex.player.pose, sam.player.pose]).toEqual(homes)
  expect(alex.chat).toContain('Sam brought you out')
  expect(game.advancements.of(sam.player)).toContain('escort')
})

test('a party is told wherever it is, but not someone who has opted out', async () => {
  const { game, alex, sam, kim, drag, world } = start()
  for (const each of [alex, kim]) await withPast(each, { partyId: 7 })
  world().core.parties[7] = [alex.uuid, kim.uuid]
  await game.dread.setPreferences(sam.uuid, { optedOut: true })
  await drag()
  expect([kim.chat.includes('has dragged Alex'), sam.chat]).toEqual([true, ''])
})

test('a stranger who types the number stays at home, and so does a friend who is too late', async () => {
  const { game, stage, alex, sam, kim, drag } = start()
  await drag()
  const [{ code, argument }] = sam.screen.chat[0].buttons
  kim.player.choose({ type: 'act', dungeon: 'depths', code, argument })
  await kim.wait(2)
  await game.dungeons.sendHome(alex.uuid, 'fetched')
  await alex.wait(1)
  stage.click(sam.player, 'Go after them')
  await sam.wait(2)
  for (const each of [kim, sam]) expect([each.isInside, each.chat.endsWith('is over.')]).toEqual([false, true])
})

test('the entry rules hold for a rescuer', async () => {
  const { game, sam, drag } = start()
  await drag()
  game.dungeons.entryRules.startWait(sam.uuid, 'quit-encounter')
  await follow(sam)
  expect(sam.isInside).toBe(false)
  expect(sam.player.notices.at(-1)).toMatchObject({ type: 'not-entered', refusal: 'quit-encounter' })
})

test('where only the dragged may enter, friends are told and offered nothing', async () => {
  const { game, alex, sam, drag } = start()
  game.settingsFile = { ...game.settingsFile, dungeons: { entry: 'dragged' } }
  await game.restart()
  await drag()
  expect(sam.screen.chat).toMatchObject([{ buttons: [] }])
  expect(alex.chat).not.toContain('may come down')
})

test('it is no ride to a deep level: a rescuer cannot climb, sets no record, and starts from the top next time', async () => {
  const { game, alex, sam, drag, world } = start()
  await withPast(alex, { level: 35 })
  await drag()
  await follow(sam)
  expect([sam.state.level, sam.chat.includes('deepest')]).toEqual([35, false])
  await sam.walkTo(connectorNear(world(), sam.state, 'ladder'))
  await sam.click('Climb')
  expect([sam.state.level, sam.chat]).toEqual([35, expect.stringContaining('only to bring your friend out')])
  await game.dungeons.sendHome(sam.uuid, 'found-outside')
  expect([sam.state.level, sam.state.record.deepestLevel]).toEqual([1, 1])
  expect(game.recorder.of('depthReached').map(({ player }) => player.name)).not.toContain('Sam')
})

const WAYS_OUT = {
  'the victim reaching the hub alone': async ({ alex, world }) =>
    alex.walkTo(wayTo(world(), alex.state, isInHub).at(-1)),
  'the victim logging out': ({ alex }) => alex.player.leave(),
  'a death': ({ sam }) => Object.assign(sam.state, { health: 0 }),
  'opting out': ({ game, sam }) => game.dread.setPreferences(sam.uuid, { optedOut: true }),
  async 'a logout'({ sam }) {
    sam.player.leave()
    await sam.wait(2)
    sam.player.join()
  },
  async 'a kill of the plugin'({ game }) {
    await game.depthsStore.save()
    await game.restart()
  },
}

test.each(Object.keys(WAYS_OUT))('it is no lift to the bank: after %s, pack and place are as before', async (way) => {
  const rig = start()
  const { alex, sam, drag, world } = rig
  await withPast(sam, { level: 8, x: 40, y: 40, health: 31, pack: structuredClone(GOLD) })
  const life = lifeOf(sam)
  await drag()
  const woke = spotOf(alex.state)
  await alex.walkTo(wayTo(world(), woke, (spot) => tilesApart(spot, HUB) < 3).at(-1))
  await follow(sam)
  expect([sam.state.level, sam.state.pack]).toEqual([1, []])
  await WAYS_OUT[way](rig)
  await sam.wait(4)
  expect([lifeOf(sam), sam.state.beforeRescue, sam.isInside]).toEqual([life, undefined, false])
  expect(rig.game.advancements.of(sam.player)).not.toContain('escort')
})

test('a rescuer with a monster after them is neither warned of fleeing nor told later that they fled', async () => {
  const { sam, drag, world } = start()
  await drag()
  await follow(sam)
  addMonster(world(), spotOf(sam.state), { quarry: { playerId: sam.uuid, untilMs: 4e12 } })
  await sam.game.clock.advanceUntil(() => sam.state.health < 100, { seconds: 10 })
  expect(sam.chat).not.toContain('your pack stays behind')
  sam.player.leave()
  await sam.wait(3)
  sam.player.join()
  await sam.wait(3)
  await sam.enter()
  expect([sam.isInside, sam.chat.includes('You fled')]).toEqual([true, false])
})

test('someone whose first trip down was a rescue is briefed on their first visit, and only then', async () => {
  const { game, sam, drag } = start()
  await drag()
  await follow(sam)
  const briefings = []
  for (let visit = 0; visit < 2; visit++) {
    await game.dungeons.sendHome(sam.uuid, 'fetched')
    await sam.wait(2)
    await sam.enter()
    await sam.wait(60)
    briefings.push(sam.chat.split('Your pack also stays behind').length - 1)
  }
  expect(briefings).toEqual([1, 1])
})

test("the button's code is none of the maze's", () => {
  expect(verbOf({ code: FOLLOW, argument: 0 })).toBeUndefined()
})
