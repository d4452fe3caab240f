import { expect, test } from 'vitest'
import { cellOf, shifted } from '../../../src/core/space.js'
import { verbOf } from '../../../src/depths/play/buttons.js'
import { Hall } from '../../../src/depths/play/lair/hall-blocks.js'
import { GO_IN, mouthOf } from '../../../src/depths/play/lair/mouth.js'
import { isWellInside, pointAt } from '../../../src/depths/play/layout.js'
import { createWorld, depthsRules, isInHub, mazeOf } from '../../../src/depths/rules/index.js'
import { FIRES } from '../../../src/haunting/rules/lair/hall.js'
import { carefully, stepped } from '../../haunting/rules/lair/tactics.ts'
import { addMonster, hubOf, isAt, spotOf, wayTo } from './arranging.ts'
import { depths } from './delving.ts'

const HALL = new Hall(pointAt(hubOf(50)))
const GOLD = { item: 'treasure', grade: 0, count: 9 }

function start(dread = {}) {
  const rig = depths({ dread })
  const mouth = mouthOf(mazeOf(rig.world()))
  const arrive = async (name, spot = mouth) => {
    const delver = await rig.enter(name)
    await rig.game.dungeons.sendHome(delver.uuid, 'interrupted')
    Object.assign(delver.state, spot, { pack: [{ ...GOLD }] })
    await delver.enter()
    await delver.wait(1)
    return delver
  }
  const goIn = async (name) => {
    const delver = await arrive(name)
    await delver.click('Go down to it')
    expect(HALL.holds(delver.position)).toBe(true)
    return delver
  }
  return { ...rig, mouth, arrive, goIn }
}

/** Plays by nothing but what the player is shown. */
async function fight({ game, stage }, delver) {
  const { player, screen } = delver
  for (let turns = 0; HALL.holds(delver.position); turns++) {
    expect(turns).toBeLessThan(1500)
    const [figure] = game.server.figures
    const at = HALL.fromWorld(delver.position)
    const isLit = (fire) => stage.blockAt(cellOf(HALL.toWorld(shifted(fire, 0, 1, 0)))).includes('lit=true')
    const plan = carefully({
      phase: screen.titles.at(-1).title.replace('The ', ''),
      fires: FIRES.map((fire) => ({ at: fire, isLit: isLit(fire) })),
      dreadAt: HALL.fromWorld(figure?.position ?? delver.position),
      at,
    })
    player.isSneaking = plan.gait === 'sneak'
    player.teleport({ position: HALL.toWorld(stepped(at, plan, 0.25)) })
    if (plan.watches && figure) player.face(figure.position)
    await delver.wait(0.25)
  }
}

test.each(['a', 'b', 'c', 'd'])('in the maze %s its mouth is a fair walk from the hub of level 50', (seed) => {
  const world = createWorld(seed, depthsRules({}))
  expect(wayTo(world, hubOf(50), isAt(mouthOf(mazeOf(world)))).length).toBeGreaterThanOrEqual(14)
})

