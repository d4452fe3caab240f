// What befalls the plugin and the clients, and the weighing of the plugin.
import { sleep, until } from '../../test/live/waiting.ts'

export const MISHAPS = {
  async kill({ plugin }, roll) {
    await plugin.kill()
    await sleep(3000 * roll)
    await plugin.start()
  },
  async cut({ wire, plugin, ledger }, roll) {
    await until('the plugin to be back from the last cut', () => !plugin.isCutOff, 120_000)
    plugin.isCutOff = true
    if (wire.cut()) ledger.count('cuts')
    await sleep(4000 * roll)
    wire.mend()
  },
  drop({ players, ledger }, roll) {
    const online = players.filter(({ body }) => body.isOnline)
    if (online.length === 0) return
    online[Math.floor(roll * online.length)].body.drop()
    ledger.count('drops')
  },
  async weigh({ plugin, weights }) {
    const live = await plugin.weigh()
    if (live) weights.push(live)
  },
}
