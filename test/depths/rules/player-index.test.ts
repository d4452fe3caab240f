import fc from 'fast-check'
import { expect, test } from 'vitest'
import { PlayerIndex } from '../../../src/depths/rules/player-index.js'

/** Squares share a key when they are this many tiles apart. */
const WRAP = 8 * 2 ** 15
const coordinate = fc.tuple(fc.integer({ min: -20, max: 20 }), fc.constantFrom(0, 0, 0, WRAP)).map(([a, b]) => a + b)
const tile = fc.record({ x: coordinate, y: coordinate })

test('it finds the same players as going through them all', () => {
  const crowd = fc.array(tile, { minLength: 100, maxLength: 200 })
  const property = fc.property(crowd, tile, fc.integer({ min: 0, max: 16 }), (tiles, { x, y }, radius) => {
    const players = tiles.map((each, id) => ({ ...each, id }))
    const index = new PlayerIndex()
    for (const player of players) index.add(player)
    const near = players.filter((player) => (player.x - x) ** 2 + (player.y - y) ** 2 <= radius ** 2)
    expect(index.within(x, y, radius).sort((a, b) => a.id - b.id)).toEqual(near)
    expect(index.someTileWithin(x, y, radius, () => true)).toBe(near.length > 0)
  })
  fc.assert(property, { seed: 1 })
})
