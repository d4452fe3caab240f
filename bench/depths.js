import { timeTicks } from '../dist/cli/depths.js'
import { setOut } from '../dist/depths/rules/delvers/expedition.js'
import { act, depthsRules, disconnectAll, worldFrom } from '../dist/depths/rules/index.js'
import { readDepthsContent } from '../dist/app/content/content-files.js'
import { shippedFile } from '../dist/config/files/shipped.js'

const PLAYERS = 200
const LEVELS = 10
/** Long enough for the levels to fill with monsters and the delvers to spread out. */
const WARM_UP_MINUTES = 2
const MINUTES = 4
const ROUNDS = 21
const ROUND_MINUTES = 0.25
/** Shorter, since 2,000 delvers take far longer to decide on their moves than the tick takes. */
const THRONG_WARM_UP_MINUTES = 0.5
const THRONG_MINUTES = 1.5
const THRONG_ROUNDS = 3
const CATCH_UPS = 21
const DAY_MS = 86_400_000

/**
 * Scripted delvers, spread evenly over ten levels. A tick's time includes its player actions. `ratio` compares the
 * median tick with that of a tenth as many players, and is the median of 21 rounds. A catch-up is the median time for the first player to enter the
 * world that all 200 left, with its despawns, unlocks, expiries and missed chest checks.
 *
 * @returns {Promise<{ tickP50Ms: number, tickP99Ms: number, ratio: number, catchUpDayMs: number, catchUpMonthMs: number }>}
 */
export async function measureDepths() {
  const context = { rules: depthsRules(), content: await readDepthsContent(shippedFile('world-data')) }
  const [many, few] = [PLAYERS, PLAYERS / 10].map((players) => warmedUp(players, context))
  const { tickMs } = timeTicks(many, MINUTES, context)
  const ratio = ratioOf(many, few, ROUNDS, context)

  const { world } = many
  disconnectAll(world, context)
  const [day, month] = [[], []]
  for (let round = 0; round < CATCH_UPS; round++) {
    day.push(catchUpMs(world, DAY_MS, context))
    month.push(catchUpMs(world, 30 * DAY_MS, context))
  }
  return {
    tickP50Ms: tickMs.p50,
    tickP99Ms: tickMs.p99,
    ratio,
    catchUpDayMs: median(day),
    catchUpMonthMs: median(month),
  }
}

/**
 * Ten times as many players, over ten levels and then all starting on the first, as `dread depths simulate` has them.
 * `ratio` compares the median tick with that of 200 players who are placed in the same way.
 *
 * @returns {Promise<Record<'spread' | 'together', { tickP99Ms: number, ratio: number }>>}
 */
export async function measureThrong() {
  const context = { rules: depthsRules(), content: await readDepthsContent(shippedFile('world-data')) }
  const measure = (levelOf) => {
    const [many, few] = [10 * PLAYERS, PLAYERS].map((players) =>
      warmedUp(players, context, levelOf, THRONG_WARM_UP_MINUTES),
    )
    const { tickMs } = timeTicks(many, THRONG_MINUTES, context)
    timeTicks(few, THRONG_MINUTES, context)
    return { tickP99Ms: tickMs.p99, ratio: ratioOf(many, few, THRONG_ROUNDS, context) }
  }
  return { spread: measure(overTenLevels), together: measure(() => undefined) }
}

/** By turns, since a shared machine's speed drifts by more than the budget's margin. */
function ratioOf(many, few, rounds, context) {
  const ratios = Array.from({ length: rounds }, () => {
    const [more, fewer] = [many, few].map((expedition) => timeTicks(expedition, ROUND_MINUTES, context).tickMs.p50)
    return more / fewer
  })
  return median(ratios)
}

function median(values) {
  return values.sort((a, b) => a - b)[values.length >> 1]
}

function overTenLevels(index) {
  return 1 + (index % LEVELS)
}

function warmedUp(players, context, levelOf = overTenLevels, minutes = WARM_UP_MINUTES) {
  const party = Array.from({ length: players }, (_, index) => ({ level: levelOf(index), wearsGear: true }))
  const expedition = setOut('bench', party, context)
  timeTicks(expedition, minutes, context)
  return expedition
}

function catchUpMs(paused, pausedMs, context) {
  // The copy shares the plan, and with it the carved maze, as a world that was only paused would.
  const core = { ...structuredClone(paused.core), plan: paused.core.plan }
  const world = worldFrom(core, structuredClone(Object.values(paused.chunks)))
  const input = { type: 'enter', playerId: 'delver-1', name: 'delver-1' }
  const startMs = performance.now()
  const outcome = act(world, input, core.clockMs + pausedMs, context)
  const elapsedMs = performance.now() - startMs
  if (!outcome.ok || core.floors.some(({ monsters }) => monsters.length > 0)) throw new Error('It did not catch up.')
  return elapsedMs
}
