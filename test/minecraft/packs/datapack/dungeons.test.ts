// The pack's part in the dungeons, run by the sandbox's engine with no bot at all.
import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import * as forms from '../../../../src/minecraft/commands/forms/index.js'
import { DIMENSION_FILE, generateDatapack } from '../../../../src/minecraft/packs/datapack/index.js'
import { plainText } from '../../../../src/minecraft/transports/bot/components.js'
import { listenToPack } from '../../../../src/minecraft/transports/bot/forms.js'
import { noteClick } from '../../../../src/sandbox/game/interactions.js'
import { respawn } from '../../../../src/sandbox/game/teleporting.js'
import { folderWith } from '../../../config/files/scratch.js'
import { stage } from '../../../sandbox/stage.js'

const DIALECT = { version: '1.21.4', namespaced: new Set() }
const FILES = Object.fromEntries(generateDatapack(DIALECT.version, { dungeons: true }))
const ROOM = { x: 0.5, y: 245, z: 0.5 }

function server() {
  const scene = stage({ datapack: folderWith(FILES) })
  const send = (form, ...args) => scene.op.type(form(DIALECT, ...args))
  scene.tick()
  expect(scene.faults).toEqual([])
  scene.run('gamemode spectator Op')
  send(listenToPack, { bot: 'Op', mark: 'mark' })
  return { ...scene, send, takeIn: ({ player }) => send(forms.takeIn, player.uuid, { position: ROOM }) }
}

const whereIs = ({ player }) => [player.level.id, ...player.position.toArray(), player.gameMode]

test('it stays within the idle budget after a visit', () => {
  const { engine, steve, takeIn, tick } = server()
  takeIn(steve)
  tick(2)
  steve.type('trigger dread.home')
  tick(5)
  const before = engine.library.linesRun
  tick(200)
  expect(engine.library.linesRun - before).toBeLessThanOrEqual(1200)
})

test('a reload brings the functions but not the dimension, and the pack says which it has', () => {
  const datapack = folderWith(Object.fromEntries(Object.entries(FILES).filter(([name]) => name !== DIMENSION_FILE)))
  const { engine, run, score, tick } = stage({ datapack })
  fs.mkdirSync(path.dirname(path.join(datapack, DIMENSION_FILE)))
  fs.writeFileSync(path.join(datapack, DIMENSION_FILE), FILES[DIMENSION_FILE])
  run('reload')
  tick()
  expect(score('#dungeons', 'dread.pack')).toBe(1)
  engine.library.openDimensions()
  run('reload')
  tick()
  expect(score('#dungeons', 'dread.pack')).toBe(2)
})

test("a player's own resistance is still there after a visit, and ours is not", () => {
  const { run, steve, takeIn, tick } = server()
  run('effect give Steve resistance 60 0')
  takeIn(steve)
  tick(200)
  expect(steve.player.effects.get('resistance').amplifier).toBe(4)
  steve.type('trigger dread.home')
  tick(61)
  expect([...steve.player.effects]).toMatchObject([['resistance', { amplifier: 0, ticks: 1200 - 261 }]])
})

test('what the dead drop waits for them, and goes to no bystander', () => {
  const { engine, enter, run, steve, takeIn, tick } = server()
  const alex = enter('Alex')
  run('give Steve diamond 3', 'execute in minecraft:the_end run tp Steve -20.0 64 7.125')
  takeIn(alex)
  takeIn(steve)
  run('kill Steve')
  tick(5)
  expect(engine.entities(), 'nothing lies there to despawn').toEqual([])
  respawn(engine.game, steve.player)
  tick(3)
  expect(whereIs(steve)).toEqual(['minecraft:the_end', -20, 64, 7.125, 'survival'])
  expect([steve.player.inventory.takeAll(), alex.player.inventory.takeAll()]).toEqual([
    [{ item: 'diamond', count: 3 }],
    [],
  ])
})

