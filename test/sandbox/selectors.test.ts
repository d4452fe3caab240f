import { expect, it } from 'vitest'
import { stage } from './stage.js'

function populated() {
  const world = stage()
  world.run(
    'summon pig 10 64 0 {Tags:[a,b],NoAI:1b,Rotation:[170f,0f],UUID:[I;872109,0,0,31]}',
    `summon zombie 20 64 0 {Tags:[a],NoAI:1b,CustomName:'"Bob Bones"'}`,
    'execute in the_nether run tp Steve 0 64 0',
    'gamemode creative Steve',
    'scoreboard objectives add n dummy',
    'scoreboard players set Steve n 3',
    'team add red',
    'team join red @e[type=pig]',
  )
  return world
}

it.each([
  ['@e', 4],
  ['@a[distance=0..]', 1],
  ['@a[x=0]', 1],
  ['@e[tag=a,tag=!b]', 1],
  ['@e[tag=]', 2],
  ['@e[type=!player,type=!pig]', 1],
  ['@e[type=#undead]', 1],
  ['@e[name="Bob Bones"]', 1],
  ['@e[gamemode=!creative]', 1],
  ['@a[scores={n=..3}]', 1],
  ['@a[scores={missing=0..}]', 0],
  ['@e[team=red]', 1],
  ['@e[y_rotation=160..-160]', 1],
  ['@e[nbt={NoAI:1b}]', 2],
  ['@e[x=10.9,y=64,z=0,dx=0]', 1],
  ['@e[x=10.96,y=64,z=0,dx=0]', 0],
  ['@n[tag=a]', 1],
  ['@r', 1],
  ['d4ead-0-0-0-1f', 1],
  ['steve', 1],
])('%s finds %i', (selector, count) => {
  expect(populated().count(selector)).toBe(count)
})

it('sorts before it limits', () => {
  const { run, count } = populated()
  run('tag @e[tag=a,sort=furthest,limit=1] add far')
  expect(count('@e[type=zombie,tag=far]')).toBe(1)
})

it('measures @s across dimensions', () => {
  expect(populated().run('execute as Steve if entity @s[distance=..2]')).toBe(1)
})

it('leaves the dead out of @e but not out of @a', () => {
  const { run, count } = stage()
  run('kill Steve')
  expect([count('@e[type=player]'), count('@a')]).toEqual([1, 2])
})

it('cannot see into unloaded chunks, though the UUID stays taken', () => {
  const { run, count, op } = populated()
  run('tp Op 5000 64 0')
  expect(count('@e[tag=a]') + count('d4ead-0-0-0-1f')).toBe(0)
  expect(op.refusal('summon pig ~ ~ ~ {UUID:[I;872109,0,0,31]}')).toBe('commands.summon.failed.uuid')
  expect(op.refusal('summon pig 0 64 0')).toBe('argument.pos.unloaded')
  run('forceload add 0 0')
  expect(count('@e[tag=a]')).toBe(1)
})
