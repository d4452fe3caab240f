import { expect, test } from 'vitest'
import { coreSchema, EGG, hallOf } from '../../../src/depths/rules/index.js'
import { at, DAY, MINUTE, Scene, SECOND, stack, thing, WALLED } from './scene.js'

const climb = { type: 'climb' }
const MIGHTY = { equipped: { weapon: thing('sword', 65) } }

/** They stand in the hall of level 10, with its guardian, whose blows do no harm. */
function hall(...names) {
  const scene = new Scene(WALLED, { hazards: { lingerMs: DAY } })
  const spot = hallOf(scene.maze, 10)
  const players = names.map((name) => scene.enter(name, spot, structuredClone(MIGHTY)))
  scene.run(2 * SECOND)
  const guardian = Object.assign(scene.floor(10).monsters[0], { attack: 0 })
  const attack = { type: 'attack', monsterId: guardian.id }
  const strike = (player) => {
    scene.run(SECOND)
    scene.do(player, attack)
  }
  const finish = (player) => {
    while (guardian.health > 0) strike(player)
  }
  return { scene, spot, players, guardian, attack, strike, finish }
}

test.each([10, 20, 30, 40])('the guardian of level %i holds its ladders and chutes, found or not', (level) => {
  const scene = new Scene()
  const ann = scene.enter('ann', scene.connector('ladder', level).spot)
  expect(scene.refusal(ann, climb)).toBe('guarded')
  const chute = scene.connector('chute', level, 2)
  Object.assign(ann, chute.beside)
  scene.do(ann, { type: 'move', direction: chute.direction })
  expect(ann).toMatchObject({ ...chute.spot, health: 100 })
  expect(scene.refusal(ann, { type: 'jump' }, scene.nowMs + SECOND)).toBe('guarded')
  ann.passed = [level]
  scene.do(ann, { type: 'jump' }, scene.nowMs + SECOND)
  expect(ann.level).toBe(level + 2)
})

test("a chute from higher up sets a player down on the guardian's level, and a ladder up is never held", () => {
  const scene = new Scene()
  const chute = scene.connector('chute', 9, 3)
  const ann = scene.enter('ann', chute.beside)
  scene.do(ann, { type: 'move', direction: chute.direction })
  expect([ann.level, ann.record.deepestLevel]).toEqual([10, 10])
  Object.assign(ann, scene.connector('ladder', 10, -1).spot)
  scene.do(ann, climb, scene.nowMs + SECOND)
  expect(ann.level).toBe(9)
})

test('beating it opens the way down and a shortcut, for that player alone', () => {
  const { scene, players, finish } = hall('ann', 'bob')
  const [ann, bob] = players
  finish(ann)
  expect(scene.seen('guardianBeaten')).toMatchObject([{ playerId: 'ann', creature: 'gaoler', shortcutTo: 11 }])
  expect(ann.pack).toContainEqual(expect.objectContaining({ item: 'sun_stone' }))
  const shortcut = (level) => ({ type: 'takeShortcut', level })
  expect(scene.refusal(ann, shortcut(11))).toBe('notInHub')
  for (const player of players) Object.assign(player, at(0, 0, 3))
  expect([scene.refusal(bob, shortcut(11)), scene.refusal(ann, shortcut(21))]).toEqual(['noShortcut', 'noShortcut'])
  scene.do(ann, shortcut(11))
  scene.do(bob, shortcut(1))
  expect(players).toMatchObject([at(0, 0, 11), at(0, 0, 1)])
})

test('it comes again for a bystander, and neither hunts nor can be struck by one who has beaten it', () => {
  const { scene, players, finish } = hall('ann', 'bob')
  const [ann, bob] = players
  finish(ann)
  scene.run(3 * SECOND)
  const [next] = scene.floor(10).monsters
  expect(next.quarry.playerId).toBe('bob')
  expect(scene.refusal(ann, { type: 'attack', monsterId: next.id })).toBe('alreadyPassed')
  scene.party(bob, ann)
  expect(scene.refusal(ann, { type: 'attack', monsterId: next.id })).toBeUndefined()
})

