import { expect, test } from 'vitest'
import { nearestLadder } from '../../../src/depths/rules/index.js'
import { tilesApart } from '../../../src/depths/rules/places.js'
import { at, MINUTE, Scene, stack, STOCKED, thing, WALLED } from './scene.js'

const right = { type: 'move', direction: 'right' }
const skilled = (detection) => ({ skills: { lockpicking: 0, detection } })

test('traps appear in the active area, and are rarer than chests even in a crowd', () => {
  const scene = new Scene(WALLED, STOCKED, { hazards: { trapChance: undefined } })
  for (let index = 0; index < 10; index++) scene.enter(`p${index}`)
  scene.run(5 * MINUTE)
  const traps = scene.seen('trapSet')
  expect(traps.length).toBeGreaterThan(0)
  expect(traps.length).toBeLessThan(scene.containers('chest').length / 2)
  for (const trap of traps) expect(tilesApart(trap.at, at(0, 0))).toBeLessThanOrEqual(24)
})

test.each([
  ['spikes', { health: 88, statuses: [] }],
  ['snare', { health: 100, statuses: [{ status: 'immobilised' }] }],
  ['gas', { statuses: [{ status: 'poisoned' }] }],
  ['hex', { statuses: [{ status: 'cursed' }] }],
])('a hidden trap of %s is unseen, and springs once', (kind, result) => {
  const scene = new Scene()
  scene.trap(at(9, 0), kind)
  const ann = scene.enter('ann', at(8, 0))
  expect(scene.view(ann).traps).toEqual([])
  scene.do(ann, right)
  expect(scene.view(ann)).toMatchObject(result)
  expect(scene.floor().traps).toEqual([])
})

test.each([
  [10, 7, true],
  [11, 7, false],
  [10, 6, false],
])('a skill of 10 and a trap of %i at x = 9, from x = %i: detected is %s', (difficulty, x, isDetected) => {
  const scene = new Scene()
  scene.trap(at(9, 0), 'spikes', difficulty)
  const ann = scene.enter('ann', at(x - 1, 0))
  scene.do(ann, right)
  expect(scene.view(ann).traps).toHaveLength(isDetected ? 1 : 0)
})

test('a detected trap spares the finder and their party, one who joins or leaves it too, and nobody else', () => {
  const scene = new Scene()
  const [ann, leaver, joiner, stranger] = ['ann', 'leaver', 'joiner', 'stranger'].map((id) =>
    scene.enter(id, at(8, 0), skilled(0)),
  )
  scene.party(ann, leaver)
  scene.trap(at(9, 0), 'spikes', 4)
  ann.pack = [stack('seeing_glass')]
  scene.do(ann, { type: 'use', thing: thing('seeing_glass') })
  scene.do(leaver, { type: 'leaveParty' })
  scene.party(ann, joiner)
  const players = [ann, leaver, joiner, stranger]
  expect(players.map((player) => scene.view(player).traps.length)).toEqual([1, 1, 1, 0])
  for (const player of players) scene.do(player, right)
  expect(players.map(({ health }) => health)).toEqual([100, 100, 100, 88])
})

test('a trap goes when nobody is within 18 tiles, and none outlasts a pause', () => {
  const scene = new Scene()
  const ann = scene.enter('ann')
  const near = scene.trap(at(18, 0))
  scene.trap(at(18, 1))
  scene.tick()
  expect(scene.floor().traps).toEqual([near])
  scene.do(ann, { type: 'leave' })
  expect(scene.floor().traps).toEqual([])
})

test('a ladder needs an action, and goes both ways', () => {
  const scene = new Scene()
  const { spot, beside, direction } = scene.connector('ladder')
  const ann = scene.enter('ann', beside)
  expect(scene.refusal(ann, { type: 'climb' })).toBe('noLadder')
  scene.do(ann, { type: 'move', direction })
  expect(ann).toMatchObject(spot)
  expect(scene.refusal(ann, { type: 'climb' })).toBe('cooldown')
  scene.do(ann, { type: 'climb' }, scene.nowMs + 500)
  expect(ann).toMatchObject({ ...spot, level: 2, record: { deepestLevel: 2 } })
  expect(nearestLadder(scene.world, ann, 'up')).toEqual({ x: spot.x, y: spot.y })
  scene.do(ann, { type: 'climb' }, scene.nowMs + 1000)
  expect(ann).toMatchObject(spot)
  expect(nearestLadder(scene.world, ann, 'up')).toBeUndefined()
})

test.each([
  [1, 1, 6],
  [1, 3, 18],
  [11, 1, 12],
])('an undetected chute on level %i is a fall of %i, which deals %i, and cannot be climbed', (level, drop, damage) => {
  const scene = new Scene()
  const { spot, beside, direction } = scene.connector('chute', level, drop)
  const ann = scene.enter('ann', at(0, 0), skilled(0))
  Object.assign(ann, beside)
  expect(scene.view(ann).chutes).toEqual([])
  scene.do(ann, { type: 'move', direction })
  expect(ann).toMatchObject({ ...spot, level: level + drop, health: 100 - damage })
  expect(scene.refusal(ann, { type: 'climb' }, scene.nowMs + 500)).toBe('noLadder')
  expect(scene.view(Object.assign(ann, beside)).chutes).toHaveLength(1)
})

test.each([
  [2, 0],
  [3, 6],
])('a chute that a mate detected is safe to stand on, and a jump of %i levels deals %i', (drop, damage) => {
  const scene = new Scene()
  const { spot, beside, direction } = scene.connector('chute', 1, drop)
  const [ann, scout] = [scene.enter('ann', at(0, 0), skilled(0)), scene.enter('scout', at(0, 0), skilled(99))]
  scene.party(ann, scout)
  scene.do(scout, { type: 'disconnect' })
  scene.enter('scout', beside)
  Object.assign(ann, beside)
  expect(scene.refusal(ann, { type: 'jump' })).toBe('noChute')
  scene.do(ann, { type: 'move', direction })
  expect(ann).toMatchObject(spot)
  scene.do(ann, { type: 'jump' }, scene.nowMs + 500)
  expect(ann).toMatchObject({ level: 1 + drop, health: 100 - damage })
})
