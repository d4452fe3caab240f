// One game, played twice: in a world that is all in memory, and in a store that lets far chunks go and is often killed.
import fs from 'node:fs'
import { isDeepStrictEqual } from 'node:util'
import { afterEach, expect, test, vi } from 'vitest'
import { seededDice } from '../../../src/core/dice.js'
import { newDelver } from '../../../src/depths/rules/delvers/delver.js'
import { nextInputs } from '../../../src/depths/rules/delvers/expedition.js'
import { act, createWorld, depthsRules, disconnectAll, tick, viewFor } from '../../../src/depths/rules/index.js'
import { at, DAY, shippedContent } from '../rules/scene.js'
import { readWhole, scratch } from './visitors.js'

/** The renames that may still happen before the process "dies", and what happens in the game just before the next. */
const disk = vi.hoisted(() => ({ renamesLeft: Infinity, meanwhile: [] }))
vi.mock('node:fs/promises', async (original) => {
  const real = await original()
  const rename = async (from, to) => {
    disk.meanwhile.shift()?.()
    if (disk.renamesLeft-- <= 0) throw new Error('killed')
    await real.rename(from, to)
  }
  return { ...real, rename }
})
afterEach(() => (disk.renamesLeft = Infinity))

const ROUNDS = 40
const TICKS_A_ROUND = 60
const PLACES = [at(0, 0), at(300, 20), at(-200, 170), at(0, 0, 4), at(140, -260, 4), at(40, 40, 8)]
const PLAYER_IDS = ['ann', 'bob', 'cat']
const context = {
  rules: depthsRules({ corpses: { ownerMs: 5000, partyMs: 5000, pricePerLevel: 0 }, locks: { keyChance: 0.5 } }),
  content: shippedContent(),
}

/** What a save holds. It leaves out a field that is undefined. */
const savedPartOf = ({ core, chunks }) => JSON.parse(JSON.stringify({ core, chunks }))

class TwoGames {
  disk = scratch()
  expedition
  store
  /** The whole world, as of the last save that is known to have been kept. */
  saved
  /** Every kind of event that has happened. */
  seen = new Set()
  chunksReadBack = 0
  saves = { lost: 0, keptThoughKilled: 0 }

  constructor(seed) {
    this.dice = seededDice(seed, 'far chunks')
    const delvers = PLAYER_IDS.map((id) => newDelver(id, seed, { wearsGear: true }))
    this.expedition = { world: createWorld(7), delvers, nowMs: 0, counts: {} }
    this.saved = structuredClone(this.expedition.world)
  }

  any(choices) {
    return choices[Math.floor(this.dice.roll('any') * choices.length)]
  }

  inBoth(rule) {
    const held = Object.keys(this.store.world.chunks)
    const outcome = rule(this.expedition.world)
    expect(rule(this.store.world)).toEqual(outcome)
    const isReadBack = (key) => !held.includes(key) && key in this.saved.chunks
    this.chunksReadBack += Object.keys(this.store.world.chunks).filter(isReadBack).length
    for (const { type } of outcome?.events ?? []) this.seen.add(type)
  }

  act(input) {
    this.inBoth((world) => act(world, input, this.expedition.nowMs, context))
  }

  play(ticks) {
    for (let left = ticks; left > 0; left--) {
      for (const input of nextInputs(this.expedition, context)) this.act(input)
      this.inBoth((world) => ({ events: tick(world, this.expedition.nowMs, context) }))
    }
    for (const id of PLAYER_IDS) this.inBoth((world) => viewFor(world, id, this.expedition.nowMs, context))
  }

  /** One who dies far out wakes at the altar, so their corpse is in a chunk that nobody is near. */
  scatter() {
    for (const playerId of PLAYER_IDS) {
      if (this.dice.roll('leaves') < 0.5) this.act({ type: 'sendHome', playerId })
      this.act({ type: 'enter', playerId, name: playerId, at: this.any(PLACES) })
    }
  }

  async save() {
    const attempt = structuredClone(this.expedition.world)
    const saving = this.dice.roll('backup') < 0.2 ? this.store.backUp() : this.store.save()
    await saving
    this.saved = attempt
  }

  /** Players change chunks and leave them while the files are being written. */
  async playDuringSave() {
    disk.meanwhile.push(() => {
      this.scatter()
      this.play(20)
      for (const playerId of PLAYER_IDS) this.act({ type: 'slay', cause: 'outside', playerId })
      this.scatter()
    })
    await this.store.save()
    await this.save()
  }

  /** The save is kept whole or not at all, and the game in memory goes back to whichever it was. */
  async killDuringSave() {
    const attempt = structuredClone(this.expedition.world)
    disk.renamesLeft = this.any([0, 0, 1, 2, 5])
    await this.store.save().catch(() => undefined)
    // The next start may be cut off too, as it finishes that save.
    disk.renamesLeft = this.any([0, 1, 3, Infinity])
    this.store = await this.disk.open()
    disk.renamesLeft = Infinity

    const found = this.copyOfDisk()
    const isKept = isDeepStrictEqual(savedPartOf(await found), savedPartOf(attempt))
    if (isKept) this.saved = attempt
    else expect(savedPartOf(await found)).toEqual(savedPartOf(this.saved))
    this.saves[isKept ? 'keptThoughKilled' : 'lost']++
    this.expedition.world = structuredClone(this.saved)
    this.inBoth((world) => ({ events: disconnectAll(world, context) }))
    this.expedition.nowMs += this.any([1000, DAY, 40 * DAY])
  }

  /** Read from a copy, so that looking neither mends the files nor fills the store's memory. */
  copyOfDisk() {
    const copy = scratch()
    if (fs.existsSync(this.disk.file('.'))) fs.cpSync(this.disk.file('.'), copy.file('.'), { recursive: true })
    return copy.whole()
  }
}

test.for([1, 2])('letting far chunks go changes nothing in the game of seed %i', { timeout: 300_000 }, async (seed) => {
  const games = new TwoGames(seed)
  games.store = await games.disk.open()
  for (let round = 0; round < ROUNDS; round++) {
    games.scatter()
    games.play(TICKS_A_ROUND)
    games.act({ type: 'slay', cause: 'outside', playerId: games.any(PLAYER_IDS) })
    if (round % 4 === 3) await games.killDuringSave()
    else if (round % 4 === 1) await games.playDuringSave()
    else await games.save()
    games.play(4)
  }
  await games.save()

  const { world } = games.store
  expect(Object.keys(world.chunks).length).toBeLessThan(Object.keys(games.saved.chunks).length)
  expect(savedPartOf(readWhole(world, games.disk.folder))).toEqual(savedPartOf(games.expedition.world))
  expect([...games.seen]).toEqual(expect.arrayContaining(['took', 'locked', 'revived', 'containerGone', 'resumed']))
  expect(games.chunksReadBack).toBeGreaterThan(100)
  expect(Math.min(...Object.values(games.saves))).toBeGreaterThan(0)
  expect(games.disk.log.entries.filter(({ level }) => level === 'error')).toEqual([])
})
