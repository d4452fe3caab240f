import { once } from 'node:events'
import mineflayer from 'mineflayer'
import nbt from 'prismarine-nbt'
import { expect, onTestFinished, vi } from 'vitest'

export const until = (check) => vi.waitFor(check, { timeout: 10_000, interval: 20 })

/** A mineflayer client that keeps every packet and leaves when the test ends. */
export function connect(sandbox, username, options = {}) {
  const bot = mineflayer.createBot({
    host: '127.0.0.1',
    port: sandbox.port,
    version: '1.21.4',
    username,
    viewDistance: 2,
    logErrors: false,
    ...options,
  })
  const packets = []
  const errors = []
  bot._client.on('packet', (fields, { name }) => name !== 'map_chunk' && packets.push({ name, fields }))
  bot.on('error', (error) => errors.push(error))
  const ended = new Promise((resolve) => bot.once('end', resolve))
  const kicked = new Promise((resolve) =>
    bot.once('kicked', (reason) => resolve(typeof reason === 'string' ? JSON.parse(reason) : nbt.simplify(reason))),
  )
  onTestFinished(async () => {
    if (!bot._client.ended) bot.end()
    await ended
    expect(errors).toEqual([])
    expect(sandbox.faults()).toEqual([])
  })
  const received = (name) => packets.filter((packet) => packet.name === name).map(({ fields }) => fields)
  const messages = () => received('system_chat').map(({ content }) => nbt.simplify(content))
  return Object.assign(bot, { received, messages, kicked, ended })
}

export async function join(sandbox, username, options = {}) {
  const bot = connect(sandbox, username, options)
  await once(bot, 'spawn')
  await until(() => expect(bot.blockAt(bot.entity.position)).not.toBeNull())
  return bot
}
