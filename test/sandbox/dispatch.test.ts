import { describe, expect, it } from 'vitest'
import { stage } from './stage.js'

describe('refusals', () => {
  it.each([
    ['weather clear', 'command.unknown.command'],
    ['minecraft:tp 0 64 0', 'command.unknown.command'],
    ['time set', 'command.unknown.command'],
    ['time query day ', 'command.unknown.argument'],
    ['execute run minecraft:tp 0 64 0', 'command.unknown.argument'],
    ['summon zombie 1e-7 64 0', 'argument.pos3d.incomplete'],
    ['summon zombie NaN 64 0', 'parsing.double.expected'],
    ['summon zombie ^ ~ ^', 'argument.pos.mixed'],
    ['summon dread', 'argument.resource.not_found'],
    ['summon constructor', 'argument.resource.not_found'],
    ['summon zombie 0 64 0 {Tags:[a,1]}', 'argument.nbt.list.mixed'],
    ['summon zombie 0 64 0 {NoAI:1b', 'parsing.expected'],
    ['setblock 0.5 64 0 stone', 'parsing.int.invalid'],
    ['setblock 0 64 0 wall_torch[facing=up]', 'argument.block.property.invalid'],
    ['setblock 0 64 0 torch[facing=north]', 'argument.block.property.unknown'],
    ['setblock 0 64 0 #air', 'argument.block.tag.disallowed'],
    ['setblock 0 320 0 stone', 'argument.pos.outofworld'],
    ['execute if block 0 0 0 #nothing', 'arguments.block.tag.unknown'],
    ['execute in dread:depths run say hi', 'argument.dimension.invalid'],
    ['damage @a 1', 'argument.entity.toomany'],
    ['tellraw @e "x"', 'argument.player.entities'],
    ['tellraw d4ead-0-0-0-1f "x"', 'argument.player.entities'],
    ['tellraw Nobody "x"', 'argument.entity.notfound.player'],
    ['tellraw *Steve "x"', 'argument.entity.invalid'],
    ['tellraw @s {text:"x"}', 'argument.component.invalid'],
    ['tellraw @s {"text":"x","color":"grey"}', 'argument.component.invalid'],
    ['tellraw @s ["x",1]', 'argument.component.invalid'],
    ['kill @s[limit=1]', 'argument.entity.options.inapplicable'],
    ['kill @a[type=pig]', 'argument.entity.options.inapplicable'],
    ['kill @e[type=pig,type=cow]', 'argument.entity.options.inapplicable'],
    ['kill @e[distance=5..1]', 'argument.range.swapped'],
    ['kill @e[colour=red]', 'argument.entity.options.unknown'],
    ['kill @e[tag=a:b]', 'argument.entity.options.unterminated'],
    ['attribute @s generic.scale base set 1', 'argument.resource.not_found'],
    ['effect give @s darkness 0', 'argument.integer.low'],
    ['playsound a master @s ~ ~ ~ 1 2.5', 'argument.float.big'],
    ['particle dust', 'particle.invalidOptions'],
    ['scoreboard objectives add a minecraft.mined:minecraft.stoen', 'argument.criteria.invalid'],
  ])('%s', (command, key) => {
    expect(stage().op.refusal(command)).toBe(key)
  })

  it('are an empty red component, followed by the place of a syntax error', () => {
    const [failure, place] = stage().op.type('nonsense')
    expect(failure).toEqual({ text: '', color: 'red', extra: [{ translate: 'command.unknown.command' }] })
    expect(place.extra[0].extra.at(-1).translate).toBe('command.context.here')
  })

  it('are silent once execute has forked', () => {
    const { op } = stage()
    expect(op.type('execute as @s run kill Nobody')).toEqual([])
    expect(op.type('execute if block 9000 64 0 air run say hi')).toEqual([])
    expect(op.type('execute as @s if entity Nobody')).toEqual([])
    expect(op.refusal('execute positioned 0 0 0 run kill Nobody')).toBe('argument.entity.notfound.entity')
    expect(op.refusal('execute if entity Nobody')).toBe('commands.execute.conditional.fail')
    expect(op.refusal('execute unless entity @a')).toBe('commands.execute.conditional.fail_count')
    expect(op.refusal('execute if block 9000 64 0 air')).toBe('argument.pos.unloaded')
  })
})

describe('rights', () => {
  const offered = ({ nodes }) => nodes[0].children.map((index) => nodes[index].extraNodeData.name)

  it('hide every command but trigger, msg and list from a plain player, until they are opped', () => {
    const { steve, run } = stage()
    expect(offered(steve.take('declare_commands')[0])).toEqual(['trigger', 'msg', 'list'])
    expect(steve.refusal('kill @s')).toBe('command.unknown.command')
    run('op Steve')
    expect(offered(steve.take('declare_commands')[0])).toContain('kill')
    run('deop Steve')
    expect(steve.take('entity_status')).toMatchObject([{ entityStatus: 24 }])
  })

  it('on Paper reach a replaced command only through its prefix', () => {
    const { op } = stage({ paper: true, replaced: ['tp'] })
    expect(offered(op.take('declare_commands')[0])).toContain('minecraft:tp')
    expect(op.type('tp @s 5 64 5')).toEqual(['Usage: /tp <player>'])
    expect(op.player.position.x).toBe(0.5)
    op.type('minecraft:execute as @s run minecraft:tp @s 5 64 5')
    expect(op.player.position.x).toBe(5.5)
  })
})

it('tells other operators of changes while feedback is on, and never of tellraw', () => {
  const { op, steve, enter, run } = stage()
  const admin = enter('Admin')
  steve.heard()
  expect(op.type('time set 5')).toEqual([{ translate: 'commands.time.set', with: [5] }])
  op.type('tellraw @s "quiet"')
  op.type('time query day')
  expect(admin.heard()).toMatchObject([{ translate: 'chat.type.admin', color: 'gray' }])
  expect(steve.heard()).toEqual([])

  run('gamerule sendCommandFeedback false')
  expect(op.type('time set 6')).toEqual([])
  expect(op.refusal('kill Nobody')).toBe('argument.entity.notfound.entity')
  expect(admin.heard()).toEqual([])
})

describe('execute', () => {
  it.each([
    ['positioned 3 70 -4 run tp Steve ~ ~ ~', [3.5, 70, -3.5]],
    ['positioned 3.0 70 -4.25 align xz run tp Steve ~ ~ ~', [3, 70, -5]],
    ['at Op rotated 90 0 run tp Steve ^1 ^2 ^3', [-2.5, 66, 1.5]],
    ['at Op facing 10 64 0 run tp Steve ^ ^ ^-2', [-1.5, 64, 0.5]],
    ['as Op at @s anchored eyes run tp Steve ^ ^ ^1', [0.5, 65.62, 1.5]],
    ['positioned 80.0 64 16.0 in the_nether run tp Steve ~ ~ ~', [10, 64, 2]],
    ['as Op run tp Steve ~ ~ ~', [0, 64, 0]],
  ])('%s', (rest, expected) => {
    const { steve, run } = stage()
    run(`execute ${rest}`)
    expect(steve.player.position.toArray()).toEqual(expected.map((value) => expect.closeTo(value, 4)))
  })

  it('stores failures as 0, and nothing when a filter stops the command', () => {
    const { run, op, score } = stage()
    run('scoreboard objectives add n dummy', 'execute store result score #all n if entity @a')
    op.type('execute store success score #failed n run kill Nobody')
    op.type('execute store success score #never n if entity Nobody run say hi')
    expect(['#all', '#failed', '#never'].map((holder) => score(holder, 'n'))).toEqual([2, 0, undefined])
  })
})
