import { expect } from 'vitest'
import { chatOf, reads, trigger } from '../live/chat.ts'
import { withDungeons } from '../live/dungeon.ts'
import { test } from '../live/fixtures.ts'
import { until } from '../live/waiting.ts'
import { Walker } from '../vaults/play/walker.ts'

const NAME = String.raw`Ключ "$(t)" \ {name} %s`

/** mineflayer sends a plain command where the game's client, and Geyser, send this. */
function typeWhisper(client, line) {
  const unsigned = { timestamp: BigInt(Date.now()), salt: 0n, argumentSignatures: [] }
  const nothingSeen = { messageCount: 0, acknowledged: Buffer.alloc(3) }
  client.bot._client.write('chat_command_signed', { command: line.slice(1), ...unsigned, ...nothingSeen })
}

async function inFirstSteps(world, name) {
  const walker = new Walker(await world.join(name, { x: 5, z: 20 }))
  await world.startPlugin()
  await walker.enter('First Steps')
  await walker.walk('down')
  await walker.click('Save', /Save in slot 3/)
  const [, command] = /then the name: (\/.+)/.exec(await reads(walker.client, /then the name/))
  return { walker, command }
}

test.concurrent('a player names a save by whisper, and loads it by its button', async ({ openWorld }) => {
  const world = await openWorld(withDungeons)
  const { walker, command } = await inFirstSteps(world, 'Alex')
  const { client } = walker
  expect(command).toBe('/msg DreadBot save')

  client.bot.chat('save Said aloud')
  await world.run('execute as Alex run msg DreadBot save Said by the console')
  typeWhisper(client, command)
  await reads(client, /A save needs a name/)
  typeWhisper(client, `${command} ${NAME}`)
  await reads(client, /Saved as/)
  expect(chatOf(client).filter((line) => line.startsWith('Saved as'))).toEqual([`Saved as "${NAME}".`])

  await walker.walk('down')
  await walker.click('Load', /Load "Ключ/)
  await walker.click(`Load "${NAME}"`, /turn 1/)
  await until('the saved turn', () => walker.turn === 1)
  expect(world.troubles()).toEqual([])
})

test.concurrent('where a plugin has taken /msg, a save is named and then loaded by typing', async ({ openWorld }) => {
  const world = await openWorld((folder) => ({ ...withDungeons(folder), paper: true, replaced: ['msg'] }))
  const { walker, command } = await inFirstSteps(world, 'Alex')
  const { client } = walker
  expect(command).toBe('/minecraft:msg DreadBot save')
  typeWhisper(client, `${command} Before the key`)
  await reads(client, /Saved as "Before the key"/)
  await walker.walk('down')
  const [turnOnTyping] = /\/trigger dread set \d+/.exec(await trigger(client, '/trigger dread', /Or type/))
  await trigger(client, turnOnTyping, /now has a number/)
  const [, number] = /\[(\d{1,3}): Load "Before the key"]/.exec(await walker.click('Load', /Load "Before/))
  await trigger(client, `/trigger dread set ${number}`, /turn 1/)
  await until('the saved turn', () => walker.turn === 1)
})
