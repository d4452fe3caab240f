// Small hand-set worlds. Unless a test asks for more, the floor is open and nothing appears by itself.
import { expect } from 'vitest'
import { DIRECTIONS, OPPOSITES, stepFrom } from '../../../src/grid/grid.js'
import * as depths from '../../../src/depths/rules/index.js'
import { addContainer } from '../../../src/depths/rules/loot/containers.js'
import { ruleContextOf } from '../../../src/depths/rules/context.js'
import { spawn } from '../../../src/depths/rules/monsters/spawning.js'
import { newId } from '../../../src/depths/rules/world.js'
import { shippedContent } from '../../../src/testing/shipped-content.js'

export const SECOND = 1000
export const MINUTE = 60 * SECOND
export const DAY = 24 * 60 * MINUTE

export { shippedContent }

export const at = (x, y, level = 1) => ({ level, x, y })
export const thing = (item, grade = 0) => ({ item, grade })
export const stack = (item, count = 1, grade = 0) => ({ item, grade, count })

const QUIET = {
  maze: { loopChance: 1, rooms: 0 },
  population: { checkMs: DAY },
  chests: { quota: 0 },
  hazards: { trapChance: 0 },
  players: { healingMs: DAY },
}

/** Each undoes a part of the quiet. */
export const WALLED = { maze: { loopChance: undefined, rooms: undefined } }
export const POPULATED = { population: { checkMs: undefined } }
export const STOCKED = { chests: { quota: undefined } }

export class Scene {
  nowMs = 1_000_000
  events = []
  context
  world

  constructor(...changes) {
    const written = structuredClone(QUIET)
    for (const [group, values] of changes.flatMap(Object.entries)) written[group] = { ...written[group], ...values }
    this.context = { rules: depths.depthsRules(written), content: shippedContent() }
    this.context.content.loot.firstPack = []
    // Blows land with no luck in them.
    for (const creature of Object.values(this.context.content.creatures)) creature.depths.inflicts = []
    this.world = depths.createWorld('scene', this.context.rules)
  }

  get maze() {
    return depths.mazeOf(this.world)
  }

  floor(level = 1) {
    return depths.floorOf(this.world, level)
  }

  enter(id, spot = at(0, 0), fields = {}) {
    this.do({ id, seq: 0 }, { type: 'enter', name: id, at: spot })
    return Object.assign(this.world.core.players[id], { nextHealingMs: this.nowMs + DAY }, fields)
  }

  try(player, input, atMs = this.nowMs) {
    return depths.act(this.world, { playerId: player.id, seq: player.seq + 1, ...input }, atMs, this.context)
  }

  do(player, input, atMs = this.nowMs) {
    const outcome = this.try(player, input, atMs)
    if (!outcome.ok) throw new Error(`${input.type} was refused: ${JSON.stringify(outcome.refusal)}`)
    this.events.push(...outcome.events)
    return outcome.events
  }

  /** The refusal's code, once it is seen to have changed nothing. */
  refusal(player, input, atMs = this.nowMs) {
    const before = JSON.stringify(this.world)
    const outcome = this.try(player, input, atMs)
    if (outcome.ok) return undefined
    expect(JSON.stringify(this.world)).toBe(before)
    return outcome.refusal.code
  }

  /** One tick, that much later. */
  tick(laterMs = 250) {
    this.nowMs += laterMs
    const events = depths.tick(this.world, this.nowMs, this.context)
    this.events.push(...events)
    return events
  }

  /** Every tick of the span. */
  run(spanMs, afterEach = () => undefined) {
    for (let left = spanMs; left > 0; left -= 250) afterEach(this.tick(Math.min(250, left)))
  }

  seen(type) {
    return this.events.filter((event) => event.type === type)
  }

  view(player) {
    return depths.viewFor(this.world, player.id, this.nowMs, this.context)
  }

  party(host, ...guests) {
    for (const guest of guests) {
      this.do(host, { type: 'invite', toId: guest.id })
      this.do(guest, { type: 'accept', fromId: host.id })
    }
  }

  ruleContext() {
    return ruleContextOf(this.world, this.nowMs, this.context)
  }

  monster(creature, spot, fields = {}) {
    return Object.assign(spawn(this.ruleContext(), creature, spot), fields)
  }

  /** One that stays where it is put. */
  sitter(spot, fields = {}) {
    return this.monster('bat', spot, { nextStepMs: this.nowMs + 100 * DAY, ...fields })
  }

  chest(spot, contents = [stack('gem')], fields = {}) {
    const chest = { ...spot, id: newId(this.world), kind: 'chest', items: contents, ...fields }
    addContainer(this.ruleContext(), chest)
    return chest
  }

  trap(spot, kind = 'spikes', difficulty = 99) {
    const trap = { ...spot, id: newId(this.world), kind, difficulty, knownTo: [] }
    this.floor(spot.level).traps.push(trap)
    return trap
  }

  /** Locks a chest or a door, with the monster as its key. */
  lock(what, monster, difficulty = 99) {
    const target = what.side ? { kind: 'door', side: what.side } : { kind: 'chest', chestId: what.id }
    const lock = { ...at(what.x, what.y, what.level), id: newId(this.world), monsterId: monster.id, difficulty, target }
    this.floor(what.level).locks.push(lock)
    monster.lockId = lock.id
    return lock
  }

  containers(kind) {
    return Object.values(this.world.chunks).flatMap(({ containers }) => containers.filter((each) => each.kind === kind))
  }

  /** The first end of that kind with that drop, and the tile and step from which to walk onto it. */
  connector(kind, level = 1, drop = 1) {
    const ends = this.maze.connectorsWithin(at(0, 0, level), 60)
    const end = ends.find((each) => each.kind === kind && each.toLevel === level + drop)
    const away = DIRECTIONS.find((way) => this.maze.edge(level, end, way) === 'open')
    const spot = at(end.x, end.y, level)
    return { spot, beside: { level, ...stepFrom(end, away) }, direction: OPPOSITES[away] }
  }
}
