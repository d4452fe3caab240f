import { expect, test } from 'vitest'
import { createWorld, hazardAt, mazeOf, regionAt, tilesOf } from '../../../src/depths/rules/index.js'

test('there are five regions of ten levels, and the last takes the levels past 50', () => {
  expect([1, 10, 11, 20, 21, 30, 31, 40, 41, 50, 52].map((level) => regionAt(level).id).join(' ')).toBe(
    'cellars cellars catacombs catacombs deepHalls deepHalls furnaces furnaces abyss abyss abyss',
  )
})

test("a few tiles of each level hold its region's hazard, and none by the hub or at a ladder", () => {
  const maze = mazeOf(createWorld('hazards'))
  for (const level of [1, 15, 30, 31, 50]) {
    const tiles = tilesOf({ x: -16, y: -16, width: 32, height: 32 }).map((tile) => ({ level, ...tile }))
    const hazardous = tiles.filter((spot) => hazardAt(maze, spot))
    expect(new Set(hazardous.map((spot) => hazardAt(maze, spot)))).toEqual(new Set([regionAt(level).hazard]))
    expect(hazardous.length).toBeGreaterThan(30)
    expect(hazardous.length).toBeLessThan(90)
    expect(hazardous.filter((spot) => Math.hypot(spot.x, spot.y) <= 5 || maze.connectorAt(spot))).toEqual([])
  }
})
