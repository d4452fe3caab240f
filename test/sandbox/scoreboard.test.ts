import { expect, it } from 'vitest'
import { Vec3 } from 'vec3'
import { breakBlock } from '../../src/sandbox/game/mining.js'
import { stage } from './stage.js'

it.each([
  [-7, '/=', 2, -4],
  [-7, '%=', 2, 1],
  [2147483647, '+=', 1, -2147483648],
  [3, '<', 2, 2],
  [3, '><', 2, 2],
])('%i %s %i is %i', (a, sign, b, expected) => {
  const { run } = stage()
  run('scoreboard objectives add n dummy', `scoreboard players set a n ${a}`, `scoreboard players set b n ${b}`)
  expect(run(`scoreboard players operation a n ${sign} b n`)).toBe(expected)
})

it('creates the unset source of an operation', () => {
  const { run, score } = stage()
  run('scoreboard objectives add n dummy', 'scoreboard players operation a n += b n')
  expect(score('b', 'n')).toBe(0)
})

it('lets a trigger be pulled once for each enable', () => {
  const { run, steve, score } = stage()
  run('scoreboard objectives add menu trigger')
  expect(steve.refusal('trigger menu')).toBe('commands.trigger.failed.unprimed')
  run('scoreboard players enable @a menu')
  expect(steve.refusal('trigger menu set 7')).toBeUndefined()
  expect(steve.refusal('trigger menu add 1')).toBe('commands.trigger.failed.unprimed')
  run('scoreboard players enable Steve menu')
  steve.type('trigger menu')
  expect(score('Steve', 'menu')).toBe(8)
})

it('leaves health unset until it changes or the player joins', () => {
  const { run, op, enter, tick, score } = stage()
  tick()
  run('scoreboard objectives add hp health')
  enter('Alex')
  run('damage Steve 2.5')
  tick()
  expect(['Op', 'Steve', 'Alex'].map((name) => score(name, 'hp'))).toEqual([undefined, 18, 20])
  expect(op.refusal('scoreboard players set Op hp 1')).toBe('arguments.objective.readonly')
})

it('counts a mined block only with a tool good enough, and not in creative', () => {
  const { run, engine, steve, score } = stage()
  const mine = () => {
    run('setblock 1 64 0 stone')
    breakBlock(engine.game, steve.player, new Vec3(1, 64, 0))
    return score('Steve', 'stone')
  }
  run('scoreboard objectives add stone minecraft.mined:minecraft.stone')
  expect(mine()).toBeUndefined()
  run('give Steve wooden_pickaxe')
  expect(mine()).toBe(1)
  run('gamemode creative Steve')
  expect(mine()).toBe(1)
})

it('keeps the scores of a player who has left, and drops those of a removed entity', () => {
  const { run, steve, engine } = stage()
  run('scoreboard objectives add left minecraft.custom:minecraft.leave_game', 'summon marker')
  run('scoreboard players set @e[type=marker] left 5', 'kill @e[type=marker]')
  steve.leave()
  expect(run('scoreboard players get Steve left')).toBe(1)
  expect(engine.game.scoreboard.holders()).toEqual(['Steve'])
})
