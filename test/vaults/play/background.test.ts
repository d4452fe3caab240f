import { expect, test } from 'vitest'
import { Background, whileWanted } from '../../../src/vaults/play/background.js'

/** Each step of work takes a millisecond of a clock that nothing else moves. */
function start() {
  const clock = { ms: 0 }
  function* work(steps: number) {
    for (let step = 0; step < steps; step++, clock.ms++) yield
    return steps
  }
  return { clock, work, background: new Background(() => clock.ms) }
}

test('a beat gives 15 ms to work that a player waits for, ahead of idle work, which gets 4', async () => {
  const { clock, work, background } = start()
  void background.idle(work(1000))
  background.beat()
  expect(clock.ms).toBe(4)
  const awaited = background.awaited(work(20))
  background.beat()
  expect(clock.ms).toBe(19)
  background.beat()
  expect(await awaited).toBe(20)
})

test('work that is no longer wanted stops, and a slow result is not waited for', async () => {
  const { clock, work, background } = start()
  const stopped = background.awaited(whileWanted(() => clock.ms < 5, work(1000)))
  background.beat()
  expect([await stopped, clock.ms]).toEqual([undefined, 5])
  const late = background.within(10, background.awaited(work(1000)))
  background.beat()
  background.beat()
  expect(await late).toBeUndefined()
})
