import { expect, test } from 'vitest'
import { chosenByDepth } from '../../../src/depths/rules/content.js'
import { depthsRules, isInHub } from '../../../src/depths/rules/index.js'
import { maxPopulation, targetPopulation } from '../../../src/depths/rules/monsters/population.js'
import { canSee } from '../../../src/depths/rules/line-of-sight.js'
import { tilesApart } from '../../../src/depths/rules/places.js'
import { at, DAY, MINUTE, POPULATED, Scene, SECOND, shippedContent, WALLED } from './scene.js'

const STILL = { monsters: { roamStepMs: DAY, noticeRadius: 1 } }

test('the target is base + per_player x players, and the maximum 1.5 times that, rounded up', () => {
  expect([1, 3].map((players) => targetPopulation(depthsRules(), players))).toEqual([10, 18])
  expect([1, 3].map((players) => maxPopulation(depthsRules(), players))).toEqual([15, 27])
  expect(maxPopulation(depthsRules({ population: { base: 5 } }), 1)).toBe(14)
})

test.each([
  [0, 10],
  [1, 15],
])('with a surplus chance of %i, one player draws %i monsters and no more', (surplusChance, count) => {
  const scene = new Scene(WALLED, POPULATED, STILL, { population: { surplusChance, densityCap: 20, checkMs: 250 } })
  scene.enter('ann')
  scene.enter('bob', at(0, 0, 9))
  scene.run(2 * MINUTE)
  expect([1, 2, 9].map((level) => scene.floor(level).monsters.length)).toEqual([count, 0, count])
})

test('a spawn is in the active area, clear of the hub, out of sight and under the density cap', () => {
  const scene = new Scene(WALLED, POPULATED, STILL, { population: { base: 100, spawnSteps: { min: 1, max: 100 } } })
  const ann = scene.enter('ann', at(7, 7))
  scene.run(10 * MINUTE)
  const { monsters } = scene.floor()
  const crowds = monsters.map(
    (monster, index) => monsters.slice(0, index).filter((other) => tilesApart(other, monster) <= 6).length,
  )
  expect(monsters.length).toBeGreaterThan(12)
  expect(Math.max(...crowds)).toBe(2)
  for (const { at: site } of scene.seen('monsterSpawned')) {
    expect(tilesApart(site, ann)).toBeLessThanOrEqual(24)
    expect(tilesApart(site, at(0, 0))).toBeGreaterThan(5)
    expect(canSee(scene.ruleContext(), ann, site, 8)).toBe(false)
  }
})

test('rarity tables bring the stronger creatures with depth, and strength grows', () => {
  const { creatures } = shippedContent()
  const pick = (level, roll) => chosenByDepth(Object.keys(creatures), (id) => creatures[id].depths.rarity, level, roll)
  const assassins = (level) =>
    Array.from({ length: 200 }, (_, roll) => pick(level, roll / 200)).filter((id) => id === 'assassin').length
  expect(assassins(3)).toBe(0)
  expect(assassins(4)).toBeGreaterThan(0)
  expect(assassins(20)).toBeGreaterThan(3 * assassins(4))
  const scene = new Scene()
  expect(scene.monster('spider', at(8, 0, 1))).toMatchObject({ health: 20, attack: 2 })
  expect(scene.monster('spider', at(8, 0, 10))).toMatchObject({ health: 47, attack: expect.closeTo(7, 0) })
})

test.each(['bat', 'mercenary'])('a %s roams to its home radius of 8, and no further', (creature) => {
  const scene = new Scene({ monsters: { traverseChance: 0, roamStepMs: 250 } })
  scene.enter('ann', at(32, 32))
  const monster = scene.monster(creature, at(32, 32))
  let furthest = 0
  scene.run(5 * MINUTE, () => (furthest = Math.max(furthest, tilesApart(monster, at(32, 32)))))
  expect(furthest).toBe(8)
  expect(scene.seen('hurt')).toEqual([])
})

