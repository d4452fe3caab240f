import { expect, test } from 'vitest'
import { networkFile } from '../../src/network/save/network-file.js'
import { emptySavedState } from '../../src/ports/saved-state.js'
import { NewerFormatError } from '../../src/storage/bad-data.js'
import { Backends, survive } from './backends.ts'

async function saved() {
  const net = new Backends()
  const game = net.start('a')
  survive(game, net.join(game, 'Alex'))
  net.join(game, 'Steve')
  await game.dread.pause(60)
  await net.wait(2)
  const { network } = game.store.memory
  return { network, text: String(await networkFile.load(emptySavedState(), network)()) }
}

const read = (text) => networkFile.decode(Buffer.from(text))

test('there is no file for a backend that is in no network', () => {
  expect(networkFile.load(emptySavedState(), undefined)()).toBeUndefined()
})

test('it reads back whole, also as a Windows editor would save it', async () => {
  const { network, text } = await saved()
  expect(network.players.size).toBe(2)
  expect(read(text)).toEqual(network)
  expect(read(`\uFEFF${text.replaceAll('\n', '\r\n')}`)).toEqual(network)
})

test('damage is named, and a newer format is refused', async () => {
  const { text } = await saved()
  expect(() => read(text.split('\n').slice(0, 2).join('\n'))).toThrow('is truncated')
  expect(() => read(text.replace('"welcomed":true', '"welcomed":1'))).toThrow('line 2')
  expect(() => read(text.replace('"formatVersion":1', '"formatVersion":2'))).toThrow(NewerFormatError)
})
