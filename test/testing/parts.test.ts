import { describe, expect, test } from 'vitest'
import { OVERWORLD } from '../../src/core/space.js'
import { createTestGame, FLOOR_Y, MemoryStore, MockServer, Recorder, ScriptedDice } from '../../src/testing/index.js'

const cell = { x: 3, y: FLOOR_Y, z: 3 }
const place = { dimension: OVERWORLD, position: cell }

describe('scripted dice', () => {
  test('play the script in order, and then miss', () => {
    const dice = new ScriptedDice().script('chance', 0.1).script('chance', 0.2)
    expect([dice.roll('chance'), dice.roll('chance')]).toEqual([0.1, 0.2])
    expect(dice.roll('chance')).toSatisfy((roll) => roll > 0.999_999 && roll < 1)
    expect(dice.rollsOf('chance')).toBe(3)
  })

  test('follow a seed, whatever is rolled for other purposes', () => {
    const [one, other] = [new ScriptedDice(7), new ScriptedDice(7)]
    other.roll('spot')
    const roll = one.roll('chance')
    expect(other.roll('chance')).toBe(roll)
    expect(new ScriptedDice(8).roll('chance')).not.toBe(roll)
  })

  test.each([1, -0.1, NaN])('refuse a roll of %d', (roll) => {
    expect(() => new ScriptedDice().script('spot', roll)).toThrow(RangeError)
  })
})

describe('the memory store', () => {
  test('reopens with only what was saved', async () => {
    const store = new MemoryStore()
    store.memory.pausedUntilMs = 5
    store.memory.journal.set('figure 1', { kind: 'figure', id: 1, place })
    await store.saveJournal()
    expect(store.reopen().memory).toEqual({ ...store.memory, pausedUntilMs: 0 })
    await store.save()
    expect(store.reopen().memory).toEqual(store.memory)
  })

  test('keeps the last good save when one fails', async () => {
    const store = new MemoryStore()
    store.memory.pausedUntilMs = 5
    store.failSaves = true
    await expect(store.save()).rejects.toThrow('full')
    expect(store.saved.pausedUntilMs).toBe(0)
  })
})

describe('the mock server', () => {
  test('gives a name the UUID that an offline server would', () => {
    expect(new MockServer().join('Notch').uuid).toBe('b50ad385-829d-3141-a216-7e7d7539ba7f')
  })

  test('surveys a snapshot of one dimension, which ends where the chunks do', async () => {
    const server = new MockServer()
    server.world.setBlock(cell, 'stone', 'minecraft:the_nether')
    const terrain = await server.survey(place)
    server.world.setBlock(cell, 'glass')
    expect(terrain?.blockAt(cell)?.name).toBe('air')
    expect(terrain?.blockAt({ ...cell, x: 32 })).toBeUndefined()
    expect(() => server.world.setBlock(cell, 'stoen' as 'stone')).toThrow('no block "stoen"')
  })

  test('finds a figure or a torch only while a player or the last survey is near', async () => {
    const server = new MockServer()
    const alex = server.join('Alex')
    await server.showFigure({ id: 1, victim: alex.uuid }, cell, 0)
    alex.moveBy(1000, 0, 0)
    expect(await server.removeFigure(1)).toBe(false)
    expect(await server.restoreTorch(OVERWORLD, { cell, facing: 'up' })).toBe(false)
    await server.survey(place)
    expect(await server.loadedFigures()).toEqual([1])
  })

  test('answers late, with what was so when it was asked', async () => {
    const server = new MockServer()
    const alex = server.join('Alex')
    server.link.latencyTicks = 3
    const answer = server.locate(alex.uuid).then((pose) => [pose?.yaw, server.time().gameTime])
    alex.turnRound()
    await server.clock.advance({ ticks: 5 })
    expect(await answer).toEqual([0, 3])
  })

  test('is silent while disconnected, and then reports what was missed', async () => {
    const server = new MockServer()
    const alex = server.join('Alex')
    const recorder = new Recorder(server.clock.bus, { worldTicks: true })
    server.link.latencyTicks = 3
    const asked = server.locate(alex.uuid)
    server.disconnect()
    alex.mine(4)
    await server.clock.advance({ ticks: 5 })
    expect([await asked, await server.survey(place), server.players()]).toEqual([undefined, undefined, []])
    server.reconnect()
    expect(recorder.events.map(({ name }) => name)).toEqual(['playerLeave', 'playerJoin', 'blockBreak'])
    expect(recorder.of('blockBreak')).toMatchObject([{ count: 4 }])
  })
})

describe('a test game', () => {
  test('loses what was not saved when killed, and nothing when stopped', async () => {
    const game = createTestGame()
    const alex = game.server.join('Alex')
    alex.mine(5)
    await game.restart()
    alex.mine(2)
    await game.stop()
    await game.restart()
    expect(game.dread.status(alex.uuid)?.state.blocksMined).toBe(2)
    expect(game.recorder.of('blockBreak')).toHaveLength(2)
  })

  test('does nothing more once killed, even with an answer on its way', async () => {
    const game = createTestGame()
    game.server.link.latencyTicks = 2
    game.dread.force(game.server.join('Alex').uuid, 'spawn')
    await game.kill()
    await game.clock.advance({ seconds: 5 })
    expect(game.server.figures).toEqual([])
    expect(() => game.recorder.of('worldTick')).toThrow('worldTicks: true')
  })
})