test('a monster that a chase has led away walks back home', () => {
  const scene = new Scene({ monsters: { traverseChance: 0 } })
  scene.enter('ann')
  const bat = scene.monster('bat', at(10, 10), { home: at(-10, 10) })
  scene.run(30 * SECOND)
  expect(tilesApart(bat, at(-10, 10))).toBeLessThanOrEqual(8)
})

test.each([
  ['ladder', 1, 4, 6],
  ['ladder', 1, 3, 5],
  ['ladder', -1, 6, 4],
  ['ladder', -1, 7, 5],
  ['chute', 2, 5, 7],
  ['chute', 3, 5, 5],
  ['landing', -1, 5, 5],
])(
  'the leash is two levels: on a %s of %i from level 5, one from level %i ends on %i',
  (kind, drop, homeLevel, level) => {
    const scene = new Scene({ monsters: { traverseChance: 1 } })
    const { spot } = scene.connector(kind, 5, drop)
    scene.enter('ann', spot)
    const bat = scene.monster('bat', spot, { home: { ...spot, level: homeLevel } })
    scene.run(2 * SECOND)
    expect(bat.level).toBe(level)
    expect(scene.floor(level).monsters).toEqual([bat])
  },
)

test.each([
  [5, 6, true],
  [3, 5, false],
])('a hunter from level %i follows down a ladder to level %i, or is leashed', (homeLevel, level, stillHunts) => {
  const scene = new Scene({ monsters: { traverseChance: 0 } })
  const { spot, beside } = scene.connector('ladder', 5)
  const ann = scene.enter('ann', spot)
  scene.enter('bob', at(spot.x + 10, spot.y, 5))
  const spider = scene.monster('spider', beside, { home: { ...beside, level: homeLevel } })
  scene.tick()
  scene.do(ann, { type: 'climb' })
  scene.run(2 * SECOND)
  expect([spider.level, spider.quarry !== undefined]).toEqual([level, stillHunts])
})

test('a hunter that is left alone on its level is no longer simulated, and so does not follow', () => {
  const scene = new Scene()
  const { spot, beside } = scene.connector('ladder', 5)
  const ann = scene.enter('ann', spot)
  const spider = scene.monster('spider', beside)
  scene.tick()
  scene.do(ann, { type: 'climb' })
  scene.run(2 * SECOND)
  expect(spider).toMatchObject(beside)
})

test.each([
  [at(-3, 10), true],
  [at(-3, 11), false],
])('an aggressive monster notices a player within 6 tiles: at %o, %s', (spot, notices) => {
  const scene = new Scene()
  scene.enter('ann', at(3, 10))
  scene.monster('spider', spot)
  expect(scene.tick().some(({ type }) => type === 'noticed')).toBe(notices)
})

test('through a wall a monster neither notices, strikes nor is struck', () => {
  const scene = new Scene(WALLED)
  const y = [6, 7, 8, 9, 10, 11, 12].find((row) => scene.maze.edge(1, at(8, row), 'right') === 'wall')
  const ann = scene.enter('ann', at(8, y))
  const spider = scene.monster('spider', at(9, y))
  scene.run(SECOND)
  expect(scene.view(ann).monsters).toMatchObject([{ inSight: false, inReach: false, quarryId: undefined }])
  expect(scene.refusal(ann, { type: 'attack', monsterId: spider.id })).toBe('outOfReach')
})

test('nothing follows a player into a hub, and nobody fights from one', () => {
  const scene = new Scene()
  const ann = scene.enter('ann', at(2, 0))
  const spider = scene.monster('spider', at(3, 0))
  scene.tick()
  scene.do(ann, { type: 'move', direction: 'left' })
  spider.x = 2
  expect(scene.refusal(ann, { type: 'attack', monsterId: spider.id })).toBe('inHub')
  scene.run(5 * MINUTE, () => expect(isInHub(spider)).toBe(false))
  expect(scene.seen('hurt')).toEqual([])
})

test('a monster whose creature has left the content goes, and its lock with it', () => {
  const scene = new Scene()
  scene.enter('ann')
  scene.lock(scene.chest(at(8, 0)), scene.sitter(at(7, 0)))
  delete scene.context.content.creatures.bat
  scene.tick()
  expect(scene.floor()).toMatchObject({ monsters: [], locks: [] })
})
