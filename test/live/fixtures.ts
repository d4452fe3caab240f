import { test as base } from 'vitest'
import { World } from './world.ts'

/** `test`, with a fresh `world`, or `openWorld(sandboxOptions)` for a different one. Both are closed afterwards. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- vitest reads a fixture's dependencies from this pattern
  openWorld: async ({}, use) => {
    const worlds = []
    await use(async (options) => worlds[worlds.push(await World.open(options)) - 1])
    for (const world of worlds) await world.close()
  },
  world: async ({ openWorld }, use) => use(await openWorld()),
})
