import { onTestFinished } from 'vitest'
import { startIntegrations } from '../../src/integrations/index.js'
import { english } from '../../src/messages/translate.js'
import { listen } from '../../src/ports/bus.js'
import { createTestGame } from '../../src/testing/index.js'

/** A game with the integrations started, and Alex in it. `ran` and `scores` are what they send to the server. */
export function gameWithTools({ dread, ...settings }, options = {}) {
  const game = createTestGame({ ...options, settings: { dread: { joinGraceSeconds: 0, ...dread }, ...settings } })
  const tools = { game, ran: [], scores: [], outcomes: [], onRun: () => undefined }
  tools.start = () => {
    const { bus, log, store, clock } = game
    tools.stop = startIntegrations({
      bus,
      log,
      store,
      clock: { everyBeat: (beat) => listen(bus, { worldTick: () => beat(clock.steadyMs) }) },
      nowMs: () => clock.nowMs,
      console: game.console,
      settings: () => game.dread.settings,
      t: english,
      patience: { timeoutMs: options.timeoutMs ?? 20_000, retryMs: [5, 5] },
      scores: { set: (uuid, score, value) => tools.scores.push([uuid, score, value]) },
      commands: {
        async run(uuid, line) {
          tools.ran.push(line)
          tools.onRun()
          return tools.outcomes.shift() ?? 'ran'
        },
      },
    })
  }
  tools.start()
  onTestFinished(() => tools.stop())
  tools.alex = game.server.join('Alex')

  /** The events of one encounter, from its beginning to its end. */
  tools.encounter = ({ behaviour = 'hunt', reason = 'escaped', forced = false, player = tools.alex.player } = {}) => {
    const place = { dimension: 'minecraft:overworld', position: { x: 7654, y: 12, z: -4321 } }
    game.bus.emit('spawn', { player, tick: 0, forced, place, behaviour })
    game.bus.emit('encounterEnd', { player, tick: 1, forced, reason })
  }
  tools.reach = (level, player = tools.alex.player) => game.bus.emit('depthReached', { player, level })
  tools.reload = (changes) => {
    game.settingsFile = { ...game.settingsFile, ...changes }
    return game.console.answer('reload')
  }
  return tools
}
