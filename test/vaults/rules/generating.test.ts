import { createHash } from 'node:crypto'
import { describe, expect, it } from 'vitest'
import * as vaults from '../../../src/vaults/rules/index.js'
import { content } from './sketch.js'

const start = (map: vaults.VaultMap, mode: vaults.Mode = 'standard') => vaults.startGame(map, mode, 1, content)

describe('a locked maze', () => {
  const mazes = [15, 49].flatMap((side) =>
    Array.from({ length: side === 15 ? 25 : 3 }, (_, seed) => ({ side, map: vaults.generateLockedMaze(seed, side) })),
  )

  it('is won by its own solution, which is far from straight', () => {
    for (const { side, map } of mazes) {
      expect(vaults.turnsOfSolution(map, content)).toBe(map.solution!.length)
      expect(map.solution!.length).toBeGreaterThan(4 * (side - 3))
    }
  })

  it('can be lost for good by taking the nearest key', () => {
    for (const { map } of mazes.slice(0, 10)) {
      const ways = map.entities
        .filter(({ type }) => type === 'key')
        .flatMap(({ x, y }) => {
          const walls = map.entities.filter(({ type }) => type === 'wall' || type === 'door')
          const errand = { ...map, entities: [...walls, { type: 'exit', x, y } as const] }
          const way = vaults.finish(vaults.searchForWin(start(errand), content, { maxStates: 500 }))
          return way.outcome === 'won' ? [way] : []
        })
      const game = start(map)
      vaults.playScript(game, ways.sort((a, b) => a.turns - b.turns)[0]!.steps, content)
      expect(vaults.finish(vaults.proveHopeless(game, content, 1000))).toBe(true)
    }
  })
})

describe('the daily vault', () => {
  const daily = (date: string) => vaults.finish(vaults.generateDaily(date, content))
  const days = ['2026-12-31', '2027-01-01', '2028-02-29'].map(daily)

  it('differs each day, and comes with a win that takes some thought', () => {
    expect(new Set(days.map(({ entities }) => JSON.stringify(entities))).size).toBe(days.length)
    for (const map of days) {
      let pushes = 0
      vaults.playScript(start(map), map.solution!, content, (outcome) => {
        if (outcome.ok)
          pushes += outcome.events.filter((event) => event.kind === 'moved' && event.type === 'boulder').length
      })
      expect(vaults.turnsOfSolution(map, content)).toBeGreaterThanOrEqual(45)
      expect(pushes).toBeGreaterThanOrEqual(12)
    }
  })

  // Saved games and records name a daily vault by its date alone.
  it('is the same for a date on every machine and in every release', () => {
    const { entry, entities } = days[0]!
    expect(
      createHash('sha256')
        .update(JSON.stringify([entry, entities]))
        .digest('hex')
        .slice(0, 16),
    ).toBe('c33b3a24307272e3')
  })
})
