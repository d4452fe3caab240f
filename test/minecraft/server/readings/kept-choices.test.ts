import { expect, test } from 'vitest'
import { KeptChoices } from '../../../../src/minecraft/server/readings/kept-choices.js'
import { engineServer } from '../../transports/rcon/engine-rcon.js'

test('kept choices are asked for when someone comes or Dread has stalled, and at no other census', async () => {
  const server = engineServer()
  const [alex, bea] = [server.join('Alex').uuid, server.join('Bea').uuid]
  const connection = await server.connect()
  server.run('scoreboard objectives add dread.number dummy')
  await connection.readCensus()
  const kept = new KeptChoices(connection.channel.routine)
  expect(await kept.read(new Set([alex]), 100)).toEqual([])

  server.run('scoreboard players set Alex dread.kept.opt 3')
  server.run('scoreboard players set Bea dread.kept.gentle 5')
  server.requests.length = 0
  expect([await kept.read(new Set([alex]), 120), server.requests]).toEqual([[], []])
  expect(await kept.read(new Set([alex]), 220)).toEqual([{ uuid: alex, value: 3 }])
  expect(await kept.read(new Set([alex, bea]), 240)).toContainEqual({ uuid: bea, value: 5 })
})
