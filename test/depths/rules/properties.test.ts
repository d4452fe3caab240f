// Seeded games in which scripted delvers play, and are interrupted by inputs of every kind, sensible or not.
import { beforeAll, describe, expect, test } from 'vitest'
import { seededDice } from '../../../src/core/dice.js'
import { DIRECTIONS } from '../../../src/grid/grid.js'
import { nextInputs, setOut } from '../../../src/depths/rules/delvers/expedition.js'
import * as depths from '../../../src/depths/rules/index.js'
import { DAY, MINUTE, shippedContent, thing } from './scene.js'

const TICKS = 1200
const PARTY = [1, 1, 1, 6, 6].map((level) => ({ level, wearsGear: true }))
const content = shippedContent()
content.loot.rewards = [{ item: 'diamond', count: 1, price: 2 }]
const context = { rules: depths.depthsRules({ corpses: { ownerMs: 5000, partyMs: 5000, pricePerLevel: 0 } }), content }

const containersOf = (world) => Object.values(world.chunks).flatMap(({ containers }) => containers)

function whim(world, dice) {
  const any = (choices) => choices[Math.floor(dice.roll('any') * choices.length)]
  const players = Object.values(world.core.players)
  const player = any(players)
  const { monsters, locks } = depths.floorOf(world, player.level)
  const near = containersOf(world).filter(
    ({ level, x, y }) => level === player.level && Math.hypot(x - player.x, y - player.y) < 3,
  )
  const types = [
    'move',
    'turn',
    'climb',
    'jump',
    'attack',
    'open',
    'take',
    'pick',
    'use',
    'equip',
    'unequip',
    'drop',
    'useEgg',
  ]
  const rare = [
    'invite',
    'accept',
    'leaveParty',
    'revive',
    'bank',
    'bankAll',
    'claim',
    'buy',
    'bless',
    'takeShortcut',
    'delivered',
    'leave',
    'disconnect',
    'sendHome',
    'slay',
  ]
  return {
    type: player.presence === 'inside' ? any(dice.roll('rare') < 0.3 ? rare : types) : 'enter',
    playerId: player.id,
    name: player.name,
    seq: player.seq + any([0, 1, 1, 1, 1, 2]),
    direction: any(DIRECTIONS),
    monsterId: any(monsters)?.id,
    containerId: any(near)?.id,
    lockId: any(locks)?.id,
    thing: { ...(any(player.pack) ?? thing('gem')) },
    slot: any(['weapon', 'armour']),
    toId: any(players).id,
    fromId: any(players).id,
    paid: any([true, false]),
    reward: 0,
    item: any(content.wares).item,
    blessing: any(depths.BLESSINGS),
    level: any([1, 11]),
    claimId: player.claims[0]?.id,
    cause: 'outside',
  }
}

function perform(world, { input, restart, nowMs }) {
  if (restart) return { ok: true, events: depths.disconnectAll(world, context) }
  return input ? depths.act(world, input, nowMs, context) : { ok: true, events: depths.tick(world, nowMs, context) }
}

/** The steps of a game, each with its outcome. */
function record(seed) {
  const expedition = setOut(seed, PARTY, context)
  const dice = seededDice(seed, 'whims')
  const steps = []
  const take = (step) => {
    const timed = { ...step, nowMs: expedition.nowMs }
    steps.push({ ...timed, outcome: JSON.stringify(perform(expedition.world, timed)) })
  }
  for (let index = 1; index <= TICKS; index++) {
    for (const input of nextInputs(expedition, context)) take({ input })
    if (dice.roll('whim') < 0.5) take({ input: whim(expedition.world, dice) })
    take({})
    if (index % 200 > 0) continue
    take({ restart: true })
    expedition.nowMs += Math.round(MINUTE * ((40 * DAY) / MINUTE) ** dice.roll('pause'))
  }
  return steps
}

function census(world) {
  const held = Object.values(world.core.players).flatMap(({ pack, equipped }) => [...pack, ...Object.values(equipped)])
  return tally([...held, ...containersOf(world).flatMap(({ items }) => items)])
}

function tally(stacks, counts = {}, sign = 1) {
  for (const { item, grade, count = 1 } of stacks) {
    const key = `${item}+${grade}`
    counts[key] = (counts[key] ?? 0) + sign * count
    if (counts[key] === 0) delete counts[key]
  }
  return counts
}

