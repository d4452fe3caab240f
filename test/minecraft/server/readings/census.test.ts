import { expect, it } from 'vitest'
import { COMMON_BLOCKS, OBJECTIVES } from '../../../../src/minecraft/commands/names.js'
import { NOW, Scoreboard } from './scoreboard.js'

it('counts every common block in one full census', async () => {
  const board = new Scoreboard()
  for (const block of COMMON_BLOCKS) board.mine(block, 2)
  expect([await board.poll(), await board.poll()]).toEqual([2 * COMMON_BLOCKS.length, 0])
})

it('reads stone every time, and every other common block within four turns', async () => {
  const board = new Scoreboard()
  for (let turn = 0; turn < 20; turn++) {
    board.mine('stone', 1)
    expect(await board.poll('in-turn')).toBe(1)
    // The first finds a newcomer, and asks for their game mode.
    expect(board.asked).toHaveLength(turn === 0 ? 9 : 8)
  }
  for (const block of COMMON_BLOCKS) board.mine(block, 1)
  for (let turn = 0; turn < 4; turn++) await board.poll('in-turn')
  expect(board.memory.counted).toBe(20 + COMMON_BLOCKS.length)
})

it('asks two questions once it has found the datapack', async () => {
  const board = Object.assign(new Scoreboard(), { beat: NOW - 20 })
  await board.poll()
  await board.poll()
  expect(board.census.datapack).toEqual({ revision: 3, blocks: 1100 })
  expect(board.asked).toEqual(['readLiving', 'readPulse'])
})

it.each([
  ['4', '1100'],
  ['3', '1200'],
  ['4', '1200'],
])('finds revision %s with %s blocks within two censuses, and never half of a change', async (revision, blocks) => {
  const board = Object.assign(new Scoreboard(), { beat: NOW })
  await board.poll()
  board.pack = { '#revision': revision, '#blocks': blocks }
  const changed = { revision: Number(revision), blocks: Number(blocks) }
  await board.poll()
  expect([{ revision: 3, blocks: 1100 }, changed]).toContainEqual(board.census.datapack)
  await board.poll()
  expect(board.census.datapack).toEqual(changed)
})

it.each([undefined, NOW - 101, NOW + 5000])('finds no datapack running behind a beat of %s', async (beat) => {
  const board = Object.assign(new Scoreboard(), { beat: NOW })
  await board.poll()
  board.beat = beat
  await board.poll()
  expect(board.census.datapack).toBeUndefined()
})

it('takes silence for neither a death nor a reset', async () => {
  const board = new Scoreboard()
  board.mine('stone', 5)
  await board.poll()
  board.isAnswering = false
  await board.poll()
  expect([board.wasAnswered, board.players.find('steve').alive]).toEqual([false, true])
  board.isAnswering = true
  expect([await board.poll(), board.wasAnswered]).toEqual([0, true])
})

it("keeps a dead player's total for when they respawn", async () => {
  const board = Object.assign(new Scoreboard(), { beat: NOW })
  await board.poll()
  board.mine('sculk', 4)
  board.fold('sculk')
  board.isAlive = false
  expect([await board.poll(), board.players.find('steve').alive]).toEqual([0, false])
  board.isAlive = true
  expect(await board.poll()).toBe(4)
})

it.each([
  ['an opt-out', 3, [3, 3]],
  ["an admin's pause", 6014, [6014]],
])('keeps only a preference from while the bot was away: %s', async (_, value, passedOn) => {
  const board = new Scoreboard()
  board.add(OBJECTIVES.menu, value)
  await board.poll()
  await board.poll()
  expect(board.choices).toEqual(passedOn)
  expect(board.lateChoices).toEqual(passedOn.slice(0, -1))
})
