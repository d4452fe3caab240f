import { describe, expect, test } from 'vitest'
import { CONTENT } from '../depths/play/delving.ts'
import { Backends, profileOn, survive } from './backends.ts'

const STILL = { encounter: { chaseSpeed: 0, creepSpeed: 0 } }
const CERTAIN = { settings: { dread: { baseChance: 1 } } }

async function start(options = {}, optionsOfB = options) {
  const net = new Backends()
  const a = net.start('a', options)
  const b = net.start('b', optionsOfB)
  const alex = net.join(a)
  await net.wait(1)
  return { net, a, b, alex, uuid: alex.uuid }
}

describe('choices', () => {
  test('reach a backend that the player has never been to, with no time passing', async () => {
    const { a, b, alex, uuid } = await start()
    await a.dread.setPreferences(uuid, { optedOut: true, gentle: true, language: 'de_de', typed: false })
    await b.clock.settle()
    expect(profileOn(b, alex)).toMatchObject({ name: 'Alex', optedOut: true, gentle: true, language: 'de_de' })

    await b.dread.setPreferences(uuid, { optedOut: false, language: null })
    await a.clock.settle()
    expect(profileOn(a, alex)).toMatchObject({ optedOut: false, gentle: true, language: undefined, typed: false })
  })

  test("an exemption given on one backend's console ends a scare on another", async () => {
    const { net, a, b, uuid } = await start({ settings: { dread: STILL } })
    a.dread.force(uuid, 'spawn')
    await net.wait(2)
    await b.console.answer('exempt Alex')
    await net.wait(1)
    expect(a.recorder.of('encounterEnd')).toMatchObject([{ reason: 'exempt' }])
  })

  test('an opt-in that a stopped backend kept does not undo a later opt-out, but its opt-out holds', async () => {
    const { net, a, b, alex, uuid } = await start()
    const chooseLate = (value) => a.bus.emit('menuChoice', { player: alex.player, value, isLate: true })
    await b.dread.setPreferences(uuid, { optedOut: true })
    await net.wait(1)
    chooseLate(4)
    await net.wait(1)
    expect(alex.notices.at(-1)).toMatchObject({ type: 'menu', optedOut: true })
    expect(profileOn(b, alex).optedOut).toBe(true)

    await b.dread.setPreferences(uuid, { optedOut: false })
    await net.wait(1)
    chooseLate(3)
    await net.wait(1)
    expect(profileOn(b, alex).optedOut).toBe(true)
  })

  test('a player is welcomed once on the whole network', async () => {
    const { net, b, alex } = await start()
    const arrived = await net.hop(alex, b)
    expect([alex, arrived].map(({ notices }) => notices.length)).toEqual([1, 0])
  })
})

