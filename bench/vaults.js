import { setImmediate } from 'node:timers/promises'
import { seededDice } from '../dist/core/dice.js'
import { DIRECTIONS } from '../dist/grid/grid.js'
import { Background } from '../dist/vaults/play/background.js'
import { DEFAULT_SEED, Guide, play, startGame, statusOf, UndoTrail } from '../dist/vaults/rules/index.js'
import { readContent } from '../dist/app/content/content-files.js'
import { shippedFile } from '../dist/config/files/shipped.js'
import { readVaultMap } from '../dist/vaults/maps/map-file.js'
import { SHIPPED_MAP_FILES } from '../dist/vaults/maps/map-folders.js'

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

const SIDE = 64
const UNDO_TRIAL_STEPS = 500
/** Enough for a hint's every kind of work, without waiting for the end of each search. */
const MAX_HINT_BEATS = 400

/**
 * As large as Minecraft takes, with a dozen of each target. Its caged hunters search the whole floor at each step, and
 * its spawners add 300 zombies over the walk. That walk is also its solution, so a hint tries long guesses in vain.
 */
function crowdedVault(walk) {
  const row = (type, y, count, gap) => Array.from({ length: count }, (_, index) => ({ type, x: 2 + index * gap, y }))
  const isWall = (x, y) => [x, y].some((each) => each % (SIDE - 1) === 0) || y === 2 || (x % 3 === 0 && y % 3 === 0)
  const tiles = Array.from({ length: SIDE * SIDE }, (_, index) => ({ x: index % SIDE, y: Math.floor(index / SIDE) }))
  const entities = [
    ...tiles.filter(({ x, y }) => isWall(x, y)).map((tile) => ({ type: 'wall', ...tile })),
    ...row('mercenary', 1, 60, 1),
    ...['treasure', 'switch', 'boulder', 'zombie_toast_spawner'].flatMap((type, y) => row(type, 49 + 3 * y, 12, 5)),
    ...row('exit', 61, 1, 1),
  ]
  const goal = { goal: 'AND', subgoals: ['treasure', 'boulders', 'enemies', 'exit'].map((name) => ({ goal: name })) }
  return { entry: { x: 31, y: 31 }, entities, goal, spawns: true, solution: walk }
}

/**
 * The longest that one undo, and one beat of a hint's search, hold the event loop. Each is the worst over the shipped
 * vaults and a crowded one, after a random walk in peaceful mode.
 *
 * @returns {Promise<{ undoMs: number, hintMs: number }>}
 */
export async function measureVaultAids() {
  const content = await readContent(shippedFile('world-data'))
  const dice = seededDice('bench')
  const walk = Array.from({ length: UNDO_TRIAL_STEPS }, () => DIRECTIONS[Math.floor(dice.roll() * DIRECTIONS.length)])
  const shipped = await Promise.all(SHIPPED_MAP_FILES.map(async (file) => (await readVaultMap(file)).map))
  const worst = { undoMs: 0, hintMs: 0 }
  const timed = (name, work) => {
    const startMs = performance.now()
    const result = work()
    worst[name] = Math.max(worst[name], performance.now() - startMs)
    return result
  }
  for (const map of [...shipped, crowdedVault(walk)]) {
    let game = startGame(map, 'peaceful', DEFAULT_SEED, content)
    const trail = new UndoTrail(game, content)
    for (const direction of walk) {
      const step = { kind: 'move', direction }
      play(game, step, content)
      timed('undoMs', () => trail.record(step, game))
    }
    for (let undos = 0; undos < 20; undos++) game = timed('undoMs', () => trail.undo())

    const background = new Background(() => performance.now())
    let advice
    timed('hintMs', () => background.awaited(new Guide(content, map).advise(game, trail)).then((it) => (advice = it)))
    for (let beats = 0; !advice && beats < MAX_HINT_BEATS; beats++) {
      timed('hintMs', () => background.beat())
      await setImmediate()
    }
  }
  return worst
}
