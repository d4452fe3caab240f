// What befalls the mock server, and the weighing of this process.
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { SAVE_SECONDS } from '../ledger.js'
import { awaitMoment } from './moments.js'

setFlagsFromString('--expose-gc')
const collect = runInNewContext('gc')

const MOST_SECONDS_DOWN = 30

export const MISHAPS = {
  async kill(run, roll) {
    const { game, calendar, ledger, disk, progress } = run
    await awaitMoment(run, 'kills')
    await disk.whileItMatters(game, async () => {
      await calendar.pause(SAVE_SECONDS * roll)
      await game.kill()
    })
    progress.audit()
    game.server.disconnect()
    ledger.note({ type: 'killed', atMs: game.clock.nowMs })
    await calendar.pause(MOST_SECONDS_DOWN * (1 - roll))
    await game.restart()
    game.server.reconnect()
  },
  async cut(run, roll) {
    const { game, calendar, ledger } = run
    await awaitMoment(run, 'cuts')
    game.server.disconnect()
    ledger.count('cuts')
    await calendar.pause(MOST_SECONDS_DOWN * roll)
    game.server.reconnect()
  },
  drop({ players, ledger }, roll) {
    const online = players.filter(({ body }) => body.isOnline)
    if (online.length === 0) return
    // Those in a dungeon have the most to lose, and are few.
    const away = online.filter(({ whereabouts }) => whereabouts !== 'home')
    const among = roll < 0.5 && away.length > 0 ? away : online
    among[Math.floor(((2 * roll) % 1) * among.length)].body.mock.leave()
    ledger.count('drops')
  },
  weigh(run) {
    run.tidy()
    collect()
    collect()
    const { heapUsed, external } = process.memoryUsage()
    run.weights.push(heapUsed + external)
  },
}
