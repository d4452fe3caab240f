// The pack's check of someone who chooses to go in, run by the sandbox's engine.
import { expect, test } from 'vitest'
import * as forms from '../../../../src/minecraft/commands/forms/index.js'
import { generateDatapack } from '../../../../src/minecraft/packs/datapack/index.js'
import { listenToPack } from '../../../../src/minecraft/transports/bot/forms.js'
import { DANGERS } from '../../../../src/ports/danger.js'
import { followFall, startGliding } from '../../../../src/sandbox/game/hazards.js'
import { folderWith } from '../../../config/files/scratch.js'
import { stage } from '../../../sandbox/stage.js'

const DIALECT = { version: '1.21.4', namespaced: new Set() }
const FILES = Object.fromEntries(generateDatapack(DIALECT.version, { dungeons: true }))
const CALM_TICKS = 200

function server() {
  const scene = stage({ datapack: folderWith(FILES) })
  const { engine, op, steve, score, tick } = scene
  const { player } = steve
  tick(25)
  op.type(listenToPack(DIALECT, { bot: 'Op', mark: 'mark' }))
  /** As a movement packet does. */
  const moveTo = (y, onGround = false) => {
    const dropped = player.position.y - y
    Object.assign(player, { position: player.position.offset(0, -dropped, 0), onGround })
    followFall(engine.game, player, dropped)
  }
  moveTo(64, true)
  /** The danger that kept Steve out, or `inside`. */
  const tryToEnter = () => {
    op.type(forms.takeInIfSafe(DIALECT, player.uuid, { position: { x: 0.5, y: 245, z: 0.5 } }, CALM_TICKS))
    if (player.level.id === 'dread:depths') return 'inside'
    expect([...player.tags, player.gameMode]).toEqual(['survival'])
    return DANGERS[score('#danger', 'dread.pack') - 1]
  }
  return { ...scene, player, moveTo, tryToEnter }
}

test.each([
  ['stands at peace', 'inside', () => undefined],
  ['hops off a block', 'inside', ({ moveTo }) => [moveTo(66.25), moveTo(64.1)]],
  ['sneaks at the edge of a cliff', 'inside', ({ moveTo }) => moveTo(100, true)],
  ['hangs on a ladder', 'inside', ({ run, moveTo }) => [run('fill 0 90 0 0 99 0 ladder'), moveTo(99), moveTo(91)]],
  ['wades', 'inside', ({ run, tick }) => [run('setblock 0 64 0 water'), tick(400)]],
  ['has dived for five seconds', 'inside', ({ run, tick }) => [run('fill 0 64 0 0 66 0 water'), tick(100)]],
  ['flies in creative mode', 'inside', ({ run, moveTo }) => [run('gamemode creative Steve'), moveTo(200)]],
  ['has just left a cliff', 'falling', ({ moveTo }) => [moveTo(100, true), moveTo(99.9)]],
  ['is about to hit the ground', 'falling', ({ moveTo }) => [moveTo(100), moveTo(64.5)]],
  ['is in the void', 'falling', ({ run, moveTo }) => [run('tp Steve 0 -80 0'), moveTo(-80.1)]],
  ['has landed hard', 'hurt', ({ moveTo }) => [moveTo(70), moveTo(64, true)]],
  [
    'glides',
    'gliding',
    ({ player, moveTo }) => {
      player.inventory.slots[6] = { item: 'elytra', count: 1 }
      moveTo(66)
      startGliding(player)
    },
  ],
  ['burns', 'burning', ({ run, tick }) => [run('setblock 0 64 0 fire'), tick(), run('tp Steve 5 64 5'), tick(100)]],
  ['is running out of air', 'drowning', ({ run, tick }) => [run('fill 0 64 0 0 66 0 water'), tick(220)]],
  ['was hit in this very tick', 'hurt', ({ run }) => run('damage Steve 1')],
  ['was hit under golden hearts', 'hurt', ({ run }) => run('effect give Steve absorption 60 0', 'damage Steve 3')],
  ['was hit under full Resistance', 'hurt', ({ run }) => run('effect give Steve resistance 60 4', 'damage Steve 3')],
  [
    'has logged out and in since a blow',
    'hurt',
    (it) => [it.run('damage Steve 1'), it.steve.leave(), it.enter('Steve')],
  ],
  [
    'has seen a reload since a blow',
    'hurt',
    ({ run, tick }) => [run('damage Steve 1'), tick(30), run('reload'), tick()],
  ],
])('someone who %s: %s', (_, outcome, arrange) => {
  const scene = server()
  arrange(scene)
  expect(scene.tryToEnter()).toBe(outcome)
  expect(scene.faults).toEqual([])
})

test.each([0, 7, 19])('the wait is over when it is said to be, for a blow %i ticks on', (offset) => {
  const { run, tick, tryToEnter } = server()
  tick(offset)
  run('damage Steve 1')
  tick(CALM_TICKS - 21)
  expect(tryToEnter()).toBe('hurt')
  tick(21)
  expect(tryToEnter()).toBe('inside')
})

test('a blow inside is forgotten, but one under the Resistance that follows them home is not', () => {
  const { run, steve, tick, tryToEnter } = server()
  const goHome = () => [tick(25), steve.type('trigger dread.home'), tick(3)]
  tryToEnter()
  run('damage Steve 5')
  goHome()
  expect(tryToEnter()).toBe('inside')
  goHome()
  run('damage Steve 5')
  expect([steve.player.health, tryToEnter()]).toEqual([20, 'hurt'])
})

test.each([
  ['1.21.4', 'FallDistance'],
  ['1.21.5', 'fall_distance'],
  ['26.1', 'fall_distance'],
])('on %s a fall is read from %s', (version, key) => {
  const files = generateDatapack(version, { dungeons: true })
  expect(files.get('data/dread/function/dungeon/find_danger.mcfunction')).toContain(`player.${key}\n`)
})