const BLOWS_TO_WIN = 10
const times = (count, deed) => Array.from({ length: count }, deed)
const shortfalls = (scene) => Object.fromEntries(scene.seen('guardianFell').map((it) => [it.playerId, it.shortfall]))

test('a party shares the victory, with its fallen, but not with one who never struck or who left', () => {
  const { scene, players, guardian, strike, finish } = hall('ann', 'fallen', 'idler', 'leaver', 'stranger')
  const [ann, fallen, idler, leaver, stranger] = players
  scene.party(ann, fallen, idler, leaver)
  const alone = guardian.maxHealth
  for (const weakling of [fallen, leaver, stranger])
    times(BLOWS_TO_WIN, () => strike(Object.assign(weakling, { equipped: {} })))
  scene.do(fallen, { type: 'slay', cause: 'outside' })
  scene.do(leaver, { type: 'disconnect' })
  finish(ann)
  expect(guardian.maxHealth / alone).toBeCloseTo(2.8, 2)
  expect(players.map(({ passed }) => passed)).toEqual([[10], [10], [], [], []])
  expect(fallen.owed).toContainEqual(expect.objectContaining({ item: 'sun_stone' }))
  expect(shortfalls(scene)).toEqual({ idler: { kind: 'blows', blows: 0, needed: 10 }, stranger: { kind: 'damage' } })
  expect(scene.seen('monsterKilled').map(({ playerId }) => playerId)).toEqual(['ann', 'fallen'])
})

/** A veteran with the best of weapons, in a party with a friend who has none. */
function carry() {
  const fight = hall('veteran', 'friend')
  const [veteran, friend] = fight.players
  veteran.passed = [10]
  friend.equipped = {}
  fight.scene.party(veteran, friend)
  return { ...fight, veteran, friend }
}

test.each([1, BLOWS_TO_WIN - 1])('a veteran cannot carry a friend whose blows come to %i', (blows) => {
  const { scene, veteran, friend, strike, finish } = carry()
  times(blows, () => strike(friend))
  finish(veteran)
  expect([friend.passed, friend.pack]).toEqual([[], []])
  expect(shortfalls(scene)).toEqual({ veteran: undefined, friend: { kind: 'blows', blows, needed: 10 } })
})

test("a bare-handed friend who strikes at a third of a veteran's pace wins", () => {
  const { veteran, friend, guardian, strike } = carry()
  for (let turn = 1; guardian.health > 0; turn++) strike(turn % 4 === 0 ? friend : veteran)
  expect(friend.passed).toEqual([10])
})

test('a veteran can finish the fight for a friend who did their part, fell, and woke on a level above', () => {
  const { scene, veteran, friend, strike, finish } = carry()
  times(BLOWS_TO_WIN, () => strike(friend))
  scene.do(Object.assign(friend, { lastHubLevel: 9 }), { type: 'slay', cause: 'outside' })
  finish(veteran)
  expect(friend).toMatchObject({ level: 9, passed: [10] })
})

test('killing it again and again beside an idle friend earns no kill and no spoils', () => {
  const { scene, veteran } = carry()
  while (scene.seen('guardianFell').length < 6) {
    scene.run(SECOND)
    const [guardian] = scene.floor(10).monsters
    if (guardian) scene.do(veteran, { type: 'attack', monsterId: Object.assign(guardian, { attack: 0 }).id })
  }
  expect([scene.seen('monsterKilled'), veteran.record.kills, veteran.pack]).toEqual([[], 0, []])
})

test('a lone player beats a guardian that is too frail to last for the blows of a win', () => {
  const { scene, players, guardian, finish } = hall('ann')
  scene.context.content.creatures.gaoler.health = 1
  guardian.health = guardian.maxHealth = 2
  finish(players[0])
  expect(players[0].passed).toEqual([10])
})

