import { expect, test } from 'vitest'
import { at, MINUTE, Scene, stack } from './scene.js'

const slay = { type: 'slay', cause: 'outside' }
const revive = { type: 'revive', paid: false }
const buy = (item) => ({ type: 'buy', item })

test('the altar sells wares for banked treasure, and gear of its level', () => {
  const scene = new Scene()
  const ann = scene.enter('ann', at(0, 0, 7), { banked: 50 })
  for (const item of ['health_potion', 'sword']) scene.do(ann, buy(item))
  expect(ann).toMatchObject({ banked: 18, pack: [stack('health_potion'), stack('sword', 1, 6)] })
  expect([scene.refusal(ann, buy('sword')), scene.refusal(ann, buy('anduril'))]).toEqual(['tooPoor', 'noSuchWare'])
  ann.pack[0].count = 5
  expect(scene.refusal(ann, buy('health_potion'))).toBe('carryLimit')
  expect(scene.refusal(Object.assign(ann, { x: 8 }), buy('holy_water'))).toBe('notInHub')
})

test("an admin's ware cannot be bought and banked at a profit", () => {
  const scene = new Scene()
  scene.context.content.wares = [{ item: 'sun_stone', price: 1 }]
  const ann = scene.enter('ann', at(0, 0), { banked: 30 })
  scene.do(ann, buy('sun_stone'))
  scene.do(ann, { type: 'bank' })
  expect(ann.banked).toBe(30)
})

test('a blessing costs more with each rank, has one for each level reached, and outlasts a death', () => {
  const scene = new Scene({ blessings: { growth: 1.25 } })
  const ann = scene.enter('ann', at(0, 0, 2), { banked: 100 })
  for (const blessing of ['might', 'might', 'ward']) scene.do(ann, { type: 'bless', blessing })
  expect(scene.refusal(ann, { type: 'bless', blessing: 'might' })).toBe('blessedEnough')
  scene.do(ann, slay)
  expect(scene.view(ann)).toMatchObject({ banked: 100 - 10 - 15 - 10, blow: 16, shareTaken: 0.8 })
})

test.each([
  ['dying', (scene, ann) => scene.do(ann, slay)],
  ['fleeing', (scene, ann) => [{ type: 'disconnect' }, { type: 'fled' }].forEach((input) => scene.do(ann, input))],
])('%s is no ride down: it ends at the last hub that they stood in, or above it', (_, lose) => {
  for (const [level, woken] of [
    [7, 4],
    [2, 2],
  ]) {
    const scene = new Scene()
    const ann = scene.enter('ann', at(0, 0, 4), { pack: [stack('gem')] })
    lose(scene, Object.assign(ann, at(8, 0, level)))
    expect(ann).toMatchObject({ ...at(0, 0, woken), corpse: at(8, 0, level) })
  }
})

test('paying for a pack costs more the more treasure is in it, so dying is no lift to the bank', () => {
  const scene = new Scene()
  const ann = scene.enter('ann', at(30, 0), { banked: 100, pack: [stack('gem', 20), stack('sword')] })
  for (const input of [slay, { type: 'revive', paid: true }, { type: 'bank' }]) scene.do(ann, input)
  expect(ann.banked).toBe(100 - 5 - 50 + 100)
})

test('deaths in a quick row wake a player ever further up, and a while alive ends the row', () => {
  const scene = new Scene()
  const ann = scene.enter('ann', at(0, 0, 45))
  const levels = [1, 1, 1, 1, 1, 6].map((minutes) => {
    scene.tick(minutes * MINUTE)
    for (const input of [slay, revive]) scene.do(ann, input)
    return ann.level
  })
  expect(levels).toEqual([45, 44, 42, 39, 35, 35])
})
