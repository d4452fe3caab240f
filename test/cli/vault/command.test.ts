import { describe, expect, it } from 'vitest'
import { vaultCommand } from '../../../src/cli/vault/command.js'
import { folderWith, refusalOf } from '../../config/files/scratch.js'
import { outputOf } from '../in-process.js'

const MAP = JSON.stringify({
  entities: [
    { type: 'player', x: 0, y: 0 },
    { type: 'key_gold', x: 1, y: 0, key: 1 },
    { type: 'exit', x: 2, y: 0 },
  ],
  'goal-condition': { goal: 'exit' },
})
const run = (line: string, steps = '[]') =>
  outputOf(vaultCommand(), folderWith({ 'm.json': MAP, 'bad.json': '{"entities": []}', 's.json': steps }), line)

describe('dread vault check', () => {
  it('says that a map loads', async () => {
    expect(await run('check m.json')).toBe('m.json loads.\n')
  })

  it('fails if any map is refused', async () => {
    expect(await refusalOf(run('check bad.json m.json --json'))).toMatch(
      /^1 map of 2 .*\n {2}bad.json:1:14: the map has no player/,
    )
  })

  it('prints verdicts for a program', async () => {
    expect(JSON.parse(await run('check m.json --json'))).toEqual([
      { file: 'm.json', ok: true, errors: [], warnings: [] },
    ])
  })
})

describe('dread vault play --script', () => {
  it('prints how the game stands, with plain type names and the steps that it skipped', async () => {
    const output = await run('play m.json --script s.json --json --mode Hard', '["right", {"use": "bomb"}, "RIGHT",]')
    expect(JSON.parse(output)).toEqual({
      status: 'won',
      tick: 2,
      goals: '',
      player: { x: 2, y: 0, health: 80 },
      inventory: { key: 1 },
      entities: [
        { type: 'player', x: 2, y: 0 },
        { type: 'exit', x: 2, y: 0 },
      ],
      skipped: [{ step: 2, code: 'not-held' }],
    })
  })

  it('tells a person the same, from steps inside a group', async () => {
    const output = await run('play m.json --script s.json', '{"steps": ["right", {"rewind": 0}]}')
    expect(output).toMatch(/playing, at tick 1[^]*:exit\(1\)[^]*1 key\nStep 2, {"rewind":0}, was refused: bad rewind/)
  })

  it.each([
    ['["up",\n"rigth"]', /s.json:2:1: "rigth" is not a step\. Did you mean "right"\?/],
    ['[{"biuld": "bow"}]', /Did you mean "build"\?/],
    ['[{"use": "bomb", "build": "bow"}]', /is not one step/],
    ['[{"rewind": "far"}]', /is not a number of ticks/],
    ['[{"use": 3}]', /3 is not a type/],
    ['{}', /there are no steps/],
  ])('refuses the steps %s', async (steps, message) => {
    expect(await refusalOf(run('play m.json --script s.json', steps))).toMatch(message)
  })

  it('takes an unknown mode for a wrong call', async () => {
    await expect(run('play m.json --script s.json --mode easy')).rejects.toThrow('one of: peaceful, standard, hard')
  })
})

describe('dread vault solve', () => {
  const player = { type: 'player', x: 0, y: 0 }
  const walls = [
    [1, -1],
    [1, 1],
    [2, 0],
  ].map(([x, y]) => ({ type: 'wall', x: x + 1, y }))
  const mapWith = (more: object[], fields = {}) =>
    JSON.stringify(
      { entities: [player, { type: 'exit', x: 2, y: 0 }, ...more], 'goal-condition': { goal: 'exit' }, ...fields },
      undefined,
      1,
    )
  const shut = mapWith([...walls, { type: 'door', x: 1, y: 0, key: 1 }])
  const on = (map: string, line: string) => outputOf(vaultCommand(), folderWith({ 'm.json': map }), line)

  it('prints a shortest win that a script plays', async () => {
    const solved = await run('solve m.json --json')
    expect(JSON.parse(solved)).toMatchObject({ turns: 2, steps: ['right', 'right'], isShortest: true })
    expect(JSON.parse(await run('play m.json --script s.json --json', solved))).toMatchObject({
      status: 'won',
      tick: 2,
    })
  })

  it.each([
    [shut, '', /cannot be won, in standard mode with any seed/],
    [MAP, ' --max-states 2', /limit of 2 states, but may still be winnable. Raise --max-states/],
    [mapWith([], { 'goal-condition': null }), '', /has no goal/],
  ])('says why it has no win', async (map, flags, message) => {
    expect(await refusalOf(on(map, `solve m.json${flags}`))).toMatch(message)
  })

  it('has check warn of a map that cannot be won, and of a solution that does not win', async () => {
    expect(await on(shut, 'check m.json')).toMatch(/m.json:\d\d:\d+: the map cannot be won/)
    expect(await on(mapWith([], { solution: ['up'] }), 'check m.json')).toMatch(/m.json:\d\d:\d+: this does not win/)
    expect(await on(mapWith([], { 'hard-solution': ['up'] }), 'check m.json')).toMatch(/does not win in hard mode/)
  })

  it('has check warn of a map that only hard mode shuts', async () => {
    const fields = { solution: ['right', 'right'], 'hard-entities': [{ type: 'wall', x: 2, y: 0 }] }
    expect(await on(mapWith([], fields), 'check m.json')).toMatch(/m.json:\d+:\d+: with these, .* in hard mode/)
  })

  it.each([
    [{ 'hard-entities': [player] }, /the same player in every mode/],
    [{ 'hard-entities': [{ type: 'spider', x: 9, y: 9 }] }, /outside the map/],
    [{ 'hard-entities': 'spider' }, /is not a list/],
  ])('refuses bad entities for hard mode', async (fields, message) => {
    expect(await refusalOf(on(mapWith([], fields), 'check m.json'))).toMatch(message)
  })
})
