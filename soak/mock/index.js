// The same players and checks on `dread/testing`. Time passes a second at a stroke, with one tick sent for each.
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { createWorld, depthsRules } from '../../dist/depths/rules/index.js'
import { DUNGEON_DIMENSION, DUNGEON_IDS } from '../../dist/ports/dimension.js'
import { createTestGame, FLOOR_Y, MemoryVaultLibrary } from '../../dist/testing/index.js'
import { prepareLand } from '../land.js'
import { Ledger } from '../ledger.js'
import { timetableOf } from '../timetable.js'
import { fittingsOf, homesteadOf } from '../homesteads.js'
import { emptiedDoorsIn, witness } from '../witness.js'
import { Adventurer } from './adventurer.js'
import { MockBody } from './body.js'
import { Calendar, sessionsOf } from './calendar.js'
import { Disk } from './disk.js'
import { MISHAPS } from './mishaps.js'
import { Progress } from './progress.js'
import { prepareSave, roleOf } from './roles.js'
import { leastOf, mishapsOf, PACE, SETTINGS } from './setting.js'

const HOUR = 3600
/** For the last walks home, a reward's second try and the sweeper's slowest round. */
const CLOSING_SECONDS = 600

export async function soak(size) {
  const [startMs, seconds] = [performance.now(), size.minutes * 60]
  const run = {
    ...(await gather(size)),
    lastSecond: seconds,
    tries: {},
    patienceSeconds: Math.min(300, seconds / 1000),
  }
  const { game, calendar, players, ledger } = run
  const timetable = timetableOf(size.seed, seconds, mishapsOf(size))
  const suffer = async (...kinds) => {
    for (const { kind, second, roll } of timetable.filter(({ kind }) => kinds.includes(kind))) {
      if (second > calendar.second) await calendar.pause(second - calendar.second)
      await MISHAPS[kind](run, roll)
    }
  }
  // No scare may begin while everyone goes home. A plugin that is down would not hear of the pause.
  const callOffDread = async () => {
    await calendar.pause(seconds + 60 - calendar.second)
    await game.dread.pause(HOUR)
  }
  const hoursOf = ({ role }) => sessionsOf(players[role.partyLeader].body.name, size.seed, seconds)
  const lives = players.map((player) => live(player, hoursOf(player), seconds))
  for (const work of [...lives, suffer('kill', 'cut').then(callOffDread), suffer('drop', 'weigh')]) {
    work.catch(({ stack }) => run.errors.push(stack))
  }

  const crowds = []
  while (calendar.second < seconds + CLOSING_SECONDS) {
    calendar.turnPage()
    await game.clock.skip({ seconds: 1 })
    const { second } = calendar
    if (second % 600 === 0 && second < seconds) crowds.push(players.filter(({ body }) => body.isOnline).length)
    if (second % HOUR === 0) run.tidy()
    if (second % (24 * HOUR) === 0) console.log(`Day ${second / (24 * HOUR)}: ${ledger}`)
  }
  await run.disk.whileItMatters(game, () => game.stop())
  run.tidy()
  run.progress.audit({ isStopped: true })

  const mean = crowds.reduce((sum, crowd) => sum + crowd, 0) / Math.max(1, crowds.length)
  const notes = [
    `Online at once: ${mean.toFixed(0)} on average and ${Math.max(0, ...crowds)} at most, and everyone at the end`,
    `One tick in 20 was sent. It took ${((performance.now() - startMs) / 1000).toFixed(0)} s`,
  ]
  return {
    ...run,
    ...inspect(run),
    moreChecks: run.progress.checks(),
    least: leastOf(size, (mean * seconds) / HOUR),
    notes,
  }
}

