// One scripted delver's whole game, alone in a new world, for balancing.
import type { DepthsContext } from '../context.js'
import { playerOf } from '../world.js'
import { nextInputs, playTick, setOut } from './expedition.js'
import { STYLES, type Style } from './styles.js'

const HOUR_MS = 3_600_000
const SHORT_LIFE_MS = 120_000
/** A life this long shows that they are no longer stuck. */
const SETTLED_MS = 300_000

export interface Career {
  /** The hours that it played: all that it was given, unless it reached the bottom sooner. */
  readonly hours: number
  /** The hour at which it first stood on each level. */
  readonly reached: ReadonlyMap<number, number>
  /** The hour at which it beat the guardian of each level. */
  readonly beat: ReadonlyMap<number, number>
  readonly deepestLevel: number
  /** The length in hours of each life that ended in a death. */
  readonly lives: readonly number[]
  /** The times that its health fell below a third. */
  readonly closeCalls: number
  /** The deaths that an Egg or the Ring prevented. */
  readonly saves: number
  /** All that it banked, less what it paid to be revived. */
  readonly earned: number
}

export function playCareer(seed: number | string, style: Style, mostHours: number, context: DepthsContext): Career {
  const expedition = setOut(seed, [{ wearsGear: true, style }], context)
  const { world, delvers } = expedition
  const player = playerOf(world, delvers[0]?.id ?? '')
  if (!player) throw new RangeError('The delver has not entered.')
  const reached = new Map<number, number>()
  const beat = new Map<number, number>()
  const lives: number[] = []
  let bornHour = 0
  let earned = 0
  let closeCalls = 0
  const lowHealth = context.rules.players.health / 3
  let hour = 0
  while (hour < mostHours && player.level < world.core.plan.levels) {
    const events = playTick(expedition, nextInputs(expedition, context), context)
    hour = expedition.nowMs / HOUR_MS
    for (const event of events) {
      if (event.type === 'newDepth') reached.set(event.level, hour)
      else if (event.type === 'guardianBeaten') beat.set(player.passed?.at(-1) ?? 0, hour)
      else if (event.type === 'banked') earned += event.worth
      else if (event.type === 'hurt' && event.health < lowHealth && event.health + event.damage >= lowHealth)
        closeCalls++
      else if (event.type === 'died') lives.push(hour - bornHour)
      else if (event.type === 'revived') {
        earned -= event.price
        bornHour = hour
      }
    }
  }
  const saves = expedition.counts.saved ?? 0
  return { hours: hour, reached, beat, deepestLevel: player.record.deepestLevel, lives, closeCalls, saves, earned }
}

/** The most deaths in a row that each ended a life of under two minutes. */
export function longestLosingRun({ lives }: Career): number {
  let run = 0
  return Math.max(0, ...lives.map((hours) => (run = hours * HOUR_MS < SHORT_LIFE_MS ? run + 1 : 0)))
}

/** Someone with nothing, left on a deep level, who fights all that they meet wherever they wake until they last. */
export function playStranded(
  seed: number | string,
  level: number,
  context: DepthsContext,
): { deaths: number; level: number } {
  let expedition = setOut(seed, [{ level, wearsGear: true, style: STYLES.reckless }], context)
  const outcome = { deaths: 0, level }
  let bornMs = 0
  while (expedition.nowMs - bornMs < SETTLED_MS && expedition.nowMs < HOUR_MS) {
    for (const event of playTick(expedition, nextInputs(expedition, context), context)) {
      if (event.type !== 'transported' || event.by !== 'death') continue
      bornMs = expedition.nowMs
      outcome.deaths++
      outcome.level = event.to.level
      expedition = { ...expedition, delvers: expedition.delvers.map((each) => ({ ...each, level: event.to.level })) }
    }
  }
  return outcome
}