describe.each([1, 2, 3])('the game of seed %i', { timeout: 60_000 }, (seed) => {
  let steps
  const fresh = () => setOut(seed, PARTY, context).world
  beforeAll(() => void (steps = record(seed)), 60_000)

  test('has fights, loot, deaths and refusals in it', () => {
    const outcomes = steps.map(({ outcome }) => outcome).join()
    for (const word of ['monsterKilled', 'took', 'died', 'dropped', 'refusal', 'resumed'])
      expect(outcomes).toContain(`"${word}"`)
  })

  test('the same inputs give the same events, and leaving out the refused ones changes nothing', () => {
    const [world, twin] = [fresh(), fresh()]
    for (const step of steps) {
      const outcome = perform(world, step)
      expect(JSON.stringify(outcome)).toBe(step.outcome)
      if (outcome.ok) perform(twin, step)
      else expect(JSON.stringify(world.core)).toBe(JSON.stringify(twin.core))
    }
    expect(world).toEqual(twin)
  })

  test('saving only what changed, as JSON, and loading it midway changes nothing', () => {
    let world = fresh()
    const disk = {}
    steps.forEach((step, index) => {
      expect(JSON.parse(JSON.stringify(perform(world, step)))).toEqual(JSON.parse(step.outcome))
      for (const chunk of depths.takeChangedChunks(world)) disk[depths.chunkKey(chunk)] = JSON.stringify(chunk)
      if (index % 400 > 0) return
      const chunks = Object.values(disk).map((text) => depths.chunkSchema.parse(JSON.parse(text)))
      const loaded = depths.worldFrom(depths.coreSchema.parse(JSON.parse(JSON.stringify(world.core))), chunks)
      expect(loaded).toEqual(world)
      world = loaded
    })
  })

  test('no item is doubled or lost: each comes from a chest, a kill, the altar or a death, and goes by use or expiry', () => {
    const world = fresh()
    const ledger = census(world)
    for (const step of steps) {
      const before = containersOf(world)
      const { events = [] } = perform(world, step)
      const find = (list, { containerId }) => list.find(({ id }) => id === containerId)?.items ?? []
      for (const event of events) {
        if (event.type === 'containerAdded' && ['chest', 'bones'].includes(event.kind))
          tally(find(containersOf(world), event), ledger)
        if (event.type === 'containerGone' && ['chest', 'bones', 'pile'].includes(event.kind))
          tally(find(before, event), ledger, -1)
        if (event.type === 'spoils') tally([...event.items, ...event.leftBehind], ledger)
        if (event.type === 'wareBought') tally([event.thing], ledger)
        if (event.type === 'banked') tally(event.items, ledger, -1)
        if (event.type === 'used') tally([event.thing], ledger, -1)
        if (event.type === 'eggUsed' || event.type === 'saved')
          tally([thing(event.by === 'ring' ? depths.RING : depths.EGG)], ledger, -1)
      }
      if (events.some(({ type }) => type !== 'moved')) expect(census(world)).toEqual(ledger)
    }
  })

  test('quotas, leashes and locks hold after every step and every pause', () => {
    const world = fresh()
    const broken = new Set()
    const holds = (rule, isTrue) => isTrue || broken.add(rule)
    for (const step of steps) {
      const { events = [] } = perform(world, step)
      for (const { containers } of Object.values(world.chunks))
        holds('chest quota', containers.filter(({ kind }) => kind === 'chest').length <= 8)
      for (const { monsters, locks } of world.core.floors) {
        holds(
          'leash',
          monsters.every(({ level, home }) => Math.abs(level - home.level) <= 2),
        )
        holds('safe hub', !monsters.some(depths.isInHub))
        holds(
          'one key a lock',
          locks.every(({ id }) => monsters.filter(({ lockId }) => lockId === id).length === 1),
        )
      }
      for (const { level } of events.filter(({ type }) => type === 'monsterSpawned').map(({ at }) => at)) {
        const players = depths.playersInside(world).filter((player) => player.level === level).length
        holds('population', depths.floorOf(world, level).monsters.length <= Math.ceil((6 + 4 * players) * 1.5))
      }
      holds(
        'one Egg',
        Object.values(world.core.players).every(({ pack }) => (tally(pack)[`${depths.EGG}+0`] ?? 0) <= 1),
      )
    }
    expect([...broken]).toEqual([])
  })
})
