import { expect, test } from 'vitest'
import { hazardAt, REGIONS, tilesOf } from '../../../src/depths/rules/index.js'
import { chosenByDepth } from '../../../src/depths/rules/content.js'
import { DIRECTIONS, OPPOSITES, stepFrom } from '../../../src/grid/grid.js'
import { at, DAY, MINUTE, POPULATED, Scene, SECOND, shippedContent } from './scene.js'

const step = (direction) => ({ type: 'move', direction })

/** Ann stands at 8,0, and the monster has just begun its first blow. */
function threatened(creature, spot, traits = {}) {
  const scene = new Scene({ hazards: { lingerMs: DAY } })
  Object.assign(scene.context.content.creatures[creature].depths, traits)
  const ann = scene.enter('ann', at(8, 0))
  const monster = scene.monster(creature, spot)
  scene.run(500)
  return { scene, ann, monster }
}

test('a blow is shown for 1.25 s, and then falls on whoever is on its tile', () => {
  const { scene, ann } = threatened('zombie_toast', at(9, 0))
  expect(scene.seen('threatened')).toMatchObject([{ playerId: 'ann', attack: 'blow' }])
  expect(scene.view(ann).monsters[0].blow.tiles).toEqual([{ x: 8, y: 0 }])
  const bob = scene.enter('bob', at(8, 0))
  scene.run(1000)
  expect(ann.health).toBe(100)
  scene.do(ann, step('left'))
  scene.tick()
  expect([ann.health, bob.health]).toEqual([100, 98])
  expect(scene.seen('dodged')).toEqual([{ type: 'dodged', playerId: 'ann' }])
})

test.each([
  ['shot', 12, { left: true, right: false, up: false }],
  ['sweep', 9, { left: false, right: false, up: false }],
  ['lunge', 9, { left: true, right: true, up: false }],
])('a %s from x = %i hits one who stands still, and one who steps: %j', (attack, x, hits) => {
  for (const [direction, isHit] of [[undefined, true], ...Object.entries(hits)]) {
    const { scene, ann, monster } = threatened('zombie_toast', at(x, 0), { attacks: [attack] })
    if (direction) scene.do(ann, step(direction))
    scene.run(1250)
    expect([direction, ann.health < 100, monster.x]).toEqual([direction, isHit, x])
  }
})

test('in a real maze, every blow that any creature begins leaves its target a step to safety', () => {
  const scene = new Scene({ maze: { loopChance: undefined, rooms: undefined } })
  scene.context.content.creatures.zombie_toast.depths.attacks = ['shot', 'sweep', 'lunge']
  const ann = scene.enter('ann', at(8, 0))
  const begun = new Set()
  for (const tile of tilesOf({ x: 4, y: 4, width: 10, height: 10 })) {
    const exits = DIRECTIONS.filter((way) => scene.maze.edge(1, tile, way) !== 'wall').map((way) => stepFrom(tile, way))
    Object.assign(ann, tile)
    scene.floor().monsters.length = 0
    const monster = scene.monster('zombie_toast', { level: 1, ...exits[0] })
    scene.run(500)
    begun.add(monster.blow.attack)
    expect(exits.some((exit) => !monster.blow.tiles.some(({ x, y }) => x === exit.x && y === exit.y))).toBe(true)
  }
  expect([...begun].sort()).toEqual(['lunge', 'shot', 'sweep'])
})

test('a blow that was begun before a pause does not fall on someone who comes back', () => {
  const { scene, ann } = threatened('zombie_toast', at(9, 0))
  scene.do(ann, { type: 'disconnect' })
  scene.nowMs += MINUTE
  scene.do(ann, { type: 'enter', name: 'ann' })
  scene.run(SECOND)
  expect(ann.health).toBe(100)
})

test('an ambusher is unseen and still until someone is beside it, and its first blow is double', () => {
  const { scene, ann, monster } = threatened('lurker', at(10, 0))
  scene.run(10 * SECOND)
  expect([scene.view(ann).monsters, monster.x, monster.y]).toEqual([[], 10, 0])
  scene.do(ann, step('right'))
  scene.run(3250)
  expect(scene.seen('ambushed')).toHaveLength(1)
  expect(scene.seen('hurt').map(({ damage }) => damage)).toEqual([2 * monster.attack, monster.attack])
})

test.each([
  ['bell_ringer', [true, true]],
  ['ghoul', [false, true]],
  ['spider', [false, false]],
])('a %s that takes up the hunt brings a zombie and a ghoul, both out of sight: %j', (creature, brings) => {
  const scene = new Scene()
  scene.enter('ann', at(8, 0))
  scene.monster(creature, at(13, 0))
  const others = [scene.monster('zombie_toast', at(16, 0)), scene.monster('ghoul', at(16, 1))]
  scene.tick()
  expect(others.map(({ quarry }) => quarry?.playerId === 'ann')).toEqual(brings)
})

test('a pack appears together, and never takes a level past its population or density', () => {
  const scene = new Scene(POPULATED)
  scene.enter('ann', at(0, 0, 11))
  const sizes = []
  scene.run(10 * MINUTE, (events) => {
    sizes.push(events.filter(({ type }) => type === 'monsterSpawned').length)
    expect(scene.floor(11).monsters.length).toBeLessThanOrEqual(15)
  })
  expect(Math.max(...sizes)).toBe(3)
})

test('each region has creatures of its own, and no more than four levels pass without a new one', () => {
  const { creatures } = shippedContent()
  const ids = Object.keys(creatures)
  const metOn = (level) =>
    new Set(
      Array.from({ length: 500 }, (_, at) => chosenByDepth(ids, (id) => creatures[id].depths.rarity, level, at / 500)),
    )
  const last = REGIONS.map(({ fromLevel }) => metOn(fromLevel + 9))
  for (const met of last)
    expect([...met].filter((id) => last.every((other) => other === met || !other.has(id))).length).toBeGreaterThan(2)
  for (let level = 5; level <= 50; level++)
    expect(
      [...metOn(level)].some((id) => !metOn(level - 4).has(id)),
      `level ${level}`,
    ).toBe(true)
})

/** Ann has just stepped onto the level's hazard. */
function onHazard(level) {
  const scene = new Scene()
  const spot = tilesOf({ x: 6, y: 6, width: 8, height: 8 })
    .map((tile) => ({ level, ...tile }))
    .find((each) => hazardAt(scene.maze, each) && !hazardAt(scene.maze, { ...each, x: each.x - 1 }))
  const ann = scene.enter('ann', { ...spot, x: spot.x - 1 })
  const sleeper = scene.monster(
    'zombie_toast',
    { ...spot, y: spot.y + 7 },
    { nextStepMs: scene.nowMs + DAY, attack: 0 },
  )
  scene.do(ann, step('right'))
  return { scene, ann, sleeper }
}

test.each([
  [1, ['poisoned'], 100],
  [21, ['immobilised'], 100],
  [31, [], 88],
  [41, ['cursed'], 100],
])('the hazard of level %i leaves one who lingers %j at %i, and spares one who walks on', (level, statuses, health) => {
  for (const walksOn of [false, true]) {
    const { scene, ann } = onHazard(level)
    scene.run(SECOND)
    if (walksOn) scene.do(ann, step(OPPOSITES.right))
    scene.run(750)
    expect([Object.keys(ann.statuses), ann.health]).toEqual(walksOn ? [[], 100] : [statuses, health])
  }
})

test('loose bones bring a monster that could not see the player', () => {
  expect([onHazard(11).sleeper.quarry?.playerId, onHazard(1).sleeper.quarry]).toEqual(['ann', undefined])
})