describe('a hop', () => {
  test('neither resets nor doubles blocks mined or time played', async () => {
    const { net, a, b, alex, uuid } = await start()
    alex.mine(30)
    const there = await net.hop(alex, b)
    there.mine(12)
    await net.hop(there, a)
    expect([a, b].map((game) => game.store.memory.spawnStates.get(uuid).blocksMined)).toEqual([42, 42])

    alex.leave()
    await net.wait(4)
    // Thirteen seconds, and the two of each hop in which both backends had them.
    expect([a, b].map((game) => profileOn(game, alex).playedTicks / 20)).toEqual([17, 17])
  })

  test('does not bring back the blocks that a spawn has used up', async () => {
    const { net, a, b, alex, uuid } = await start({ settings: { dread: STILL } })
    alex.mine(30)
    const there = await net.hop(alex, b)
    b.dread.force(uuid, 'spawn')
    await net.wait(2)
    there.mine(2)
    await net.hop(there, a)
    expect(a.dread.status(uuid).state.blocksMined).toBe(2)
  })

  test.each([
    ['spawn', 'spawnCooldownSeconds'],
    ['fakeOut', 'fakeOutCooldownSeconds'],
  ])('keeps what is left of the cooldown of a %s, in a world of another age', async (kind, setting) => {
    const { net, a, b, alex, uuid } = await start({ settings: { dread: { [setting]: { min: 60, max: 60 } } } })
    a.dread.force(uuid, kind)
    await net.wait(2)
    await net.hop(alex, b)
    const leftThere = a.store.memory.spawnStates.get(uuid).cooldownEndTick - a.clock.gameTime
    expect(leftThere).toBeGreaterThan(1000)
    expect(b.dread.status(uuid).state.cooldownEndTick - b.clock.gameTime).toBe(leftThere)
  })

  test('out of an encounter keeps the quiet after it, and the dungeons stay shut', async () => {
    const dread = { ...STILL, spawnCooldownSeconds: { min: 1, max: 1 } }
    const { net, a, b, alex, uuid } = await start({ settings: { dread, dungeons: { shutMinutes: 10 } } })
    a.dread.force(uuid, 'spawn')
    await net.wait(2)
    await net.hop(alex, b)
    expect(b.dread.status(uuid)).toMatchObject({ blocker: 'quiet', blockedSeconds: 26 })
    expect(b.dungeons.refusalFor(uuid)).toBe('quit-encounter')
    expect(b.dungeons.secondsToWait(uuid, 'quit-encounter')).toBe(596)
  })

  test("keeps the waits between drags and between visits, whatever the backends' clocks say", async () => {
    const { net, a, b, alex, uuid } = await start({ settings: { dungeons: { cooldownMinutes: 5 } } })
    profileOn(a, alex).draggedAtMs = a.clock.nowMs
    a.dungeons.entryRules.startWait(uuid, 'cooldown')
    await net.hop(alex, b)
    expect(b.clock.nowMs - profileOn(b, alex).draggedAtMs).toBe(6000)
    expect(b.dungeons.secondsToWait(uuid, 'cooldown')).toBe(294)
  })

  test("carries on their story, with the director's rest", async () => {
    const { net, a, b, alex, uuid } = await start({ settings: { preset: 'campaign' } })
    await net.wait(2)
    const story = a.store.memory.stories.get(uuid)
    Object.assign(story, { progressTicks: 500_000, hold: 'rest', holdEndTick: 6000, timesMet: new Map([['hunt', 2]]) })
    await net.hop(alex, b)
    expect(b.dread.status(uuid)).toMatchObject({ blocker: 'rest', story: { act: 3 } })
    const carried = b.store.memory.stories.get(uuid)
    expect(carried).toMatchObject({ holdEndTick: 6000, timesMet: story.timesMet })
    await net.wait(10)
    expect(carried.playedTicks - story.playedTicks).toBeGreaterThanOrEqual(200)
  })

  test('rolls nobody, and opens no dungeon, until the old backend has let them go', async () => {
    const { net, b, alex, uuid } = await start({}, CERTAIN)
    net.join(b)
    await net.wait(8)
    expect([b.dread.status(uuid).blocker, b.dungeons.refusalFor(uuid)]).toEqual(['awaiting-network', 'travelling'])
    expect(b.dice.rollsOf('chance')).toBe(0)
    alex.leave()
    await net.wait(5)
    expect(b.dice.rollsOf('chance')).toBe(1)
  })

  test('from a backend that has crashed waits 15 seconds and no more', async () => {
    const { net, a, b, uuid } = await start()
    await a.kill()
    net.join(b)
    await net.wait(14)
    expect(b.dread.status(uuid).blocker).toBe('awaiting-network')
    await net.wait(2)
    expect(b.dread.status(uuid).blocker).toBeUndefined()
  })

  test('from a backend that has stopped waits for nothing', async () => {
    const { net, a, b, alex, uuid } = await start()
    alex.mine(7)
    await a.stop()
    net.join(b)
    await b.clock.settle()
    expect(b.dread.status(uuid)).toMatchObject({ blocker: undefined, state: { blocksMined: 7 } })
  })
})

test('records add up, and the leaderboard has players who never came to this backend', async () => {
  const depths = { content: CONTENT }
  const { net, a, b, alex } = await start({ depths, seed: 'one' }, { depths, seed: 'other' })
  const solve = ({ bus }, { player }) => {
    bus.emit('vaultSolved', { player, vault: 'maze', turns: 1, door: undefined })
    bus.emit('vaultSolved', { player, vault: 'maze', turns: 1, door: { level: 1, x: 2, y: -3 } })
  }
  const c = net.start('c')
  solve(a, alex)
  a.bus.emit('depthReached', { player: alex.player, level: 4 })
  survive(a, alex, 2)
  const there = await net.hop(alex, b)
  solve(b, there)
  b.store.memory.profiles.get(alex.player.uuid).vaultBests = [{ vault: 'maze', layout: 7, turns: 1, stars: 2 }]
  survive(b, there, 3)
  solve(a, await net.hop(there, a))
  await net.wait(1)

  const scores = c.admin.leaderboard().rankings.map(({ leaders }) => [leaders[0].player.name, leaders[0].score])
  expect(scores).toEqual([5, 4, 2].map((score) => ['Alex', score]))
  // The same place in two mazes is two doors.
  expect(c.store.memory.profiles.get(alex.player.uuid).solvedVaults).toHaveLength(3)
  expect(c.store.memory.spawnStates.size).toBe(0)
})

test('a pause holds on every backend for the time that is left, and any can end it', async () => {
  const { net, a, b } = await start()
  await a.console.answer('pause 10m')
  await net.wait(5)
  const c = net.start('c')
  await net.wait(5)
  for (const { dread } of [a, b, c]) expect(dread.pauseSecondsLeft()).toBe(590)
  await c.console.answer('resume')
  await net.wait(1)
  for (const { dread } of [a, b, c]) expect(dread.pauseSecondsLeft()).toBe(0)
})

test('mining and time passing write nothing to the store', async () => {
  const { net, alex } = await start({ settings: { preset: 'campaign' } })
  const { writes } = net.store
  for (let second = 0; second < 120; second++) {
    alex.mine(3)
    await net.wait(1)
  }
  expect(net.store.writes).toBe(writes)
})
