import { expect, test } from 'vitest'
import { EGG } from '../../../src/depths/rules/index.js'
import { at, MINUTE, Scene, SECOND, stack, thing } from './scene.js'

const useEgg = { type: 'useEgg' }

function bearer(fields = {}) {
  const scene = new Scene()
  const ann = scene.enter('ann', at(8, 0, 3), { pack: [stack(EGG), stack('gem')], ...fields })
  const give = (status) => (ann.statuses[status] = { sinceMs: scene.nowMs, untilMs: scene.nowMs + MINUTE })
  return { scene, ann, give }
}

const SAFE = { ...at(0, 0, 3), health: 100, pack: [stack('gem')], statuses: [{ status: 'cursed' }] }

test.each(['monster', 'trap'])(
  'death by %s spends the Egg: hub, full health, only the curse kept, bones, no corpse',
  (by) => {
    const { scene, ann, give } = bearer({ health: 1, nextPoisonMs: Number.MAX_SAFE_INTEGER })
    give('cursed')
    give('poisoned')
    if (by === 'trap') scene.trap(at(9, 0, 3))
    else scene.monster('spider', at(10, 0, 3))
    scene.do(ann, { type: 'move', direction: 'right' })
    scene.run(1750)
    expect(scene.view(ann)).toMatchObject(SAFE)
    expect(scene.seen('saved')).toMatchObject([{ by: 'egg', cause: { kind: by } }])
    expect(scene.containers('bones')).toMatchObject([at(9, 0, 3)])
    expect(scene.containers('corpse')).toEqual([])
  },
)

test('the One Ring is spent before the Egg, and revives on the spot', () => {
  const { scene, ann } = bearer({ pack: [stack(EGG), stack('one_ring')], health: 5 })
  scene.do(ann, { type: 'slay', cause: 'outside' })
  expect(ann).toMatchObject({ ...at(8, 0, 3), health: 100, pack: [stack(EGG)] })
})

test('the Egg cannot be used in combat, until 5 s after striking', () => {
  const { scene, ann } = bearer()
  scene.do(ann, { type: 'attack', monsterId: scene.sitter(at(9, 0, 3), { health: 1 }).id })
  expect(scene.refusal(ann, useEgg, scene.nowMs + 4999)).toBe('inCombat')
  expect(scene.refusal(ann, useEgg, scene.nowMs + 5000)).toBeUndefined()
})

test('the Egg cannot be used within 10 s of being attacked', () => {
  const { scene, ann } = bearer()
  scene.monster('spider', at(9, 0, 3))
  scene.run(500)
  expect(scene.refusal(ann, useEgg, scene.nowMs + 9999)).toBe('recentlyAttacked')
  expect(scene.refusal(ann, useEgg, scene.nowMs + 10_000)).toBeUndefined()
})

test.each(['stunned', 'immobilised'])('the Egg cannot be used while %s', (status) => {
  const { scene, ann, give } = bearer()
  give(status)
  expect(scene.refusal(ann, useEgg, scene.nowMs + MINUTE - 1)).toBe(status)
  expect(scene.refusal(ann, useEgg, scene.nowMs + MINUTE)).toBeUndefined()
})

test('the channel takes 3 to 5 s', () => {
  const { scene, ann } = bearer()
  for (let round = 0; round < 100; round++) {
    scene.do(ann, useEgg)
    scene.do(ann, { type: 'disconnect' })
    scene.enter('ann')
    ann.busyUntilMs = 0
  }
  const spans = scene.seen('channelBegan').map(({ endMs }) => endMs - scene.nowMs)
  expect([Math.floor(Math.min(...spans) / 250), Math.ceil(Math.max(...spans) / 250)]).toEqual([12, 20])
})

test('a finished channel spends the Egg: hub, full health, only the curse kept, and no bones', () => {
  const { scene, ann, give } = bearer({ health: 20 })
  give('cursed')
  give('invisible')
  scene.do(ann, { type: 'use', thing: thing(EGG) })
  expect(scene.refusal(ann, useEgg)).toBe('channelling')
  scene.tick(ann.channelEndMs - scene.nowMs - 1)
  expect(ann).toMatchObject({ x: 8, pack: [stack(EGG), stack('gem')] })
  scene.tick(1)
  expect(scene.view(ann)).toMatchObject(SAFE)
  expect(scene.containers('bones')).toEqual([])
  expect(scene.refusal(ann, useEgg)).toBe('noEgg')
})

test.each([
  ['a blow', (scene) => scene.monster('spider', at(9, 0, 3))],
  [
    'poison',
    (scene, ann) =>
      Object.assign(ann, {
        nextPoisonMs: scene.nowMs + 2750,
        statuses: { poisoned: { sinceMs: 0, untilMs: scene.nowMs + MINUTE } },
      }),
  ],
  ['a trap', (scene, ann) => scene.trap(at(9, 0, 3)) && scene.do(ann, { type: 'move', direction: 'right' })],
  ['a snare', (scene, ann) => scene.trap(at(9, 0, 3), 'snare') && scene.do(ann, { type: 'move', direction: 'right' })],
  [
    'striking',
    (scene, ann) => scene.do(ann, { type: 'attack', monsterId: scene.sitter(at(9, 0, 3), { health: 1 }).id }),
  ],
])('%s cancels the channel, and the Egg is kept', (_, interrupt) => {
  const { scene, ann } = bearer()
  scene.do(ann, useEgg)
  interrupt(scene, ann)
  scene.run(6 * SECOND)
  expect(scene.seen('channelBroken')).toHaveLength(1)
  expect(scene.view(ann)).toMatchObject({ inHub: false, pack: [stack(EGG), stack('gem')] })
})

test('an Egg that is dropped while it is channelled does not work, and at most one is carried', () => {
  const { scene, ann } = bearer()
  scene.do(ann, useEgg)
  scene.do(ann, { type: 'drop', thing: thing(EGG) })
  const [pile] = scene.containers('pile')
  pile.items[0].count = 2
  scene.do(ann, { type: 'take', containerId: pile.id })
  expect(scene.refusal(ann, { type: 'take', containerId: pile.id })).toBe('carryLimit')
  scene.run(6 * SECOND)
  expect([ann.x, pile.items]).toEqual([8, [stack(EGG)]])
})
