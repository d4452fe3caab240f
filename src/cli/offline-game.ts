import { importAddOns } from '../app/add-on-files.js'
import { startAddOns } from '../app/add-ons.js'
import { checkBehaviourIds } from '../app/behaviour-ids.js'
import { checkFilterIds } from '../app/filter-ids.js'
import type { Setup } from '../app/setup.js'
import { createTestGame, type TestGame } from '../testing/test-game.js'

/** The admin's own game, add-ons included, on a server in memory. It refuses the settings that `dread run` would. */
export async function startOfflineGame(setup: Setup, seed?: string): Promise<TestGame> {
  const { settings, scares } = setup
  const game = createTestGame({ settings, scares, allowErrors: true, ...(seed !== undefined && { seed }) })
  await startAddOns(await importAddOns(setup), game, game)
  await checkBehaviourIds(setup, game.dread)
  await checkFilterIds(setup)
  return game
}
