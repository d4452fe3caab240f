import { DIRECTIONS, stepFrom } from '../dist/grid/grid.js'
import { floorOf, HUB, mazeOf, tilesApart } from '../dist/depths/rules/index.js'
import { pointAt } from '../dist/depths/play/layout.js'
import { delverOf } from '../test/live/delver.ts'
import { sleep, until } from '../test/live/waiting.ts'
import { isAtSealedWall, storeBlocksPlainly } from './building.js'
import { onSandbox, trafficOf } from './rig.js'

const EXPLORERS = 10
const FOES = 3
/** Longer than chunks are held after building, so that letting them go is not counted as fighting. */
const SETTLE_MS = 14_000
const FIGHT_MS = 15_000
const EXPLORE_MS = 30_000
/** Nobody dies or falls, and no lock bars the way. All else is as shipped. */
const SETTINGS = { depths: { players: { health: 10_000 }, locks: { keyChance: 0 }, skills: { start: 1000 } } }

/** Every figure counts all that the plugin sends. `explorerTiles` is the tiles that each explorer covered in a second. */
export function measureDelving(transport) {
  return withDepths(transport, async (world) => {
    const { simulation } = world.plugin.depths
    const delvers = []
    const entrySeconds = []
    const addDelver = async (level) => {
      const delver = await joinFor(world, level)
      entrySeconds.push(await secondsToEnter(world, delver, level))
      delvers.push(delver)
    }

    await addDelver(1)
    const fighting = await measureFight(world, simulation, delvers[0])
    for (let level = 2; level <= EXPLORERS; level++) await addDelver(level)
    const exploring = await measureExploring(world, simulation, delvers)
    return { entrySeconds: Math.max(...entrySeconds), ...fighting, ...exploring }
  })
}

/** The longest wait, in seconds, when ten ask at the same moment, each for a level of their own. */
export function measureCrowdedEntry(transport) {
  return withDepths(transport, async (world) => {
    const delvers = []
    for (let level = 1; level <= EXPLORERS; level++) delvers.push(await joinFor(world, level))
    return Math.max(...(await Promise.all(delvers.map((delver, index) => secondsToEnter(world, delver, index + 1)))))
  })
}

function withDepths(transport, measure) {
  const start = async (world) => {
    await world.startPlugin(SETTINGS, { depthsSeed: 'bench' })
    return measure(world)
  }
  return onSandbox(transport, start, ['--dungeons'])
}

/** A player who last left the Depths from the hub of that level, and so goes back there. */
async function joinFor(world, level) {
  const { dungeons, depths } = world.plugin
  const delver = delverOf(await world.join(`Delver${level}`, undefined, { viewDistance: 2 }))
  storeBlocksPlainly(delver)
  await until('the plugin to see them', () => dungeons.refusalFor(delver.uuid) === undefined)
  depths.simulation.befall(delver.uuid, { type: 'enter', name: delver.name, at: { level, ...HUB } })
  depths.simulation.befall(delver.uuid, { type: 'sendHome' })
  return delver
}

async function secondsToEnter(world, delver, level) {
  const startMs = performance.now()
  const refusal = await world.plugin.dungeons.invite(delver.uuid, 'depths', 'admin')
  if (refusal) throw new Error(`${delver.name} could not enter: ${refusal}`)
  await delver.arrivesAt({ level, ...HUB }, 120_000)
  return (performance.now() - startMs) / 1000
}

/** Against three monsters that cannot die, clicking as fast as a hand does. */
async function measureFight(world, simulation, delver) {
  const player = simulation.player(delver.uuid)
  await delver.sprint(wayOut(simulation.world, player, 3))
  await sleep(SETTLE_MS)
  const { level, x, y } = player
  const foes = Array.from({ length: FOES }, () => ({
    ...{ level, x, y, home: { level, x, y }, id: simulation.world.core.nextId++, creature: 'zombie_toast' },
    ...{ facing: 'up', health: 9000, maxHealth: 9000, attack: 20, nextStepMs: 0, nextBlowMs: 0 },
  }))
  const floor = floorOf(simulation.world, level)
  floor.monsters.push(...foes)
  await until('the monsters', () => delver.sees('husk').length >= FOES)
  const isNear = ({ position }) => position.distanceTo(delver.position) < 2.5
  const clicking = setInterval(() => {
    const hitbox = delver.sees('interaction').find(isNear)
    if (hitbox) delver.bot.attack(hitbox)
  }, 200)
  const { commands, reads } = await trafficOf(world, () => sleep(FIGHT_MS)).finally(() => clearInterval(clicking))
  if (foes.every(({ health }) => health === 9000)) throw new Error('No blow landed, so no fight was measured')
  floor.monsters = floor.monsters.filter((monster) => !foes.includes(monster))
  return { fightCommands: commands, fightReads: reads }
}

/** Each sprints straight away from the hub of their own level, so all ground is new and none is shared. */
async function measureExploring(world, simulation, delvers) {
  let [isOver, tiles] = [false, 0]
  const countTiles = (player, last = { ...player }) =>
    setInterval(() => {
      tiles += Math.abs(player.x - last.x) + Math.abs(player.y - last.y)
      last = { ...player }
    }, 200)
  const counters = delvers.map(({ uuid }) => countTiles(simulation.player(uuid)))
  let wallSeconds = 0
  const isWaiting = (delver) => isAtSealedWall(mazeOf(simulation.world), delver, simulation.player(delver.uuid).level)
  counters.push(setInterval(() => (wallSeconds += 0.05 * delvers.filter(isWaiting).length), 50))
  const explore = async (delver) => {
    while (!isOver) await delver.sprint(wayOut(simulation.world, simulation.player(delver.uuid), 40))
  }
  for (const delver of delvers) void explore(delver)
  const { commands, mostLinesInATick } = await trafficOf(world, () => sleep(EXPLORE_MS))
  isOver = true
  for (const counter of counters) clearInterval(counter)
  const explorerTiles = tiles / delvers.length / (EXPLORE_MS / 1000)
  return { exploreCommands: commands, exploreLines: mostLinesInATick, explorerTiles, wallSeconds }
}

/** The points of a shortest walk to that many tiles from the hub. It keeps off the altar. */
function wayOut(world, { level, x, y }, distance) {
  const ways = [[{ level, x, y }]]
  const seen = new Set(['0,-1'])
  for (const way of ways) {
    const end = way.at(-1)
    if (way.length > 1 && tilesApart(end, HUB) >= distance) return way.map((spot) => pointAt(spot))
    for (const direction of DIRECTIONS) {
      const next = { level, ...stepFrom(end, direction) }
      if (mazeOf(world).edge(level, end, direction) === 'wall' || seen.has(`${next.x},${next.y}`)) continue
      seen.add(`${next.x},${next.y}`)
      ways.push([...way, next])
    }
  }
}