test.each([
  ['dying', (scene, ann) => scene.do(ann, { type: 'slay', cause: 'outside' })],
  ['an Egg', (scene, ann) => scene.do(Object.assign(ann, { pack: [stack(EGG)] }), { type: 'slay', cause: 'outside' })],
  ['logging out', (scene, ann) => scene.do(ann, { type: 'disconnect' })],
  ['going home', (scene, ann) => scene.do(ann, { type: 'sendHome' })],
])('it cannot be worn down between trips away by %s', (_, goAway) => {
  const { scene, spot, players, guardian, strike } = hall('ann')
  const [ann] = players
  strike(ann)
  scene.run(MINUTE)
  expect(guardian.health).toBeLessThan(guardian.maxHealth)
  goAway(scene, ann)
  scene.run(12 * SECOND)
  if (ann.presence !== 'inside') scene.do(ann, { type: 'enter', name: 'ann', at: spot })
  scene.run(2 * SECOND)
  expect([guardian.health, guardian.fight]).toEqual([guardian.maxHealth, undefined])
})

test('it cannot be drawn out of its hall', () => {
  const { scene, spot, players, guardian } = hall('ann')
  const [ann] = players
  for (let direction = scene.maze.stepToHub(ann); direction; direction = scene.maze.stepToHub(ann)) {
    scene.do(ann, { type: 'move', direction })
    scene.run(SECOND)
    expect(Math.hypot(guardian.x - spot.x, guardian.y - spot.y)).toBeLessThanOrEqual(4)
  }
  scene.run(20 * SECOND)
  expect(guardian).toMatchObject(spot)
})

test('someone from before the guardians stays where they were, and can go wherever they have been', () => {
  const scene = new Scene()
  const ann = scene.enter('ann', at(8, 0, 35))
  scene.do(ann, { type: 'disconnect' })
  for (const field of ['passed', 'lastHubLevel']) delete ann[field]
  scene.do(ann, { type: 'enter', name: 'ann' })
  expect(ann).toMatchObject({ ...at(8, 0, 35), passed: [10, 20, 30], lastHubLevel: 35 })
})

test('someone who is brought in below a guardian has not beaten it', () => {
  expect(new Scene().enter('ann', at(8, 0, 35)).passed).toEqual([])
})

test('a region with no guardian is open, as it is when the settings allow no monsters', () => {
  const scenes = [new Scene(), new Scene({ population: { base: 0, perPlayer: 0 } })]
  delete scenes[0].context.content.creatures.gaoler
  for (const scene of scenes)
    expect(scene.refusal(scene.enter('ann', scene.connector('ladder', 10).spot), climb)).toBeUndefined()
})

test.each([
  ['is still on the rescue', false],
  ['has since come in at the top', true],
])('fighting it on a rescue is no way past it, for a party mate who %s', (_, hasComeBack) => {
  const { scene, spot, players, strike, finish } = hall('ann')
  const [ann] = players
  const bob = scene.enter('bob', at(0, 0, 1))
  scene.party(ann, bob)
  const comeBack = (type, where) => {
    scene.do(bob, { type: 'sendHome' })
    scene.do(bob, { type })
    scene.do(bob, { type: 'enter', name: 'bob', at: where })
  }
  comeBack('rescueBegan', spot)
  times(BLOWS_TO_WIN, () => strike(bob))
  if (hasComeBack) comeBack('rescueEnded')
  finish(ann)
  expect(scene.seen('guardianBeaten')).toMatchObject([{ playerId: 'ann' }])
  expect([bob.passed, bob.owed, shortfalls(scene)]).toEqual([[], [], { bob: { kind: 'rescue' } }])
})

test('a fight that was saved before blows were counted still opens', () => {
  const { scene, guardian } = hall('ann')
  guardian.fight = { fighters: [{ playerId: 'ann', damage: 40 }], attendedMs: scene.nowMs }
  const [opened] = coreSchema.parse(scene.world.core).floors[9].monsters
  expect(opened.fight.fighters).toEqual([{ playerId: 'ann', damage: 40, blows: 1 }])
})
