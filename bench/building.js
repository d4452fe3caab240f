import { Vec3 } from 'vec3'
import { EDGE, pointAt, TILE_BLOCKS } from '../dist/depths/play/layout.js'
import { HUB } from '../dist/depths/rules/index.js'
import { DIRECTIONS, OFFSETS } from '../dist/grid/grid.js'
import { argumentFor } from '../dist/vaults/play/playable-vaults.js'
import { button } from '../dist/vaults/play/buttons.js'
import { encodeChoice } from '../dist/ports/choices.js'
import { delverOf } from '../test/live/delver.ts'
import { sleep, until } from '../test/live/waiting.ts'
import { onSandbox } from './rig.js'

const BUILDERS = 4
const GREAT_MAZE = encodeChoice({
  type: 'act',
  dungeon: 'vaults',
  ...button('', 'start', argumentFor({ id: 'maze/50' })),
})

/**
 * Has a client store changed blocks without mineflayer's two objects and two events for each. Ten clients share this
 * process with the plugin, and every one is sent every level's patches, so that work would be most of what was timed.
 */
export function storeBlocksPlainly({ bot }) {
  bot._client.removeAllListeners('multi_block_change')
  bot._client.on('multi_block_change', ({ chunkCoordinates: section, records }) => {
    const column = bot.world.getColumn(section.x, section.z)
    for (const record of records) {
      const cell = { x: (record >> 8) & 15, y: 16 * section.y + (record & 15), z: (record >> 4) & 15 }
      column?.setBlockStateId(cell, record >> 12)
    }
  })
}

/** Whether someone is up against a block in a way that the maze has open, as their own client has it. */
export function isAtSealedWall(maze, { bot, position }, level) {
  const spot = { level, x: Math.floor(position.x / TILE_BLOCKS), y: Math.floor(position.z / TILE_BLOCKS) }
  return DIRECTIONS.some((side) => {
    const { x, y, z } = pointAt(spot, [EDGE * OFFSETS[side].x, 1, EDGE * OFFSETS[side].y])
    const way = new Vec3(x, y, z)
    const isShut = maze.edge(level, spot, side) !== 'wall' && bot.blockAt(way)?.boundingBox === 'block'
    return isShut && way.xzDistanceTo(position) < 1
  })
}

/** Four players start the largest maze, and a second later a fifth asks for the Depths. Times are at their clients. */
export async function measureBuilding(transport) {
  return onSandbox(
    transport,
    async (world) => {
      const { dungeons } = await world.startPlugin({}, { depthsSeed: 'bench' })
      const clients = []
      for (let index = 0; index <= BUILDERS; index++) {
        const client = await world.join(`Player${index}`, undefined, { viewDistance: 2 })
        await until('the plugin to see them', () => dungeons.refusalFor(client.uuid) === undefined)
        clients.push(client)
      }
      const delver = delverOf(clients.pop())
      const startMs = performance.now()
      const vaults = clients.map(async ({ uuid, name, bot }) => {
        world.plugin.bus.emit('menuChoice', { player: { uuid, name }, value: GREAT_MAZE })
        await until(`${name} to be in a vault`, () => bot.entity.position.y > 260, 90_000)
        return (performance.now() - startMs) / 1000
      })
      await sleep(1000)
      const askedMs = performance.now()
      const refusal = await dungeons.invite(delver.uuid, 'depths', 'admin')
      if (refusal) throw new Error(`${delver.name} could not enter: ${refusal}`)
      await delver.arrivesAt({ level: 1, ...HUB })
      const depthsSeconds = (performance.now() - askedMs) / 1000
      const vaultSeconds = await Promise.all(vaults)
      return {
        depthsSeconds,
        firstVaultSeconds: Math.min(...vaultSeconds),
        lastVaultSeconds: Math.max(...vaultSeconds),
      }
    },
    ['--dungeons'],
  )
}
