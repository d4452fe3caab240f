import { expect, test } from 'vitest'
import { at, Scene, SECOND, STOCKED } from './scene.js'

test.each([
  [at(24, 0), true],
  [at(24, 1), false],
  [at(8, 0, 2), false],
])('only monsters within 24 tiles of a player on their level are simulated: %o is %s', (spot, isSimulated) => {
  const scene = new Scene()
  scene.enter('ann')
  const bat = scene.monster('bat', spot)
  scene.run(2 * SECOND)
  expect(bat.x !== spot.x || bat.y !== spot.y).toBe(isSimulated)
})

test('the active area is the union of all the circles', () => {
  const scene = new Scene()
  scene.enter('ann')
  scene.enter('bob', at(200, 0))
  const bats = [8, 100, 208].map((x) => scene.monster('bat', at(x, 4)))
  scene.run(2 * SECOND)
  expect(bats.map(({ x, y, home }) => x !== home.x || y !== home.y)).toEqual([true, false, true])
})

test.each([
  [23, false],
  [24, true],
])('a chunk is first checked when a circle reaches it: from x = %i, %s', (x, isChecked) => {
  const scene = new Scene(STOCKED)
  scene.enter('ann', at(x, 0))
  expect('1_2_0' in scene.world.chunks).toBe(isChecked)
})

test.each([
  [at(18, 0), false],
  [at(18, 1), true],
])('the despawn timer starts just past radius 18: at %o, %s', (spot, isTimed) => {
  const scene = new Scene()
  scene.enter('ann')
  const bat = scene.sitter(spot)
  scene.tick()
  expect(bat.despawnAtMs !== undefined).toBe(isTimed)
})

test.each([
  ['a monster', 180, false],
  ['a key-monster', 300, true],
])('%s outside the active area despawns at %i s, and not a second before', (_, seconds, isKey) => {
  const scene = new Scene()
  scene.enter('ann')
  const bat = scene.sitter(at(100, 0))
  if (isKey) scene.lock(scene.chest(at(101, 0)), bat)
  scene.tick()
  scene.run((seconds - 1) * SECOND)
  expect(scene.floor().monsters).toEqual([bat])
  scene.run(SECOND)
  expect(scene.floor()).toMatchObject({ monsters: [], locks: [] })
})

test('a player who is back at 179 s cancels the despawn, and the timer starts afresh', () => {
  const scene = new Scene()
  const ann = scene.enter('ann', at(-5, 0))
  const bat = scene.sitter(at(14, 0))
  scene.tick()
  scene.tick(179 * SECOND)
  scene.do(ann, { type: 'move', direction: 'right' })
  scene.run(2 * SECOND)
  scene.do(ann, { type: 'move', direction: 'left' })
  scene.tick()
  scene.tick(179 * SECOND)
  expect(scene.floor().monsters).toEqual([bat])
})

/** A level has one ladder down to a chunk, or one chute too, so that no other connector is nearer. */
const SPARSE = { maze: { ladders: 1, chutes: 1, chuteLevels: { min: 2, max: 2 } } }

test.each([
  ['ladder', 1, 'above', 10, false],
  ['ladder', 1, 'above', 11, true],
  ['ladder', 1, 'below', 10, false],
  ['ladder', 1, 'below', 11, true],
  ['chute', 2, 'above', 10, false],
  ['chute', 2, 'above', 11, true],
  ['chute', 2, 'below', 10, false],
  ['chute', 2, 'below', 11, true],
])(
  'distance through a %s of %i levels, with the player %s, is 8 + %i: timed is %s',
  (kind, drop, side, far, isTimed) => {
    const scene = new Scene(SPARSE)
    const { x, y } = scene.connector(kind, 1, drop).spot
    const [playerLevel, monsterLevel] = side === 'above' ? [1, 1 + drop] : [1 + drop, 1]
    scene.enter('ann', at(x - 8, y, playerLevel))
    const bat = scene.sitter(at(x - far, y, monsterLevel))
    scene.tick()
    expect(bat.despawnAtMs !== undefined).toBe(isTimed)
  },
)

test('a player directly overhead, with no connector between, is not near', () => {
  const scene = new Scene({ maze: { chutes: 0 } })
  scene.enter('ann', at(8, 0, 1))
  const bat = scene.sitter(at(8, 0, 3))
  scene.tick()
  expect(bat.despawnAtMs).toBe(scene.nowMs + 180 * SECOND)
})

test('a key-lock lasts while a player is near through a ladder, though its level is not active', () => {
  const scene = new Scene()
  const { spot } = scene.connector('ladder')
  scene.enter('ann', spot)
  const keeper = scene.monster('bat', at(spot.x + 1, spot.y, 2))
  const lock = scene.lock(scene.chest(at(spot.x + 2, spot.y, 2)), keeper)
  scene.run(400 * SECOND)
  expect(scene.floor(2).locks).toEqual([lock])
  expect(keeper).toMatchObject(keeper.home)
})
