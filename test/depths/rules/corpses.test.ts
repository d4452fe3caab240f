import { expect, test } from 'vitest'
import { at, DAY, MINUTE, Scene, stack, thing } from './scene.js'

const LOOT = [stack('gem', 3), stack('sword', 1, 2)]
const pay = { type: 'revive', paid: true }

function death({ inParty = false, banked = 0 } = {}) {
  const scene = new Scene()
  const spot = at(8, 0, 2)
  const ann = scene.enter('ann', spot, { pack: structuredClone(LOOT), equipped: { weapon: thing('bow') }, banked })
  const [mate, stranger] = [scene.enter('mate', spot), scene.enter('stranger', spot)]
  if (inParty) scene.party(ann, mate)
  scene.do(ann, { type: 'slay', cause: 'outside' })
  const [corpse] = scene.containers('corpse')
  return { scene, spot, ann, mate, stranger, corpse, take: { type: 'take', containerId: corpse.id } }
}

test('on death the pack drops into a corpse chest, bones drop, and equipped gear is kept', () => {
  const { scene, ann, corpse, spot } = death()
  expect(corpse).toMatchObject({ ...spot, items: LOOT })
  expect(scene.containers('bones')).toMatchObject([{ ...spot, items: [stack('bones')] }])
  expect(scene.view(ann)).toMatchObject({ dead: true, ...at(0, 0, 2), pack: [], equipped: { weapon: thing('bow') } })
})

test('with an empty pack bones still drop, and there is nothing to pay for', () => {
  const scene = new Scene()
  const ann = scene.enter('ann', at(8, 0), { banked: 99 })
  scene.do(ann, { type: 'slay', cause: 'haunting' })
  expect([scene.containers('bones').length, scene.containers('corpse').length]).toEqual([1, 0])
  expect(scene.refusal(ann, pay)).toBe('nothingToRestore')
})

test('the dead die once, keep to the hub, can go home, and are still dead when they return', () => {
  const { scene, ann } = death()
  expect(scene.refusal(ann, { type: 'slay', cause: 'outside' })).toBe('dead')
  scene.do(ann, { type: 'move', direction: 'right' })
  expect(scene.refusal(ann, { type: 'move', direction: 'right' }, scene.nowMs + 500)).toBe('dead')
  scene.do(ann, { type: 'leave' })
  scene.enter('ann', at(30, 30))
  expect(scene.view(ann)).toMatchObject({ dead: true, inHub: true, level: 2 })
})

test.each([
  [true, 5 * MINUTE - 1, ['ann']],
  [true, 5 * MINUTE, ['ann', 'mate']],
  [true, 10 * MINUTE - 1, ['ann', 'mate']],
  [true, 10 * MINUTE, ['ann', 'mate', 'stranger']],
  [false, 5 * MINUTE - 1, ['ann']],
  [false, 5 * MINUTE, ['ann', 'mate', 'stranger']],
])('with a party %s, after %i ms the corpse is seen and opened by %j', (inParty, laterMs, allowed) => {
  const { scene, spot, ann, mate, stranger, corpse } = death({ inParty })
  scene.do(ann, { type: 'revive', paid: false })
  Object.assign(ann, spot)
  scene.tick(laterMs)
  for (const player of [ann, mate, stranger]) {
    const may = allowed.includes(player.id)
    expect(scene.view(player).containers.some(({ id }) => id === corpse.id)).toBe(may)
    expect(scene.refusal(player, { type: 'open', containerId: corpse.id })).toBe(may ? undefined : 'notYours')
  }
})

test('joining the party after the death gives no early way in', () => {
  const { scene, ann, stranger, take } = death({ inParty: true })
  scene.party(ann, stranger)
  expect(scene.refusal(stranger, take, scene.nowMs + 5 * MINUTE)).toBe('notYours')
})

test('a free resurrection leaves the loot in the corpse chest, which lasts until emptied, and the bones until taken', () => {
  const { scene, spot, ann, take } = death()
  scene.do(ann, { type: 'revive', paid: false })
  expect(ann).toMatchObject({ health: 100, pack: [] })
  expect(scene.refusal(ann, pay)).toBe('notDead')
  Object.assign(ann, spot)
  scene.do(ann, { type: 'take', containerId: scene.containers('bones')[0].id })
  scene.tick(365 * DAY)
  scene.do(ann, take)
  expect(scene.view(ann)).toMatchObject({ pack: [stack('bones'), ...LOOT], containers: [], corpse: undefined })
})

test('a paid resurrection costs 5 a level and half the treasure, returns every item and removes the corpse chest', () => {
  const { scene, ann } = death({ banked: 17 })
  expect(scene.refusal(ann, pay)).toBe('tooPoor')
  ann.banked = 18
  scene.do(ann, pay)
  expect(ann).toMatchObject({ health: 100, pack: LOOT, banked: 0 })
  expect(scene.containers('corpse')).toEqual([])
})

test('a corpse looted during a paid resurrection: each item exists once', () => {
  const { scene, ann, stranger, take } = death({ banked: 18 })
  scene.tick(5 * MINUTE)
  scene.do(stranger, { ...take, thing: thing('gem') })
  scene.do(ann, pay)
  expect(scene.refusal(stranger, take)).toBe('outOfReach')
  expect([stranger.pack, ann.pack]).toEqual([[LOOT[0]], [LOOT[1]]])
})

test('nobody pays for a corpse that has been emptied', () => {
  const { scene, ann, stranger, take } = death({ banked: 10 })
  scene.do(stranger, take, scene.nowMs + 5 * MINUTE)
  expect(scene.refusal(ann, pay)).toBe('nothingToRestore')
})

test('a second death with an empty pack does not lose the way to the first corpse, or the right to pay for it', () => {
  const { scene, ann, corpse, spot } = death({ banked: 18 })
  scene.do(ann, { type: 'revive', paid: false })
  const events = scene.do(ann, { type: 'slay', cause: 'outside' })
  expect(events.find(({ type }) => type === 'died').corpseId).toBeUndefined()
  expect(scene.view(ann).corpse).toEqual({ ...spot, id: corpse.id, price: 18 })
  scene.do(ann, pay)
  expect([ann.pack, scene.containers('corpse')]).toEqual([LOOT, []])
})