test('a stranger, and a traveller whose way home is lost, are taken to the spawn; a visitor in creative is not', () => {
  const { enter, run, steve, takeIn, tick } = server()
  const [stranger, visitor] = [enter('Alex'), enter('Admin')]
  run('gamemode creative Admin')
  for (const name of ['Alex', 'Admin']) run(`execute in dread:depths run tp ${name} 9 9 9`)
  takeIn(steve)
  run('data remove storage dread:dungeon homes')
  tick(2)
  steve.type('trigger dread.home')
  tick(45)
  for (const each of [stranger, steve]) expect(whereIs(each)).toEqual(['minecraft:overworld', 0.5, 64, 0.5, 'survival'])
  expect([...stranger.player.tags, ...steve.player.tags]).toEqual([])
  expect(whereIs(visitor)[0]).toBe('dread:depths')
})

test('clicks on two hitboxes in one place, in one tick, are each reported once', () => {
  const { engine, enter, op, send, steve, takeIn, tick } = server()
  const alex = enter('Alex')
  for (const each of [steve, alex]) takeIn(each)
  for (const id of [1, 3]) send(forms.summonHitbox, id, ROOM, { width: 1, height: 1 })
  const [first, second] = engine.game.entities.values()
  noteClick(first, 'attack', steve.player)
  noteClick(second, 'interaction', alex.player)
  tick(5)
  expect(op.heard().map(plainText)).toEqual([
    `markhit|${steve.player.uuid}|${first.uuid}`,
    `markuse|${alex.player.uuid}|${second.uuid}`,
  ])
})

test('the picture of an item that a give leaves for a tick is not kept as a second one', () => {
  const { run, steve, takeIn, tick } = server()
  takeIn(steve)
  const picture = '{Item:{id:"minecraft:diamond",count:1},PickupDelay:32767s,Age:5998s}'
  run('give Steve diamond', `execute at Steve run summon item ~ ~ ~ ${picture}`)
  tick(2)
  steve.type('trigger dread.home')
  tick(20)
  expect(steve.player.inventory.takeAll()).toEqual([{ item: 'diamond', count: 1 }])
})

test.each(['pack', 'bot'])('one who respawns as a spectator, as on hardcore, is not revived by the %s', (first) => {
  const { engine, run, send, steve, takeIn, tick } = server()
  run('tp Steve 20.0 64 7.125')
  takeIn(steve)
  run('kill Steve')
  tick(2)
  respawn(engine.game, steve.player)
  run('gamemode spectator Steve')
  if (first === 'bot') send(forms.restoreGameMode, steve.player.uuid, 'survival')
  tick(3)
  expect(whereIs(steve)).toEqual(['minecraft:overworld', 20, 64, 7.125, 'spectator'])
  expect([...steve.player.tags]).toEqual([])
})

test('it tells where someone in a vault is in each tick, and leaves no marker behind', () => {
  const { engine, enter, op, send, steve, takeIn, tick } = server()
  takeIn(enter('Alex'))
  send(forms.takeIn, steve.player.uuid, { position: { x: 0.5, y: 261, z: 0.5 } })
  tick()
  steve.player.position = steve.player.position.offset(1.25, 0, 0)
  tick()
  expect(op.heard().map(plainText)).toEqual([
    `markat|${steve.player.uuid}|[0.5d,261.0d,0.5d]|1`,
    `markat|${steve.player.uuid}|[1.75d,261.0d,0.5d]|2`,
  ])
  expect(engine.entities()).toEqual([])
})

test('a player in a vault is looked at on every tick, those that begin a second included', () => {
  const { send, run, score, steve, tick } = server()
  run('execute in dread:depths run forceload add 0 0')
  send(forms.takeIn, steve.player.uuid, { position: { ...ROOM, y: 261 } })
  tick(3)
  const before = score('#footsteps', 'dread.pack')
  tick(100)
  expect(score('#footsteps', 'dread.pack') - before).toBe(100)
})
