import { describe, expect, it } from 'vitest'
import { stage } from './stage.js'

const types = (engine) => engine.entities().map(({ type }) => type)

describe('mobs', () => {
  it('drop loot when killed, unless their table is missing', () => {
    const { run, tick, engine } = stage()
    run('summon wither_skeleton 9 64 0 {Invulnerable:1b,DeathLootTable:"dread:nothing"}', 'kill @e[type=!player]')
    expect(engine.entities()).toMatchObject([{ dying: true }])
    tick(20)
    expect(types(engine)).toEqual([])
    run('summon wither_skeleton 9 64 0', 'kill @e[type=!player]')
    tick(20)
    expect(types(engine)).toEqual(['item', 'item'])
  })

  it('leave nothing when killed below the world', () => {
    const { run, tick, engine } = stage()
    run('summon zombie 9 -200 0 {NoAI:1b}', 'kill @e[type=zombie]')
    tick(20)
    expect(types(engine)).toEqual([])
  })

  it('vanish on Peaceful if hostile, though the summon succeeds', () => {
    const { run, tick, engine } = stage()
    run('difficulty peaceful', 'summon wither_skeleton 9 64 0 {PersistenceRequired:1b}', 'summon pig')
    tick()
    expect(types(engine)).toEqual(['pig'])
  })

  it('fall to the ground unless they have no AI', () => {
    const { run, tick, engine } = stage()
    run('summon pig 9 70.3 0', 'summon pig 9 70.3 0 {NoAI:1b}')
    tick(30)
    expect(engine.entities().map(({ position }) => position.y)).toEqual([64, 70.3])
  })

  it('take merged data and ignore unknown keys, while players take none', () => {
    const { run, op } = stage()
    run('summon pig 9 64 0 {Rotation:[90,0],Nonsense:1,attributes:[{id:"scale",base:0.75}]}')
    expect(run('data get entity @n[type=pig] Rotation[0]')).toBe(0)
    expect(run('attribute @n[type=pig] scale base get 100')).toBe(75)
    expect(op.refusal('data get entity @n[type=pig] Nonsense')).toBe('arguments.nbtpath.nothing_found')
    expect(run('data merge entity @n[type=pig] {Rotation:[90f,0f]}', 'data get entity @n[type=pig] Rotation[0]')).toBe(
      90,
    )
    expect(op.refusal('data merge entity @s {Health:1f}')).toBe('commands.data.entity.invalid')
  })
})

describe('players', () => {
  it('drop their items on death, unless keepInventory is on', () => {
    const { run, engine } = stage()
    run('give @a diamond 70', 'kill Steve', 'gamerule keepInventory true', 'kill Op')
    expect(types(engine)).toEqual(['item', 'item'])
  })

  it('are briefly immune after a blow, and take more from a mob on Hard', () => {
    const { run, op, steve, tick } = stage()
    run('damage Steve 4')
    expect(op.refusal('damage Steve 4')).toBe('commands.damage.invulnerable')
    tick(10)
    run('difficulty hard', 'summon zombie', 'damage Steve 4 mob_attack by @n[type=zombie]')
    expect(steve.player.health).toBe(10)
  })

  it('lose an effect when its time is up, and refuse a weaker one', () => {
    const { run, op, steve, tick } = stage()
    run('effect give Steve darkness 2 0 true')
    expect(op.refusal('effect give Steve darkness 1 0 true')).toBe('commands.effect.give.failed')
    tick(40)
    expect(steve.take('remove_entity_effect')).toHaveLength(1)
  })

  it('hear a sound within its range, or at minVolume from two blocks off, in its dimension only', () => {
    const { run, op, steve } = stage()
    expect(op.refusal('playsound a hostile Steve 20 64 0 1')).toBe('commands.playsound.failed')
    run('playsound a hostile Steve 20 64 0 2', 'playsound a hostile Steve 20 64 0 1 1 0.5')
    expect(steve.take('sound_effect')).toMatchObject([
      { x: 164, volume: 2 },
      { x: 20, volume: 0.5 },
    ])
    run('execute in the_end run tp Steve 0 64 0')
    expect(op.refusal('playsound a hostile Steve 0 64 0')).toBe('commands.playsound.failed')
  })
})

describe('blocks', () => {
  it('are filled up to the limit, in loaded chunks, if that changes something', () => {
    const { run, op } = stage()
    expect(run('fill 0 70 0 31 101 31 stone')).toBe(32768)
    expect(op.refusal('fill 0 70 0 31 101 31 stone')).toBe('commands.fill.failed')
    expect(op.refusal('fill 0 70 0 31 102 31 dirt')).toBe('commands.fill.toobig')
    expect(op.refusal('fill 170 70 0 180 70 0 dirt')).toBe('argument.pos.unloaded')
    expect(run('fill 0 69 0 0 71 0 dirt replace stone')).toBe(2)
  })

  it.each([
    ['cave_air', '#air', true],
    ['pale_oak_door[open=true]', '#doors[open=true]', true],
    ['oak_door', '#minecraft:doors[open=true]', false],
    ['cherry_fence_gate', '#fence_gates', true],
    ['iron_trapdoor', '#trapdoors', true],
    ['short_grass', '#replaceable', true],
    ['torch', '#replaceable', false],
    ['wall_torch[facing=east]', 'wall_torch', true],
    ['wall_torch[facing=east]', 'wall_torch[facing=west]', false],
  ])('%s against %s is %s', (block, test, matches) => {
    const { run, engine } = stage()
    run(`setblock -1 64 -1 ${block}`)
    expect(engine.runAsConsole(`execute if block -1 64 -1 ${test}`).ok).toBe(matches)
  })
})

it('keeps a clock for each dimension, whose age no command moves', () => {
  const { run, tick } = stage()
  run('time set 15d', 'gamerule doDaylightCycle false')
  tick(5)
  expect(['day', 'daytime', 'gametime'].map((clock) => run(`time query ${clock}`))).toEqual([15, 0, 5])
  expect(run('execute in the_nether run time query gametime')).toBe(1_000_005)
})
