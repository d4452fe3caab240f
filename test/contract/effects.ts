import { expect, test } from 'vitest'
import { shifted } from '../../src/core/space.js'
import { near, NOBODY, type HarnessPlayer, type Patch } from './harness.js'

const cue = (sound: string) => ({ sound: `minecraft:${sound}`, volume: 2, pitch: 0.5, harsh: false })
const [BREATH, HEARTBEAT] = [cue('entity.horse.breathe'), cue('entity.warden.heartbeat')]

export function effectTerms(patch: () => Patch): void {
  test('a sound reaches one player alone, from a point that does not turn with them', async () => {
    const here = patch()
    const { harness, server, alex, blake } = here
    const heard = (player: HarnessPlayer, { sound }: { sound: string }) =>
      player.heard().filter((each) => each.sound === sound)
    await alex.teleport(here.pose(0, 0, 90))
    server.playSound(NOBODY, BREATH, { x: 0, y: 0, z: 0 })
    server.playSound(alex.uuid, BREATH, { x: -3, y: 1.5, z: -4 })
    // Once Blake has the later sound, the earlier one would have come too.
    server.playSound(blake.uuid, HEARTBEAT, { x: 0, y: 0, z: 0 })
    await harness.until(() => heard(alex, BREATH).length > 0 && heard(blake, HEARTBEAT).length > 0)
    expect(heard(alex, BREATH)).toMatchObject([{ position: near(shifted(here.pose(0, 0).position, -3, 1.5, -4)) }])
    expect(heard(blake, BREATH)).toEqual([])
  })

  test('darkness falls on one player alone', async () => {
    const { harness, server, alex, blake } = patch()
    server.darken(alex.uuid, 'pulse')
    await harness.until(() => alex.wasDarkened())
    expect(blake.wasDarkened()).toBe(false)
    server.darken(blake.uuid, 'blackout')
    await harness.until(() => blake.wasDarkened())
  })

  test('harm takes what it says from one player, and spares the last heart unless it may kill', async () => {
    const { harness, server, blake } = patch()
    const [drew, emery] = await Promise.all([harness.join('Drew'), harness.join('Emery')])
    await Promise.all([drew.teleport(patch().pose(3, 0)), emery.teleport(patch().pose(6, 0))])
    await harness.until(() => server.players().length === 4)
    // The game ignores a second blow for half a second, and heals a fed player soon after the first.
    const healthAfter = async (player: HarnessPlayer, points: number, mayKill: boolean) => {
      const [before, tick] = [player.health(), server.time().gameTime]
      await harness.until(() => server.time().gameTime > tick + 10)
      await server.hurt(player.uuid, { points, mayKill })
      await harness.until(() => player.health() < before)
      return player.health()
    }
    expect(await healthAfter(drew, 8, false)).toBe(12)
    expect(await healthAfter(emery, 40, false)).toBe(2)
    expect(await healthAfter(drew, 40, true)).toBeLessThanOrEqual(0)
    await expect(server.hurt(NOBODY, { points: 8, mayKill: true })).resolves.toBeUndefined()
    expect(blake.health()).toBe(20)
    await Promise.all([drew.leave(), emery.leave()])
    await harness.until(() => server.players().length === 2)
  })
}
