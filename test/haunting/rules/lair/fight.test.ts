import { expect, test } from 'vitest'
import { turnBetween, yawTowards } from '../../../../src/core/space.js'
import { appearanceIn, takeTurn } from '../../../../src/haunting/rules/lair/fight.js'
import { HALL_REACH, MIDDLE } from '../../../../src/haunting/rules/lair/hall.js'
import { addFighter, newFight, presentIn } from '../../../../src/haunting/rules/lair/state.js'
import { carefully, stepped } from './tactics.ts'

const TURN = 0.25

/** Each tactic is given what its fighter saw `lateTurns` ago. */
function play(tactics, { lateTurns = 2, isGentle = false } = {}) {
  const fight = newFight()
  for (const id of Object.keys(tactics)) addFighter(fight, id)
  const events = []
  const sights = []
  const postures = new Set()
  let seconds = 0
  for (; fight.phase !== 'won' && presentIn(fight).length > 0; seconds += TURN) {
    sights.push({ ...structuredClone({ phase: fight.phase, fires: fight.fires }), dreadAt: fight.dread.at })
    const sight = sights.at(-1 - lateTurns) ?? sights[0]
    const readings = presentIn(fight).map((fighter) => {
      const { at } = fighter.now
      const plan = tactics[fighter.id]({ ...sight, at, fight })
      const yaw = plan.yaw ?? yawTowards(at, sight.dreadAt)
      const isWatching = Boolean(plan.watches) && turnBetween(yaw, yawTowards(at, fight.dread.at)) <= 35
      const to = fighter.held ? at : stepped(at, plan, TURN)
      return [fighter.id, { at: to, isWatching, isSneaking: plan.gait === 'sneak', isGentle }]
    })
    const { phase } = fight
    events.push(...takeTurn(fight, TURN, new Map(readings)).map((event) => ({ during: phase, ...event })))
    postures.add(appearanceIn(fight).posture)
    expect(Math.max(Math.abs(fight.dread.at.x), Math.abs(fight.dread.at.z))).toBeLessThanOrEqual(HALL_REACH)
  }
  const of = (type) => events.filter((event) => event.type === type)
  return { fight, of, seconds, postures, victors: of('won')[0]?.victorIds }
}

const except = (phase, tactic) => (sight) => (sight.phase === phase ? tactic(sight) : carefully(sight))
const idly = () => ({})
const staring = () => ({ watches: true })
const CORNER = { x: 10, y: 0, z: 10 }

test.each([0, 2, 4])('one careful player who reacts %i turns late wins, through all four rounds', (lateTurns) => {
  const { of, victors, seconds } = play({ alex: carefully }, { lateTurns })
  expect(of('began').map(({ phase }) => phase)).toEqual(['stalker', 'listener', 'snuffer', 'hunt'])
  expect([victors, of('caught').length <= (lateTurns > 2 ? 2 : 0)]).toEqual([['alex'], true])
  expect(seconds).toBeGreaterThan(120)
  expect(seconds).toBeLessThan(240)
})

test('the hunt can be won by running from fire to fire, with their back to it', () => {
  const running = (sight) => ({ ...carefully(sight), gait: 'sprint', watches: false })
  expect(play({ alex: except('hunt', running) }).victors).toEqual(['alex'])
})

test('two are much quicker, and both have the ending', () => {
  const pair = play({ alex: carefully, sam: (sight) => ({ ...carefully(sight), watches: true }) })
  expect(pair.victors).toEqual(['alex', 'sam'])
  expect(pair.seconds).toBeLessThan(play({ alex: carefully }).seconds - 8)
})

const fromCorner = () => ({ to: CORNER, gait: 'sprint', watches: true, yaw: yawTowards(CORNER, MIDDLE) })
const circling = ({ at }) => ({ to: { x: (at.x - at.z) * 0.72, y: 0, z: (at.x + at.z) * 0.72 }, gait: 'walk' })

test.each([
  ['stalker', 'does nothing', idly],
  ['stalker', 'stares out of a corner', fromCorner],
  ['listener', 'stares at it', staring],
  ['listener', 'keeps walking about', circling],
  ['snuffer', 'stares at it', staring],
  ['snuffer', 'camps at one fire', () => ({ to: { x: 0, y: 0, z: 10 }, gait: 'sprint' })],
  ['hunt', 'stares at it alone', staring],
  ['hunt', 'camps at one fire', () => ({ to: { x: 0, y: 0, z: 10 }, gait: 'sprint' })],
])('the %s kills a player who %s', (phase, _, tactic) => {
  const { of, victors } = play({ alex: except(phase, tactic) })
  expect([victors, of('fell')]).toEqual([undefined, [{ type: 'fell', id: 'alex', during: phase }]])
})

test('keeping still is safe from the listener, until the dark closes in', () => {
  const { of } = play({ alex: except('listener', idly) })
  expect([of('caught'), of('fell').length]).toEqual([[], 1])
})

test('two watchers hold the hunt where it stands', () => {
  const { of, victors } = play({ alex: except('hunt', staring), sam: except('hunt', staring) })
  expect([of('caught'), victors.length]).toEqual([[], 2])
})

test('a friend who crouches beside its catch saves them a chance, and one who does not lets it go', () => {
  const careless = (sight) => (sight.phase === 'stalker' && sight.fight.seconds < 8 ? {} : carefully(sight))
  const helpful = (sight) => {
    const held = sight.fight.fighters.find((each) => each.held)
    return held ? { to: held.now.at, gait: 'sneak', watches: true } : careless(sight)
  }
  const helped = play({ alex: careless, sam: helpful })
  expect(helped.of('freed')).toMatchObject([{ id: 'alex', rescuerId: 'sam' }])
  expect(helped.fight.fighters[0].chances).toBe(3)
  const away = (sight) => (sight.fight.round < 0 ? { to: CORNER, gait: 'walk' } : careless(sight))
  expect(play({ alex: careless, sam: away }).of('let-go')[0]).toMatchObject({ id: 'alex', during: 'stalker' })
})

test('someone who only stands and looks has no share in the ending', () => {
  const { victors } = play({ alex: carefully, sam: staring })
  expect(victors).toEqual(['alex'])
})

test('one who falls in the last round shares in it', () => {
  const reckless = except('hunt', ({ dreadAt }) => ({ to: dreadAt, gait: 'walk' }))
  const { of, victors, fight } = play({
    alex: carefully,
    sam(sight) {
      sight.fight.fighters[1].chances = 1
      return reckless(sight)
    },
  })
  expect([of('fell').map(({ id }) => id), victors, fight.phase]).toEqual([['sam'], ['alex', 'sam'], 'won'])
})

test('gentle mode has no hunt and no lunge, even at a catch', () => {
  const slow = (sight) => (sight.fight.round === 0 && sight.fight.seconds < 8 ? {} : carefully(sight))
  const { of, victors, postures } = play({ alex: slow }, { isGentle: true })
  expect(of('began').map(({ phase }) => phase)).toEqual(['stalker', 'listener', 'snuffer', 'stalker'])
  expect([victors, of('caught').length, postures.has('lunging')]).toEqual([['alex'], 1, false])
})
