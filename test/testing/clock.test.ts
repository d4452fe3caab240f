import { afterEach, describe, expect, test, vi } from 'vitest'
import { createMockBus, createTestGame, ManualClock, Recorder } from '../../src/testing/index.js'

afterEach(() => vi.useRealTimers())

describe('the manual clock', () => {
  test('sends every tick, and moves the day and the wall clock with them', async () => {
    const clock = new ManualClock(createMockBus(), { day: 2, nowMs: 0 })
    const recorder = new Recorder(clock.bus, { worldTicks: true })
    await clock.advance({ seconds: 0.1, ticks: 1 })
    expect(recorder.of('worldTick').map(({ gameTime }) => gameTime)).toEqual([48_001, 48_002, 48_003])
    expect(clock.time()).toEqual({ gameTime: 48_003, dayTime: 48_003, day: 2, dayIsAdvancing: true })
    expect(clock.nowMs).toBe(150)
  })

  test('lets a long chain of promises finish before the next tick', async () => {
    const clock = new ManualClock()
    const finished: number[] = []
    clock.bus.on('worldTick', async () => {
      for (let link = 0; link < 1000; link++) await Promise.resolve()
      finished.push(clock.gameTime)
    })
    await clock.advance({ ticks: 3 })
    expect(finished).toEqual([1, 2, 3])
  })

  test('plays three days of a game under fake timers', async () => {
    vi.useFakeTimers()
    const { server, clock, recorder } = createTestGame({ seed: 1, settings: { dread: { idleSeconds: 9999 } } })
    server.join('Alex')
    await clock.advance({ ticks: 72_000 })
    expect(clock.time().day).toBe(3)
    expect(recorder.of('fakeOut').length).toBeGreaterThan(5)
  })

  test('keeps the age running when the day is set or frozen', async () => {
    const clock = new ManualClock(createMockBus(), { day: 15 })
    clock.setDay(1)
    clock.daylightCycle = false
    await clock.advance({ ticks: 5 })
    expect(clock.time()).toEqual({ gameTime: 360_005, dayTime: 24_000, day: 1, dayIsAdvancing: false })
  })

  test('stops as soon as a condition holds, and gives up on one that never does', async () => {
    const clock = new ManualClock()
    await clock.advanceUntil(() => clock.gameTime >= 7)
    expect(clock.gameTime).toBe(7)
    await expect(clock.advanceUntil(() => false, { ticks: 3 })).rejects.toThrow('After 3 ticks')
  })

  test.each([{}, { ticks: -1 }, { ticks: 0.5 }, { seconds: NaN }, { seconds: Infinity }])(
    'refuses %o',
    async (span) => {
      await expect(new ManualClock().advance(span)).rejects.toThrow(RangeError)
    },
  )
})

describe('the mock bus', () => {
  const fault = new Error('oops')

  test("fails the next advance with a listener's exception, once", async () => {
    const clock = new ManualClock()
    clock.bus.once('worldTick', () => Promise.reject(fault))
    await expect(clock.advance({ ticks: 5 })).rejects.toMatchObject({ message: /oops/, cause: fault })
    await clock.advance({ ticks: 1 })
    expect(clock.gameTime).toBe(2)
  })

  test('fails on an error in the log, but not on a warning', () => {
    const { log } = createMockBus()
    log.warn({}, 'Odd')
    expect(() => log.throwIfFailed()).not.toThrow()
    log.error({}, 'Broken')
    expect(() => log.throwIfFailed()).toThrow('Broken')
  })

  test('only keeps errors when the test allows them', async () => {
    const clock = new ManualClock(createMockBus({ allowErrors: true }))
    clock.bus.on('worldTick', () => Promise.reject(fault))
    await clock.advance({ ticks: 2 })
    expect(clock.bus.log.at('error')).toHaveLength(2)
  })
})

test('a skip passes a span at a stroke, rings what fell due in it, and sends its last tick alone', async () => {
  const clock = new ManualClock(createMockBus(), { nowMs: 0 })
  const recorder = new Recorder(clock.bus, { worldTicks: true })
  const rung: number[] = []
  for (const ticks of [7, 41]) clock.after(ticks, () => rung.push(ticks))
  await clock.skip({ seconds: 2 })
  await clock.skip({ ticks: 0 })
  expect(recorder.of('worldTick')).toMatchObject([{ gameTime: 40, dayTime: 40 }])
  expect([clock.nowMs, rung]).toEqual([2000, [7]])
})
