import { expect, test } from 'vitest'
import { OVERWORLD, turnBetween } from '../../src/core/space.js'
import { Recorder } from '../../src/testing/index.js'
import { near, NOBODY, type Patch } from './harness.js'

export function playerTerms(patch: () => Patch): void {
  test('ticks run forward, and agree with time()', async () => {
    const { harness, server } = patch()
    const recorder = new Recorder(harness.bus, { worldTicks: true })
    await harness.until(() => recorder.of('worldTick').length >= 5)
    const times = recorder.of('worldTick')
    times.slice(1).forEach((time, index) => expect(time.gameTime).toBeGreaterThan(times[index].gameTime))
    for (const { gameTime, dayTime, day } of times) {
      expect([Number.isInteger(gameTime), day]).toEqual([true, Math.floor(dayTime / 24_000)])
    }
    expect(server.time().gameTime).toBeGreaterThanOrEqual(times.at(-1)!.gameTime)
  })

  test('lists the players, and not the bot', () => {
    const { server, alex, blake } = patch()
    expect(server.players().toSorted((a, b) => a.player.name.localeCompare(b.player.name))).toEqual([
      { player: { uuid: alex.uuid, name: 'Alex' }, gameMode: 'survival', alive: true },
      { player: { uuid: blake.uuid, name: 'Blake' }, gameMode: 'survival', alive: true },
    ])
  })

  test('reports a join, a change of game mode, a death, a respawn and a leave', async () => {
    const { harness, server } = patch()
    const recorder = new Recorder(harness.bus)
    const casey = await harness.join('Casey')
    const player = { uuid: casey.uuid, name: 'Casey' }
    const becomes = async (gameMode: string, alive: boolean) => {
      const last = () => recorder.of('playerChange').findLast((change) => change.player.uuid === casey.uuid)
      await harness.until(() => last()?.gameMode === gameMode && last()?.alive === alive)
      expect(server.players()).toContainEqual({ player, gameMode, alive })
    }
    await harness.until(() => recorder.of('playerJoin').length > 0)
    await casey.setGameMode('adventure')
    await becomes('adventure', true)
    await casey.die()
    await becomes('adventure', false)
    await casey.respawn()
    await becomes('adventure', true)
    await casey.leave()
    await harness.until(() => recorder.of('playerLeave').length > 0)

    expect(recorder.of('playerJoin')).toEqual([{ player, gameMode: 'survival', alive: true }])
    expect(recorder.of('playerLeave')).toEqual([{ player }])
    expect(server.players()).toHaveLength(2)
    expect(await server.locate(casey.uuid)).toBeUndefined()
  })

  test('counts each broken block once, for whoever broke it', async () => {
    const { harness, alex, blake } = patch()
    const recorder = new Recorder(harness.bus)
    const minedBy = ({ uuid }: { uuid: string }) =>
      recorder.of('blockBreak').reduce((sum, { player, count }) => sum + (player.uuid === uuid ? count : 0), 0)
    await alex.mine(2)
    await harness.until(() => minedBy(alex) >= 2)
    expect(minedBy(blake)).toBe(0)
    await blake.mine(1)
    await harness.until(() => minedBy(blake) >= 1)
    expect([minedBy(alex), minedBy(blake)]).toEqual([2, 1])
  })

  test("locates players, in the game's own degrees", async () => {
    const { server, alex, blake } = patch()
    const pose = patch().pose(2, -3, -135, 30)
    await alex.teleport(pose)
    const all = await server.locateAll()
    expect([...all.keys()].sort()).toEqual([alex.uuid, blake.uuid].sort())
    expect(all.get(blake.uuid)?.position).toEqual(near(patch().pose(-10, 0).position))
    for (const found of [await server.locate(alex.uuid), all.get(alex.uuid)]) {
      expect(found).toMatchObject({ dimension: OVERWORLD, position: near(pose.position) })
      expect(turnBetween(found!.yaw, -135)).toBeLessThan(2)
      expect(Math.abs(found!.pitch - 30)).toBeLessThan(2)
    }
    expect(await server.locate(NOBODY)).toBeUndefined()

    await blake.setGameMode('spectator')
    const embodied = await server.locateAll().finally(() => blake.setGameMode('survival'))
    expect([...embodied.keys()]).toEqual([alex.uuid])
  })
}
