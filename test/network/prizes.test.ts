import { expect, test } from 'vitest'
import { EventCommands } from '../../src/integrations/commands/event-commands.js'
import { Backends } from './backends.ts'

const withPrize = (limit) => ({
  settings: { eventCommands: [{ name: 'prize', events: ['depthReached'], run: ['give @s diamond'], ...limit }] },
})

/** Resolves to whether coming to a level on that backend gives them the prize. */
async function earns(game, { player }) {
  let isGiven = false
  new EventCommands({
    settings: () => game.dread.settings.eventCommands,
    commands: {
      async run() {
        isGiven = true
        return 'ran'
      },
    },
    online: new Map([[player.uuid, { player, gameMode: 'survival', alive: true }]]),
    store: game.store,
    log: game.log,
    nowMs: () => game.clock.nowMs,
  }).hear({ event: 'depthReached', player, forced: false, facts: { level: 1 } })
  await game.clock.settle()
  return isGiven
}

test("a hop is no way round a prize's cooldown, which ends on time though the clocks differ", async () => {
  const net = new Backends()
  const [a, b] = ['a', 'b'].map((name) => net.start(name, withPrize({ cooldownMinutes: 1 })))
  const alex = net.join(a)
  await net.wait(1)
  expect(await earns(a, alex)).toBe(true)
  const arrived = await net.hop(alex, b)
  await net.wait(50, 20)
  expect(await earns(b, arrived)).toBe(false)
  await net.wait(6)
  expect(await earns(b, arrived)).toBe(true)
  expect(await earns(a, await net.hop(arrived, a))).toBe(false)
})

test('a prize that is given once, and was earned before the network, is not given on another backend', async () => {
  const net = new Backends()
  const a = net.start(undefined, withPrize({ once: true }))
  const b = net.start('b', withPrize({ once: true }))
  const alex = net.join(a)
  await net.wait(1)
  expect(await earns(a, alex)).toBe(true)
  alex.leave()
  await net.enrol(a, 'a')
  await net.wait(2)
  expect(await earns(b, net.join(b))).toBe(false)
})
