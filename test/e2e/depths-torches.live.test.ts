import { expect } from 'vitest'
import { pointAt, spotAt } from '../../dist/depths/play/layout.js'
import { mazeOf, REGIONS, tilesApart } from '../../dist/depths/rules/index.js'
import { DIRECTIONS, stepFrom } from '../../dist/grid/grid.js'
import { EMPTY, hubOf } from '../depths/play/arranging.ts'
import { delverOf } from '../live/delver.ts'
import { withDungeons } from '../live/dungeon.ts'
import { test } from '../live/fixtures.ts'
import { until } from '../live/waiting.ts'

const SETTINGS = {
  // It never comes for them, and wherever it stands, the torch over them is in its reach.
  dread: { encounter: { waitSeconds: 60, torchRadius: 12 } },
  depths: { ...EMPTY, hazards: { trapChance: 0, lingerMs: 86_400_000 }, maze: { chutes: 0 } },
}

test.for(['bot', 'rcon'])(
  "over %s, every region's torches burn blue near the stalker, and come back",
  { timeout: 240_000 },
  async (transport, { openWorld }) => {
    const world = await openWorld((folder) => ({ ...withDungeons(folder), transport }))
    const alex = delverOf(await world.join('Alex', { x: 3, z: 7 }, { viewDistance: 2 }))
    const { depths, dungeons } = await world.startPlugin(SETTINGS, { depthsSeed: 'test' })
    await until('the plugin to see them', () => dungeons.refusalFor(alex.uuid) === undefined)
    expect(await dungeons.invite(alex.uuid, 'depths', 'admin')).toBeUndefined()
    const maze = mazeOf(depths.simulation.world)
    const putAt = async (spot) => {
      Object.assign(depths.simulation.player(alex.uuid), spot)
      depths.visitOf(alex.uuid).place()
      await alex.arrivesAt(spot)
    }
    const torchesRound = () =>
      alex.bot.findBlocks({ matching: alex.bot.registry.blocksByName.wall_torch.id, maxDistance: 24, count: 99 })

    for (const { fromLevel: level } of REGIONS) {
      const tileOf = (torch) => {
        const { x, y } = spotAt(torch, level)
        return { level, x: Math.round(x), y: Math.round(y) }
      }
      const wayOn = (spot) =>
        DIRECTIONS.find((way) => [spot, stepFrom(spot, way)].every((tile) => maze.edge(level, tile, way) === 'open'))
      const isFit = (torch) =>
        torch.y === pointAt(hubOf(level)).y + 2 && tilesApart(tileOf(torch), hubOf(level)) > 3 && wayOn(tileOf(torch))
      await putAt(hubOf(level))
      const torch = await until('a torch', () => torchesRound().find(isFit))
      const shown = () => alex.blockAt(torch.x, torch.y, torch.z)
      const [spot, before] = [tileOf(torch), shown()]
      await putAt(spot)
      // With their back to a passage, where there is room for it.
      const behind = pointAt({ level, ...stepFrom(spot, wayOn(spot)) })
      await alex.bot.lookAt(alex.position.scaled(2).offset(-behind.x, 1.6 - behind.y, -behind.z), true)
      await alex.bot.waitForTicks(4)
      await until('the passage', () => depths.builder.underWay.size === 0)

      await world.scare(alex, 'stalker')
      await until(`a blue torch on level ${level}`, () => shown() === `soul_${before}`)
      await putAt(hubOf(level))
      await until(`the torch on level ${level}`, () => shown() === before && alex.figures.length === 0)
    }
    expect([alex.drops, world.troubles()]).toEqual([[], []])
  },
)
