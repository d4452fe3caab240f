import type { EventEmitter } from 'node:events'
import mineflayer, { type Bot } from 'mineflayer'
import { SANDBOX_VERSION } from '../../sandbox/index.js'

interface WorldPacket {
  readonly worldState: { readonly name: string }
}

/** An ordinary player's client, for the sandbox on this computer. */
export function joinSandbox(port: number, username: string, options: Partial<mineflayer.BotOptions> = {}): Bot {
  const bot = mineflayer.createBot({
    host: '127.0.0.1',
    port,
    username,
    version: SANDBOX_VERSION,
    viewDistance: 3,
    ...options,
  })
  // The game forgets its chunks at a change of world. mineflayer keeps them when both worlds are of one type, and
  // would then fall through the ground of one into the void of the other.
  let worldName: string | undefined
  const packets: EventEmitter = bot._client
  packets.on('login', ({ worldState }: WorldPacket) => (worldName = worldState.name))
  packets.on('respawn', ({ worldState }: WorldPacket) => {
    const stale = worldState.name === worldName ? [] : bot.world.getColumns()
    for (const { chunkX, chunkZ } of stale) bot.world.unloadColumn(chunkX, chunkZ)
    worldName = worldState.name
  })
  return bot
}
