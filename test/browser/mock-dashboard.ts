import { onTestFinished } from 'vitest'
import { startDashboard } from '../../dist/dashboard/index.js'
import { createTestGame } from '../../dist/testing/index.js'
import { portsOf } from '../dashboard/ports.ts'
import { EMPTY } from '../depths/play/arranging.ts'
import { CONTENT, Delver } from '../depths/play/delving.ts'

/** The built dashboard on a mock game with empty Depths, where nothing moves unless the test moves it. */
export async function mockDashboard({ dread = {}, token = '' } = {}) {
  const settings = { dread: { baseChance: 0, miningBonus: 0, ...dread }, depths: EMPTY }
  const game = createTestGame({ seed: 'test', settings, depths: { content: CONTENT } })
  const { link, ports } = portsOf(game, CONTENT)
  const serve = async (changes) => {
    const dashboard = await startDashboard({ ...game.dread.settings.dashboard, ...changes }, ports)
    onTestFinished(() => dashboard.stop())
    return dashboard
  }
  const enter = async (name) => {
    const delver = new Delver(game, game.gateway.stageOf('depths'), game.server.join(name))
    await delver.enter()
    return delver
  }
  const dashboard = await serve({ port: 0, token })
  return { game, enter, world: () => game.depthsStore.world, link, serve, dashboard, url: dashboard.url }
}
