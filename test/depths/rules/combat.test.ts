import { expect, test } from 'vitest'
import { at, Scene, SECOND, stack, thing } from './scene.js'

/** A tick to take notice, the wind-up, and the telegraph. */
const FIRST_BLOW_MS = 1750

function duel(creature, fields = {}, ...rules) {
  const scene = new Scene(...rules)
  const ann = scene.enter('ann', at(8, 0), fields)
  const monster = scene.monster(creature, at(9, 0))
  return { scene, ann, monster, attack: { type: 'attack', monsterId: monster.id } }
}

test('a player strikes about once a second and a monster every 1.5 s, and a player is in combat for 5 s after one', () => {
  const { scene, ann, monster, attack } = duel('mercenary')
  scene.do(ann, attack)
  expect(scene.refusal(ann, attack, scene.nowMs + 799)).toBe('cooldown')
  scene.run(3000)
  expect([monster.health, ann.health]).toEqual([40, 90])
  scene.floor().monsters.length = 0
  scene.tick(4999)
  expect(scene.view(ann).inCombat).toBe(true)
  scene.tick(1)
  expect(scene.view(ann).inCombat).toBe(false)
})

test('a passive monster only hits back, once for each blow', () => {
  const { scene, ann, attack } = duel('hoarder')
  scene.do(ann, attack)
  scene.run(10 * SECOND)
  expect(scene.seen('hurt')).toHaveLength(1)
})

test('a neutral monster is provoked by the sight of a chest being opened, and gives chase', () => {
  const { scene, ann, monster } = duel('mercenary')
  monster.x = 12
  scene.do(ann, { type: 'open', containerId: scene.chest(at(8, 0)).id })
  scene.run(4 * SECOND)
  expect(monster.x).toBe(9)
  expect(ann.health).toBeLessThan(100)
})

test.each([
  [{}, 10, 12],
  [{ weapon: thing('sword'), armour: thing('armour') }, 30, 6],
  [{ weapon: thing('bow'), shield: thing('shield') }, 60, 4],
  [{ weapon: thing('anduril'), armour: thing('midnight_armour') }, 55, 2],
  [{ weapon: thing('sword', 10), armour: thing('armour', 10) }, 46, 4],
])('with %j a player deals an assassin %i and takes %i', (equipped, dealt, taken) => {
  const { scene, ann, monster, attack } = duel('assassin', { equipped })
  scene.do(ann, attack)
  scene.run(FIRST_BLOW_MS)
  expect([75 - monster.health, 100 - ann.health]).toEqual([dealt, taken])
})

test.each([
  ['sword', true],
  ['anduril', false],
])('a hydra struck with %s regrows: %s', (weapon, regrows) => {
  const { scene, ann, monster, attack } = duel('hydra', { equipped: { weapon: thing(weapon) } })
  monster.health = 10_000
  for (let blow = 0; blow < 30; blow++) scene.do(ann, attack, (scene.nowMs += 800))
  expect(scene.seen('struck').some(({ regrew }) => regrew)).toBe(regrows)
})

test('spoils go to the killer, and what they cannot carry is left in a pile', () => {
  const { scene, ann, attack } = duel('bat', { pack: [stack('one_ring')] })
  scene.context.content.creatures.bat.drops = ['one_ring', 'gem'].map((item) => ({ item, chance: 1 }))
  scene.do(ann, attack)
  expect(ann.pack).toEqual([stack('one_ring'), stack('gem')])
  expect(scene.containers('pile')).toMatchObject([{ x: 9, items: [stack('one_ring')] }])
})

test.each([
  ['poisoned', undefined, undefined],
  ['immobilised', 'immobilised', undefined],
  ['stunned', 'stunned', 'stunned'],
])('a player who is %s is refused a move as %s and a blow as %s', (status, move, blow) => {
  const { scene, ann, attack } = duel('spider')
  scene.context.content.creatures.spider.depths.inflicts = [{ status, chance: 1 }]
  scene.run(FIRST_BLOW_MS)
  expect(scene.view(ann).statuses).toMatchObject([{ status }])
  expect(scene.refusal(ann, attack)).toBe(blow)
  expect(scene.refusal(ann, { type: 'move', direction: 'left' })).toBe(move)
})

test('invincibility lasts three seconds', () => {
  const { scene, ann } = duel(
    'spider',
    { pack: [stack('invincibility_potion')] },
    { monsters: { blowMs: 250, telegraphMs: 0 } },
  )
  scene.do(ann, { type: 'use', thing: thing('invincibility_potion') })
  scene.run(2750)
  expect([ann.health, ann.pack]).toEqual([100, []])
  scene.tick()
  expect(ann.health).toBe(98)
})

test('for six seconds an invisible player is not hunted, and cannot strike', () => {
  const { scene, ann, attack } = duel('spider', { pack: [stack('invisibility_potion')] })
  scene.do(ann, { type: 'use', thing: thing('invisibility_potion') })
  expect(scene.refusal(ann, attack)).toBe('invisible')
  scene.run(5750)
  expect(scene.seen('noticed')).toEqual([])
  scene.tick()
  expect(scene.seen('noticed')).toHaveLength(1)
})

test('a curse adds a quarter to all harm, until holy water lifts it', () => {
  const { scene, ann } = duel('assassin', { pack: [stack('holy_water', 2)] })
  ann.statuses.cursed = { sinceMs: 0, untilMs: scene.nowMs + 60 * SECOND }
  scene.run(FIRST_BLOW_MS)
  expect(ann.health).toBe(85)
  scene.do(ann, { type: 'use', thing: thing('holy_water') })
  expect(scene.refusal(ann, { type: 'use', thing: thing('holy_water') })).toBe('noNeed')
})

test('health returns slowly out of combat, quickly in a hub, and wholly with a potion', () => {
  const scene = new Scene({ players: { healingMs: undefined } })
  const hurt = { health: 10, nextHealingMs: 0 }
  const ann = scene.enter('ann', at(8, 0), { ...hurt, pack: [stack('health_potion', 2)] })
  const bob = scene.enter('bob', at(0, 0), hurt)
  const cat = scene.enter('cat', at(8, 0), { ...hurt, combatUntilMs: scene.nowMs + 60 * SECOND })
  scene.run(6 * SECOND)
  expect([ann.health, bob.health, cat.health]).toEqual([12, 70, 10])
  scene.do(ann, { type: 'use', thing: thing('health_potion') })
  expect(scene.refusal(ann, { type: 'use', thing: thing('health_potion') })).toBe('noNeed')
  expect(ann).toMatchObject({ health: 100, pack: [stack('health_potion')] })
})
