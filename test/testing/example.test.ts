import { expect, test } from 'vitest'
import { createTestGame } from '../../src/testing/index.js'

test('mine 50 blocks on day 10, then Dread comes', async () => {
  const { server, clock, dice, recorder } = createTestGame({ day: 10 })
  const alex = server.join('Alex')
  await clock.advance({ seconds: 30 }) // A newcomer is left alone for this long.

  alex.mine(50) // That makes the chance 8%.
  dice.script('chance', 0.079).script('outcome', 0)
  await clock.advance({ seconds: 1 })

  expect(recorder.of('spawn')).toMatchObject([{ player: { name: 'Alex' } }])
  expect(server.figureOf(alex)?.position.z).toBeLessThan(alex.pose.position.z)
})