async function gather({ players: count, seed }) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'dread-soak-'))
  const land = { ...(await prepareLand(folder, createWorld(seed))), ...PACE }
  fs.rmSync(folder, { recursive: true })

  const [ledger, calendar, errors] = [new Ledger(), new Calendar(), []]
  witness(
    (report) => ledger.note(report),
    (event) => progress.noteDeed(event),
  )
  const { content, vaults } = land
  const library = new MemoryVaultLibrary(vaults, content)
  const game = createTestGame({
    seed,
    settings: SETTINGS,
    allowErrors: true,
    depths: { content },
    vaults: { content, library },
  })
  const progress = new Progress(game, ledger)
  const { server } = game
  const { turnTorchBlue } = server
  server.turnTorchBlue = (dimension, torch) => {
    turnTorchBlue.call(server, dimension, torch)
    if (server.world.blockAt(torch.cell, dimension).startsWith('soul_')) ledger.count('torches')
  }

  server.disconnect()
  const players = Array.from({ length: count }, (_, index) => {
    const homestead = homesteadOf(index, FLOOR_Y)
    const mock = server.join(`Soak${index}`, { gameMode: homestead.gameMode })
    const body = new MockBody(mock, game, calendar)
    const player = new Adventurer(body, homestead, land, seed, { role: roleOf(index), ledger, progress })
    build(server.world, homestead)
    body.moveHome(player.home.position)
    mock.leave()
    return player
  })
  prepareSave(game.depthsStore.world, { content, rules: depthsRules({}) }, players)
  progress.open(players)
  server.reconnect()

  const bodies = new Map(players.map(({ body }) => [body.uuid, body]))
  const tidy = () => {
    for (const { uuid, item, count } of game.gateway.stageOf('depths').gifts) {
      const { held } = bodies.get(uuid)
      held[item] = (held[item] ?? 0) + count
    }
    errors.push(
      ...game.log.at('error').map(({ message, fields }) => `${message}: ${fields.err?.stack ?? fields.cause}`),
    )
    game.forgetHistory()
  }
  return { game, calendar, ledger, progress, players, errors, tidy, disk: new Disk(), weights: [] }
}

function build(world, { boxes, torches, door, bed }) {
  for (const { from, to, block } of boxes) world.fill(from, to, block)
  for (const cell of torches) world.setBlock(cell, 'torch')
  if (door) world.fill(door, { ...door, y: door.y + 1 }, 'oak_door')
  if (bed) world.fill(bed, { ...bed, z: bed.z - 1 }, 'red_bed')
}

/** A session ends wherever they are. At the very end everyone comes back, to go home and be looked at. */
async function live(player, sessions, lastSecond) {
  const { body, dice } = player
  const { mock } = body
  for (const { from, to } of sessions) {
    if (body.second < from) await body.pause(from - body.second)
    if (body.second < to) void body.pause(to - body.second).then(() => mock.leave())
    while (body.second < to) {
      mock.join()
      mock.respawn()
      await player.play()
      await body.pause(5 + 25 * dice.roll())
    }
  }
  await body.pause(Math.max(0, lastSecond - body.second) + 60 + 240 * dice.roll())
  player.isFinishing = true
  mock.join()
  await player.play()
}

function inspect({ game: { server, scenery, gateway, store, depthsStore }, players, ledger }) {
  const { spawnStates, travellers } = store.saved
  const emptiedDoors = emptiedDoorsIn(depthsStore.saved)
  const bodies = DUNGEON_IDS.flatMap((id) => [...gateway.stageOf(id).bodies])
  return {
    players: players.map(({ body: { name, uuid, held, dug, mock }, home, wrongReturns }) => ({
      ...{ name, uuid, held, dug, home, wrongReturns, owned: {}, place: mock.pose, gameMode: mock.condition.gameMode },
      blocksMined: spawnStates.get(uuid)?.blocksMined ?? 0,
      emptiedDoors: emptiedDoors[uuid] ?? [],
      isTraveller: travellers.has(uuid),
    })),
    entities: [
      ...server.figures.map(({ dimension, position }) => ({ type: 'Dread', dimension, position })),
      ...scenery.props.map(({ dimension, centre }) => ({ type: 'prop', dimension, position: centre })),
      ...scenery.drops.map((place) => ({ type: 'dropped torch', ...place })),
      ...bodies.map(([key, { at }]) => ({ type: key, dimension: DUNGEON_DIMENSION, position: at })),
    ],
    fittings: players
      .flatMap(({ homestead }) => fittingsOf(homestead))
      .map((fitting) => ({ ...fitting, block: server.world.blockAt(fitting.cell) })),
    torches: [...ledger.torches].map(([place, { dimension, cell }]) => ({
      place,
      block: server.world.blockAt(cell, dimension),
    })),
  }
}