test('from the hub a player is told of it, and its flames lead them there', async () => {
  const { arrive, mouth, stage } = start()
  const alex = await arrive('Alex', hubOf(50))
  expect(alex.chat).toMatch(/The mouth of Dread's lair is \d+ tiles/)
  for (let steps = 0; steps < 40 && !alex.chat.includes('Dread waits below'); steps++) {
    const { at } = alex.screen.particles.findLast(({ particle }) => particle === 'soul_fire_flame')
    await alex.travel([shifted(at, 0, -1, 0)])
    await alex.wait(1.5)
  }
  expect(alex.chat).toContain('Dread waits below')
  expect(stage.bodies.get('lair mouth').at).toEqual(pointAt(mouth))
})

test.each([false, true])(
  'a careful player wins a long peace and the advancement (director: %s)',
  async (enabled) => {
    const rig = start({ director: { enabled, acts: { lairPeaceHours: 0.05 } } })
    const { game, mouth } = rig
    const alex = await rig.goIn('Alex')
    await fight(rig, alex)
    await alex.wait(1)
    expect(alex.chat).toContain('Your story has ended')
    expect(alex.chat).not.toContain('It caught you')
    expect(alex.chat.match(/Dread waits below/g)).toHaveLength(1)
    expect(game.advancements.of(alex.player)).toEqual(['root', 'lair'])
    expect([isWellInside(alex.position, mouth), alex.state.pack, alex.screen.bar.text]).toEqual([
      true,
      [GOLD],
      expect.stringContaining('100'),
    ])
    expect([game.server.figures, game.store.memory.journal.size]).toEqual([[], 0])

    // Now every check would be a hit.
    await game.dungeons.sendHome(alex.uuid, 'finished')
    const { dread } = game.settingsFile
    game.settingsFile = { ...game.settingsFile, dread: { ...dread, baseChance: 1, joinGraceSeconds: 0 } }
    await game.restart()
    game.recorder.clear()
    const scares = () => game.recorder.of('spawn').length + game.recorder.of('fakeOut').length
    await alex.wait(120)
    expect([scares(), game.dread.status(alex.uuid).blocker]).toEqual([0, 'peace'])
    await alex.wait(90)
    expect(game.dread.status(alex.uuid).blocker).not.toBe('peace')
  },
  60_000,
)

test('losing is a dungeon death, with the pack in a corpse at the mouth', async () => {
  const { game, goIn, mouth } = start()
  const alex = await goIn('Alex')
  alex.player.look(0, 90)
  await alex.wait(50)
  expect([alex.state.health, isInHub(alex.state), alex.hasFloor, HALL.holds(alex.position)]).toEqual([
    0,
    true,
    true,
    false,
  ])
  expect(spotOf(alex.state.corpse)).toEqual(mouth)
  expect(game.recorder.of('dungeonDeath')).toMatchObject([{ cause: 'haunting' }])
  expect([game.server.figures, game.advancements.of(alex.player), alex.player.health]).toEqual([[], [], 20])
  expect(alex.player.heard.some(({ harsh }) => harsh)).toBe(true)
})

test('in gentle mode that has no scream, lunge or darkness', async () => {
  const { game, goIn } = start()
  const alex = await goIn('Alex')
  await game.dread.setPreferences(alex.uuid, { gentle: true })
  const [figure] = game.server.figures
  alex.player.look(0, 90)
  await alex.wait(50)
  expect([alex.state.health, alex.player.heard.filter(({ harsh }) => harsh), alex.player.darkness]).toEqual([0, [], []])
  expect(figure.appearances.map(({ posture }) => posture)).not.toContain('lunging')
})

test('it opens only at its mouth, and not to someone whom a monster is after', async () => {
  const { arrive, world, mouth } = start()
  const [alex, sam] = [await arrive('Alex', hubOf(50)), await arrive('Sam')]
  addMonster(world(), mouth, { attack: 0, quarry: { playerId: sam.uuid, untilMs: 4e12 } })
  for (const { player } of [alex, sam]) player.choose({ type: 'act', dungeon: 'depths', code: GO_IN, argument: 0 })
  await alex.wait(2)
  expect([alex.chat, sam.chat]).toEqual([
    expect.stringContaining('Stand at the mouth'),
    expect.stringContaining('is after you'),
  ])
  expect([alex, sam].map(({ position }) => HALL.holds(position))).toEqual([false, false])
  expect(verbOf({ code: GO_IN, argument: 0 })).toBeUndefined()
})

test('no pearl, button or menu leads out of the hall, and nobody outside it can hold Dread with a look', async () => {
  const { game, goIn, arrive } = start()
  const [alex, sam] = [await goIn('Alex'), await arrive('Sam')]
  await alex.pearlTo(HALL.toWorld({ x: 30, y: 0, z: 0 }))
  for (const value of [90, 54, 45]) alex.player.choose(value)
  await alex.wait(2)
  expect(HALL.holds(alex.position)).toBe(true)
  game.server.figures[0].isFacedBy = ({ uuid }) => uuid === sam.uuid
  await alex.wait(50)
  expect(alex.state.health).toBe(0)
})

test('whoever it holds down stays put, a friend frees them, and one who has left cannot come back to that fight', async () => {
  const { game, goIn, mouth } = start()
  const [alex, sam] = [await goIn('Alex'), await goIn('Sam')]
  expect([alex.chat.includes('Sam has come into the lair'), game.server.figures.length]).toEqual([true, 1])
  for (const { player } of [alex, sam]) player.look(0, 90)
  await game.clock.advanceUntil(() => alex.screen.actionBar.includes('It has you'), { seconds: 30 })
  const held = alex.position
  await alex.pearlTo(shifted(held, -5, 0, 0))
  expect(alex.position).toEqual(held)
  sam.player.isSneaking = true
  await sam.wait(4)
  expect([alex.chat.includes('Sam pulled you free'), alex.screen.actionBar]).toEqual([
    true,
    'Watch it | 3 chances left',
  ])

  sam.player.face(game.server.figures[0].position)
  await game.dungeons.sendHome(alex.uuid, 'fetched')
  await alex.enter()
  await alex.wait(1)
  await alex.click('Go down to it')
  expect([alex.chat.endsWith('when it is over.'), isWellInside(alex.position, mouth)]).toEqual([true, true])
})

const QUITS = {
  async 'logging out'({ player }) {
    player.leave()
    await this.clock.advance({ seconds: 2 })
    player.join()
  },
  'opting out'({ uuid }) {
    return this.dread.setPreferences(uuid, { optedOut: true })
  },
}

test.each(Object.keys(QUITS))('%s is fleeing, and leaves the pack at the mouth', async (way) => {
  const { game, goIn, mouth } = start()
  const alex = await goIn('Alex')
  await QUITS[way].call(game, alex)
  await alex.wait(3)
  expect([alex.state.pack, spotOf(alex.state.corpse), isInHub(alex.state)]).toEqual([[], mouth, true])
  expect([HALL.holds(alex.position), game.server.figures]).toEqual([false, []])
})

const MISHAPS = {
  'a kill of the plugin': (game) => game.restart(),
  'a restart': (game) => game.stop().then(() => game.restart()),
  'the removal of the figure': (game) => (game.server.figures = []),
}

test.each(Object.keys(MISHAPS))(
  'after %s they are at the mouth with all they had, and can begin again',
  async (mishap) => {
    const { game, goIn, mouth } = start()
    const alex = await goIn('Alex')
    await alex.wait(8)
    await MISHAPS[mishap](game)
    await alex.wait(12)
    expect([isWellInside(alex.position, mouth), alex.state.pack, game.server.figures]).toEqual([true, [GOLD], []])
    await alex.click('Go down to it')
    expect([HALL.holds(alex.position), game.server.figures.length]).toEqual([true, 1])
  },
)

test('the fight waits for a server that does not answer', async () => {
  const { game, goIn } = start()
  const alex = await goIn('Alex')
  alex.player.look(0, 90)
  await alex.wait(12)
  game.server.link.latencyTicks = 60 * 20
  await alex.wait(55)
  expect([alex.screen.actionBar, game.server.figures[0].trail.length]).toEqual(['Watch it | 3 chances left', 1])
})

test.each([
  [{ lair: false }, []],
  [{ lair: false, enabled: true }, ['root', 'lair']],
])('with the advancements set to %j, a win earns %j', async (advancements, earned) => {
  const rig = start({ advancements })
  const alex = await rig.goIn('Alex')
  await fight(rig, alex)
  await alex.wait(1)
  expect(alex.chat).toContain('Your story has ended')
  expect(rig.game.advancements.of(alex.player)).toEqual(earned)
})
