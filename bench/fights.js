// What the fights with a guardian and in the lair cost. Rates are for each player, and count all that the plugin sends.
import { pointAt } from '../dist/depths/play/layout.js'
import { floorOf, hallOf, mazeOf } from '../dist/depths/rules/index.js'
import { DIRECTIONS, isSameTile, stepFrom } from '../dist/grid/grid.js'
import { ROUNDS } from '../dist/haunting/rules/lair/state.js'
import { carefully } from '../test/haunting/rules/lair/tactics.ts'
import { delverOf } from '../test/live/delver.ts'
import { enterLair, fightIn, playLair, skipRound } from '../test/live/lair-fighter.ts'
import { sleep, until } from '../test/live/waiting.ts'
import { storeBlocksPlainly } from './building.js'
import { onSandbox, trafficOf } from './rig.js'

/** The Forgemaster's. It has every kind of attack, and calls others. */
const GUARDED_LEVEL = 40
/** Longer than chunks are held after building, so that letting them go is not counted as fighting. */
const SETTLE_MS = 12_000
const FIGHT_MS = 20_000
const CLICK_MS = 200
const REACTION_MS = 300
/** Nobody dies, so every blow is paid for. All else is as shipped. */
const SETTINGS = { depths: { players: { health: 10_000 }, monsters: { attackGrowth: 1 }, skills: { start: 1000 } } }

/** Runs from corner to corner and never watches, so that it is chased, heard and caught all the time. */
function carelessly(offset) {
  const corners = [8, -8].flatMap((z) => [z, -z].map((x) => ({ x, y: 0, z })))
  return () => ({ to: corners[(offset + Math.floor(performance.now() / 4000)) % corners.length], gait: 'sprint' })
}

export function measureGuardian(transport, players) {
  return withDelvers(transport, players, async (world, delvers) => {
    const { depths } = world.plugin
    const rules = depths.simulation.world
    const hall = hallOf(mazeOf(rules), GUARDED_LEVEL)
    for (const delver of delvers) {
      const refusal = await depths.admit(delver.uuid, hall)
      if (refusal) throw new Error(`${delver.name} could not enter: ${refusal}`)
      await delver.arrivesAt(hall, 60_000)
    }
    const findGuardian = () => floorOf(rules, GUARDED_LEVEL).monsters.find(({ creature }) => creature === 'forgemaster')
    const guardian = await until('the guardian', findGuardian)
    await sleep(SETTLE_MS)

    const measure = async (dodges) => {
      const blowsOf = ({ uuid }) => guardian.fight?.fighters.find(({ playerId }) => playerId === uuid)?.damage ?? 0
      const before = delvers.map(blowsOf)
      const fight = { guardian, hall, dodges, isOver: false }
      const fighters = delvers.map((delver) => fightGuardian(depths.simulation, delver, fight))
      const traffic = await trafficOf(world, () => sleep(FIGHT_MS))
      fight.isOver = true
      await Promise.all(fighters)
      if (delvers.some((delver, index) => blowsOf(delver) === before[index])) throw new Error('Someone landed no blow')
      return { commands: traffic.commands / players, reads: traffic.reads / players }
    }
    return { careless: await measure(false), careful: await measure(true) }
  })
}

/** The costliest round. One that they have not ended in 20 s is cut short. */
export function measureLair(transport, players, style) {
  return withDelvers(transport, players, async (world, delvers) => {
    await enterLair(world.plugin, delvers)
    const fight = fightIn(world.plugin)
    for (const fighter of fight.fighters) fighter.chances = 99
    for (const [index, delver] of delvers.entries())
      playLair(delver, style === 'careful' ? carefully : carelessly(index))
    const rounds = []
    for (const phase of ROUNDS) {
      await until(`the ${phase}`, () => fight.phase === phase, 60_000)
      const isOver = () => fight.phase !== phase || fight.seconds >= FIGHT_MS / 1000
      rounds.push(await trafficOf(world, () => until(`the end of the ${phase}`, isOver, 120_000)))
      if (fight.phase === phase) skipRound(fight)
    }
    const wasCaught = fight.fighters.some(({ chances, held }) => chances < 99 || held)
    if (style === 'careless' && !wasCaught) throw new Error('Nobody was caught, so no careless fight was measured')
    const most = (key) => Math.max(...rounds.map((round) => round[key])) / players
    return { commands: most('commands'), reads: most('reads') }
  })
}

function withDelvers(transport, players, measure) {
  const start = async (world) => {
    const { dungeons } = await world.startPlugin(SETTINGS, { depthsSeed: 'bench' })
    const delvers = []
    for (let index = 0; index < players; index++) {
      const delver = delverOf(await world.join(`Delver${index}`, undefined, { viewDistance: 2 }))
      storeBlocksPlainly(delver)
      await until('the plugin to see them', () => dungeons.refusalFor(delver.uuid) === undefined)
      delvers.push(delver)
    }
    return measure(world, delvers)
  }
  return onSandbox(transport, start, ['--dungeons'])
}

/** Clicks the guardian as fast as a hand does. One who dodges steps off each marked tile, and comes back in reach. */
async function fightGuardian(simulation, delver, fight) {
  const { guardian, hall, dodges } = fight
  const { world } = simulation
  const player = simulation.player(delver.uuid)
  const isMarked = (tile) =>
    floorOf(world, hall.level).monsters.some(({ blow }) => blow?.tiles.some((each) => isSameTile(each, tile)))
  const gapFrom = (to, { x, y }) => Math.abs(x - to.x) + Math.abs(y - to.y)
  const merit = (tile) => -2 * Math.abs(gapFrom(guardian, tile) - 1) - gapFrom(hall, tile)
  const clicking = setInterval(() => {
    const body = delver.sees('piglin_brute').find(({ metadata }) => JSON.stringify(metadata).includes('Forgemaster'))
    const hitbox = body && delver.sees('interaction').find(({ position }) => position.distanceTo(body.position) < 0.1)
    if (hitbox) delver.bot.attack(hitbox)
  }, CLICK_MS)
  while (!fight.isOver) {
    await sleep(REACTION_MS)
    if (!(dodges && isMarked(player)) && gapFrom(guardian, player) <= 1) continue
    const [step] = DIRECTIONS.filter((way) => mazeOf(world).edge(hall.level, player, way) === 'open')
      .map((way) => ({ level: hall.level, ...stepFrom(player, way) }))
      .filter((tile) => !(dodges && isMarked(tile)))
      .sort((a, b) => merit(b) - merit(a))
    if (step) await Promise.race([delver.sprint([pointAt(step)]), sleep(2000)])
  }
  clearInterval(clicking)
}
