import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { Audience, BEAT_MS, MAX_STREAMS, MAX_UNREAD } from '../../src/dashboard/audience.js'
import { MockLog } from '../../src/testing/mock-log.js'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

const feed = (beat) => `beat ${beat}`

test('it keeps a timer only while someone is looking', async () => {
  const audience = new Audience(new MockLog())
  expect(vi.getTimerCount()).toBe(0)
  const streams = [audience.admit(feed, vi.fn()), audience.admit(feed, vi.fn())]
  expect(vi.getTimerCount()).toBe(1)
  for (const stream of streams) await stream.cancel()
  expect([audience.size, vi.getTimerCount()]).toEqual([0, 0])
})

test('a reader who stops reading is dropped, and the others go on', async () => {
  const audience = new Audience(new MockLog())
  const [slow, quick] = [vi.fn(), vi.fn()]
  audience.admit(feed, slow)
  const reader = audience.admit(feed, quick).getReader()
  for (let beat = 0; beat <= 2 * MAX_UNREAD; beat++) {
    expect(String((await reader.read()).value)).toContain(`beat ${beat}`)
    expect(slow).toHaveBeenCalledTimes(beat < MAX_UNREAD ? 0 : 1)
    vi.advanceTimersByTime(BEAT_MS)
  }
  expect([audience.size, quick.mock.calls.length]).toEqual([1, 0])
})

test('it turns streams away when full, until one goes', async () => {
  const audience = new Audience(new MockLog())
  const streams = Array.from({ length: MAX_STREAMS }, () => audience.admit(feed, vi.fn()))
  expect(audience.admit(feed, vi.fn())).toBeUndefined()
  await streams[0].cancel()
  expect(audience.admit(feed, vi.fn())).toBeInstanceOf(ReadableStream)
})

test('a fault in one feed is logged, and ends that stream alone', () => {
  const log = new MockLog({ allowErrors: true })
  const audience = new Audience(log)
  audience.admit((beat) => (beat === 0 ? 'fine' : JSON.parse('{')), vi.fn())
  audience.admit(feed, vi.fn())
  vi.advanceTimersByTime(2 * BEAT_MS)
  expect([audience.size, log.at('error').length]).toEqual([1, 1])
})
