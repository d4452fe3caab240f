import { seededDice } from '../dist/core/dice.js'
import { DIRECTIONS } from '../dist/dungeon/common/grid.js'
import { play, startGame, statusOf } from '../dist/dungeon/vaults/index.js'
import { readContent } from '../dist/storage/content-files.js'
import { shippedFile } from '../dist/storage/text/shipped.js'
import { readVaultMap } from '../dist/storage/vault-maps.js'

const WARM_UP_ROUNDS = 2
const ROUNDS = 7
const TURNS_A_ROUND = 50_000
const MAX_GAME_TICKS = 1000

/**
 * Random moves in standard mode, with the status asked for after each, as a front end does. Rewind history is always
 * on. A game that ends is replaced by a new one, and the time includes starting it.
 *
 * @param {string} mapFile
 * @returns {Promise<{ turnsPerSecond: number }>} The median of the rounds.
 */
export async function measureVaults(mapFile) {
  const content = await readContent(shippedFile('world-data'))
  const { map } = await readVaultMap(mapFile)
  const dice = seededDice('bench')
  const rates = []
  let games = 0
  for (let round = 1; round <= WARM_UP_ROUNDS + ROUNDS; round++) {
    const steps = Array.from({ length: TURNS_A_ROUND }, () => ({
      kind: 'move',
      direction: DIRECTIONS[Math.floor(dice.roll() * DIRECTIONS.length)],
    }))
    const startMs = performance.now()
    let game
    for (const step of steps) {
      game ??= startGame(map, 'standard', ++games, content)
      if (!play(game, step, content).ok) throw new Error('A move was refused.')
      if (statusOf(game) !== 'playing' || game.tick >= MAX_GAME_TICKS) game = undefined
    }
    if (round > WARM_UP_ROUNDS) rates.push((TURNS_A_ROUND * 1000) / (performance.now() - startMs))
  }
  return { turnsPerSecond: rates.sort((a, b) => a - b)[(ROUNDS - 1) / 2] }
}
