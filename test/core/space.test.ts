import fc from 'fast-check'
import { expect, test } from 'vitest'
import * as space from '../../src/core/space.js'

const at = (x: number, y: number, z: number): space.Point => ({ x, y, z })

test.each([
  ['south', 0, 0, at(0, 0, 1)],
  ['west', 90, 0, at(-1, 0, 0)],
  ['north', 180, 0, at(0, 0, -1)],
  ['east', -90, 0, at(1, 0, 0)],
  ['down', 37, 90, at(0, -1, 0)],
])("looking %s is yaw %d and pitch %d in the game's degrees", (_, yaw, pitch, expected) => {
  expect(space.distance(space.direction(yaw, pitch), expected)).toBeCloseTo(0, 12)
})

test('the yaw towards a point is the yaw that looks at it, however often the player has spun', () => {
  const from = at(-40.5, 64, 12)
  const property = fc.property(fc.double({ min: -3600, max: 3600, noNaN: true }), (yaw) => {
    const { x, z } = space.direction(yaw)
    expect(space.turnBetween(space.yawTowards(from, space.shifted(from, x, 3, z)), yaw)).toBeCloseTo(0, 6)
  })
  fc.assert(property, { seed: 1 })
})

test('a turn goes the short way round', () => {
  expect([space.turnBetween(170, -170), space.turnBetween(0, 180), space.turnBetween(725, 0)]).toEqual([20, 180, 5])
})

test('cells round down at negative coordinates too', () => {
  const cell = space.cellOf(at(-0.1, -63.5, 2.9))
  expect(space.cellKey(cell)).toBe('-1,-64,2')
  expect(space.footing(cell)).toEqual(at(-0.5, -64, 2.5))
})

test('ground distance leaves height out', () => {
  const [from, to] = [at(1, 1, 1), at(4, 13, -3)]
  expect(space.offsetTo(from, to)).toEqual(at(3, 12, -4))
  expect(space.distance(from, to)).toBeCloseTo(13, 12)
  expect(space.groundDistance(from, to)).toBe(5)
})
