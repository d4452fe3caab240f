import { describe, expect, test } from 'vitest'
import { playerKey } from '../../src/network/format.js'
import { Backends, profileOn, survive, warningsOf } from './backends.ts'

async function start() {
  const net = new Backends()
  const a = net.start('a')
  const b = net.start('b')
  const alex = net.join(a)
  survive(a, alex, 5)
  await net.wait(2)
  return { net, store: net.store, a, b, alex, uuid: alex.uuid }
}

const survivedOn = ({ games }, player) => games.map((game) => profileOn(game, player).encountersSurvived)

describe('while the store is down', () => {
  test('each backend goes on, says so once, and merges when it returns empty, across its own restart', async () => {
    const { net, store, a, b, alex, uuid } = await start()
    store.stop()
    store.data.clear()
    survive(a, alex, 2)
    alex.mine(10)
    alex.leave()
    const there = net.join(b)
    expect(b.dread.status(uuid).blocker).toBeUndefined()
    survive(b, there)
    there.mine(4)
    await net.wait(30)
    expect(warningsOf(b)).toEqual([expect.stringContaining('store is down')])
    expect((await b.console.answer('status')).join()).toContain("The network's store is down")
    expect((await b.console.answer('network'))[0]).toBe('Cut off from redis://127.0.0.1, as b.')
    await a.dread.setPreferences(uuid, { optedOut: true })
    await net.crash(a)

    store.isUp = true
    await net.wait(6)
    expect(survivedOn(net, alex)).toEqual([8, 8])
    expect(b.dread.status(uuid)).toMatchObject({ blocker: 'opted-out', state: { blocksMined: 14 } })
    expect((await b.console.answer('status')).join()).not.toContain('store')
  })

  test('an opt-out beats a later opt-in that had not heard of it', async () => {
    const { net, store, a, b, alex, uuid } = await start()
    await a.dread.setPreferences(uuid, { optedOut: true })
    await net.wait(1)
    store.stop()
    await a.dread.setPreferences(uuid, { optedOut: true })
    await net.wait(10)
    await b.dread.setPreferences(uuid, { optedOut: false })
    store.isUp = true
    await net.wait(6)
    expect([a, b].map((game) => profileOn(game, alex).optedOut)).toEqual([true, true])
  })

  test('a backend that has never reached it plays, and brings an opt-out and a pause when it does', async () => {
    const { net, store, a, alex, uuid } = await start()
    await a.dread.setPreferences(uuid, { optedOut: true })
    await a.dread.setPreferences(uuid, { optedOut: false })
    store.cut('c')
    const c = net.start('c')
    await net.hop(alex, c)
    expect(c.dread.status(uuid).blocker).toBeUndefined()
    await c.dread.setPreferences(uuid, { optedOut: true })
    await c.dread.pause(100)
    store.cutOff.clear()
    await net.wait(10)
    expect([profileOn(a, alex).optedOut, a.dread.pauseSecondsLeft()]).toEqual([true, 90])
  })
})

test('a store that is emptied under a live connection is filled again', async () => {
  const { net, store, uuid } = await start()
  const before = store.data.get(playerKey(uuid))
  store.data.clear()
  await net.wait(6)
  expect(store.data.get(playerKey(uuid))).toBe(before)
})

test('a write whose answer is lost counts once', async () => {
  const { net, store, a, alex } = await start()
  store.losesNextAnswer = true
  survive(a, alex)
  await net.wait(10)
  expect([store.losesNextAnswer, ...survivedOn(net, alex)]).toEqual([false, 6, 6])
})

describe('the first connection', () => {
  async function veteran(net, survived, blocks) {
    const game = net.start()
    const alex = net.join(game)
    survive(game, alex, survived)
    alex.mine(blocks)
    await net.wait(1)
    alex.leave()
    return { game, alex }
  }

  test('adds up what each backend had, and keeps each protection', async () => {
    const net = new Backends()
    const { game: a, alex } = await veteran(net, 5, 30)
    const { game: b } = await veteran(net, 3, 12)
    await a.dread.setPreferences(alex.uuid, { optedOut: true })
    await b.dread.setPreferences(alex.uuid, { gentle: true, language: 'fr_fr' })
    await net.enrol(a, 'a')
    await net.enrol(b, 'b')
    await net.wait(1)
    await net.crash(a)
    await net.wait(1)
    for (const game of [a, b]) {
      const merged = { encountersSurvived: 8, optedOut: true, gentle: true, language: 'fr_fr' }
      expect(profileOn(game, alex)).toMatchObject(merged)
      expect(game.store.memory.spawnStates.get(alex.uuid).blocksMined).toBe(42)
    }
  })

  test('counts two copies of one folder once', async () => {
    const net = new Backends()
    const { game: a, alex } = await veteran(net, 5, 30)
    await net.enrol(a, 'a')
    net.start('copy', { saved: a.store.saved })
    await net.wait(1)
    expect(survivedOn(net, alex)).toEqual([5, 5])
  })

  test('does not count again a backup from before it, and says so', async () => {
    const net = new Backends()
    const { game: a, alex } = await veteran(net, 5, 30)
    await a.store.save()
    const backup = a.store.saved
    survive(a, alex, 2)
    await net.enrol(a, 'a')
    await net.wait(1)
    a.store.saved = backup
    await net.crash(a)
    await net.wait(1)
    expect(survivedOn(net, alex)).toEqual([7])
    expect(warningsOf(a).at(-1)).toContain('has joined before')
  })
})

