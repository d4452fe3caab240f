import { Vec3 } from 'vec3'
import { expect } from 'vitest'
import { OFFSETS } from '../../dist/grid/grid.js'
import { pointAt } from '../../dist/depths/play/layout.js'
import { mazeOf } from '../../src/depths/rules/index.js'
import { click, reads, trigger } from '../live/chat.ts'
import { delverOf } from '../live/delver.ts'
import { press, touch, withDungeons } from '../live/dungeon.ts'
import { test } from '../live/fixtures.ts'
import { until } from '../live/waiting.ts'
import { EMPTY, hubOf, wayTo } from '../depths/play/arranging.ts'
import { Walker } from '../vaults/play/walker.ts'
import { shippedVault } from '../vaults/save/scratch-library.ts'

/** Does something, and gives all that is said from then until the answer. */
async function hears(client, answer, deed) {
  const from = client.messages.length
  await deed()
  await reads(client, answer, from)
  return client.messages.slice(from).map(String)
}

/** The party's list is asked for only to mark the end of the pack's. */
async function packOf(client) {
  const lines = await hears(client, /^Party:/, async () => {
    await hears(client, /^Your pack/, () => press(client, 'Pack'))
    await press(client, 'Party')
  })
  return lines.filter((line) => line.includes('[Drop]')).map((line) => line.split(' [')[0])
}

test('a door by the hub pays once, and leads back to itself', { timeout: 240_000 }, async ({ openWorld }) => {
  const world = await openWorld(withDungeons)
  const alex = delverOf(await world.join('Alex', { x: 3, z: 7 }))
  const [home, walker, { steps }] = [alex.position, new Walker(alex), await shippedVault('first-steps')]
  const rules = (await world.startPlugin({ depths: EMPTY }, { depthsSeed: '1' })).depths.simulation.world
  const doorAt = (spot) => mazeOf(rules).vaultDoorAt(spot)
  const way = wayTo(rules, hubOf(1), doorAt)
  const door = doorAt(way.at(-1))
  const atWall = (blocks) => pointAt(door, [OFFSETS[door.wall].x * blocks, 0, OFFSETS[door.wall].y * blocks])
  const signs = () => JSON.stringify(alex.sees('text_display').map(({ metadata }) => metadata))
  const solve = async (goThrough, answer) => {
    await hears(alex, /\[Leave]/, goThrough)
    await alex.hasGround()
    await until('the first turn', () => walker.turn === 0)
    walker.origin = alex.position
    await hears(alex, answer, () => walker.walk(...steps))
    await alex.arrivesAt(door)
    await until('the sign to change', () => signs().includes('Vault door: emptied'))
  }

  await trigger(alex, '/trigger dread', /Enter the Depths/)
  await click(alex, 'Enter the Depths', /Light the way back/)
  await alex.arrivesAt(hubOf(1))
  await hears(alex, /^Egg of Sanctuary/, () => press(alex, 'Pack'))
  await hears(alex, /You drop Egg of Sanctuary/, () => press(alex, 'Drop'))
  await hears(alex, /Solve its puzzle for a prize/, () => alex.sprint(way.map((spot) => pointAt(spot))))
  await alex.arrivesAt(door)
  await until('the sign', () => signs().includes('Vault door: a prize waits'))
  const plate = alex.bot.blockAt(new Vec3(0, 0, 0).add(atWall(1)))
  expect([plate.name, plate.getProperties().open]).toEqual(['iron_trapdoor', true])

  await solve(() => touch(alex, atWall(1.5), 'use'), /Your prize: Egg of Sanctuary/)
  const pack = await packOf(alex)
  expect(pack).toEqual(['Health potion', 'Egg of Sanctuary'])
  await solve(() => press(alex, 'Enter the vault'), /You have had this door's prize/)
  expect(await packOf(alex)).toEqual(pack)

  await hears(alex, /\[Leave]/, () => press(alex, 'Enter the vault'))
  await press(alex, 'Leave')
  await alex.arrivesAt(door)
  await hears(alex, /\[Leave]/, () => press(alex, 'Enter the vault'))
  alex.bot.chat('/trigger dread.home')
  await until('home', () => alex.position.distanceTo(home) < 0.01 && alex.bot.game.gameMode === 'survival')
  expect(world.troubles()).toEqual([])
})
