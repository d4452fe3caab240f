import { expect, it } from 'vitest'
import { javaDouble, javaFloat } from '../../src/sandbox/syntax/java-numbers.js'
import { uuidToInts } from '../../src/sandbox/syntax/uuid.js'
import { stage } from './stage.js'

it('writes numbers as Java does', () => {
  expect([64, 1e7, -12345678.5, 0.001, 0.00015, -0].map(javaDouble).join(' ')).toBe(
    '64.0 1.0E7 -1.23456785E7 0.001 1.5E-4 -0.0',
  )
  expect([0.1, 179.99998, 20].map(javaFloat).join(' ')).toBe('0.1 179.99998 20.0')
})

it('prints NBT as SNBT, strings bare, and nothing for a missing entity', () => {
  const { op, run } = stage()
  const read = (path, entity = 'Steve') => op.type(`tellraw @s {"nbt":"${path}","entity":"${entity}"}`)[0]
  run('tp Steve 1.5 64 10000000.0 270 12.5')
  expect(read('Pos')).toBe('[1.5d,64.0d,1.0E7d]')
  expect(read('Rotation')).toBe('[-90.0f,12.5f]')
  expect(read('Pos[1]', '@a')).toBe('64.0d, 64.0d')
  expect(read('Dimension')).toBe('minecraft:overworld')
  expect(read('UUID')).toMatch(/^\[I;(-?\d+,){3}-?\d+]$/)
  expect(read('Pos', 'Nobody')).toBe('')
})

it('wraps bare strings in a mixed list, and shows an unset score as empty', () => {
  const { op, run } = stage()
  run('scoreboard objectives add n dummy', 'scoreboard players set Op n -4')
  const score = (name) => `{"score":{"name":"${name}","objective":"n"}}`
  expect(op.type(`tellraw @s ["a",${score('@s')},${score('Steve')}]`)).toEqual([{ text: 'a', extra: ['-4', ''] }])
  expect(op.type('tellraw @s ["","b",{"text":"c","bold":true}]')[0].extra).toEqual([
    { '': 'b' },
    { text: 'c', bold: 1 },
  ])
})

it('names entities with their team, insertion and UUID', () => {
  const { op, steve, run } = stage()
  run('team add red', 'team modify red prefix "[R] "', 'team join red Steve')
  const [{ text, extra }] = op.type('tellraw @s {"selector":"@a"}')
  expect(text).toBe('')
  expect(extra).toMatchObject([
    { text: 'Op', insertion: 'Op' },
    { text: ', ', color: 'gray' },
    {
      text: '',
      extra: ['[R] ', 'Steve', ''],
      insertion: 'Steve',
      hoverEvent: { action: 'show_entity', contents: { id: uuidToInts(steve.player.uuid), name: 'Steve' } },
    },
  ])
  expect(op.type('tellraw @s {"selector":"@e[type=pig]"}')).toEqual([''])
})