describe('a data folder', () => {
  test.each([
    ['as it is', (saved) => saved],
    ["without the network's file", (saved) => ({ ...saved, network: undefined })],
  ])('copied %s to make a new backend doubles nothing', async (_, copyOf) => {
    const { net, a, alex } = await start()
    await a.store.save()
    const copy = net.start('copy', { saved: copyOf(a.store.saved) })
    survive(copy, await net.hop(alex, copy))
    await net.wait(1)
    expect(survivedOn(net, alex)).toEqual([6, 6, 6])
  })

  test('restored from a backup loses nothing, even what is counted before the store is reached', async () => {
    const { net, store, a, alex, uuid } = await start()
    await a.store.save()
    const backup = a.store.saved
    survive(a, alex, 2)
    await a.dread.setPreferences(uuid, { optedOut: true })
    await net.wait(2)
    store.stop()
    a.store.saved = backup
    await net.crash(a)
    await net.wait(1)
    survive(a, alex)
    await net.wait(2)
    store.isUp = true
    await net.wait(6)
    expect(survivedOn(net, alex)).toEqual([8, 8])
    expect(profileOn(a, alex).optedOut).toBe(true)
  })

  test.each(['profiles', 'network'])(
    'whose %s a crash left unsaved doubles nothing and loses no opt-out',
    async (part) => {
      const { net, a, b, alex, uuid } = await start()
      await b.store.save()
      const older = b.store.saved[part]
      survive(a, alex, 2)
      await a.dread.setPreferences(uuid, { optedOut: true })
      await net.wait(2)
      await b.store.save()
      b.store.saved = { ...b.store.saved, [part]: older }
      await net.crash(b)
      await net.wait(2)
      expect(survivedOn(net, alex)).toEqual([7, 7])
      expect([a, b].map((game) => profileOn(game, alex).optedOut)).toEqual([true, true])
    },
  )
})

test('two backends under one name both say so, and lose nothing', async () => {
  const { net, a, alex } = await start()
  const twin = net.start('a')
  await net.wait(6)
  const there = net.join(twin)
  survive(a, alex, 2)
  survive(twin, there, 3)
  await net.wait(2)
  expect(survivedOn(net, alex)).toEqual([10, 10, 10])
  for (const game of [a, twin]) expect(warningsOf(game)).toEqual([expect.stringContaining('same network.name')])
})

describe('what the store holds', () => {
  test.each([
    ['no JSON', () => 'oops'],
    ['a negative count', (text) => text.replace(/("encountersSurvived":\{"added":\{"[^"]+":)5/, '$1-5')],
    ['a story that is none', (text) => text.replace('"welcomed"', '"story":{"at":1,"value":"{}","playedTicks":9},$&')],
  ])('is set aside and written afresh if it has %s', async (_, spoil) => {
    const { net, store, a, alex, uuid } = await start()
    const spoilt = spoil(store.data.get(playerKey(uuid)))
    store.data.set(playerKey(uuid), spoilt)
    survive(a, alex)
    await net.wait(2)
    expect(survivedOn(net, alex)).toEqual([6, 6])
    expect(store.data.get(`damaged ${playerKey(uuid)}`)).toBe(spoilt)
    expect(warningsOf(a)).toEqual([expect.stringContaining('was damaged')])
  })

  test('is left alone if a newer Dread wrote it', async () => {
    const { net, store, a, alex, uuid } = await start()
    const newer = '{"formatVersion":2,"data":{}}'
    store.data.set(playerKey(uuid), newer)
    survive(a, alex)
    await net.wait(2)
    expect(store.data.get(playerKey(uuid))).toBe(newer)
    expect((await a.console.answer('network'))[1]).toContain('A newer Dread')
  })
})
