import { Vec3 } from 'vec3'
import { Hall } from '../../dist/depths/play/lair/hall-blocks.js'
import { mouthOf } from '../../dist/depths/play/lair/mouth.js'
import { pointAt } from '../../dist/depths/play/layout.js'
import { HUB, mazeOf } from '../../dist/depths/rules/index.js'
import { FIRES } from '../../dist/haunting/rules/lair/hall.js'
import { press } from './dungeon.ts'
import { until } from './waiting.ts'

export const HALL = new Hall(pointAt({ level: 50, ...HUB }))

export function inHall(point, up = 0) {
  const { x, y, z } = HALL.toWorld(point)
  return new Vec3(x, y + up, z)
}

/** The rules' own state, for skipping what there is no time to play. */
export const fightIn = ({ dungeons }) => dungeons.frontEnds.find('depths').ports.lair.current?.runner.fight

/** The round ends at the next turn. */
export function skipRound(fight) {
  if (fight.phase === 'gathering') fight.seconds = 60
  // The listener would count its progress afresh.
  else Object.assign(fight, { progress: 1, phase: fight.phase === 'listener' ? 'stalker' : fight.phase })
}

/** Brings delvers to the lair's mouth, and has them go in by its button. */
export async function enterLair({ depths }, delvers) {
  const mouth = mouthOf(mazeOf(depths.simulation.world))
  for (const delver of delvers) {
    const refusal = await depths.admit(delver.uuid, mouth)
    if (refusal) throw new Error(`${delver.name} could not enter: ${refusal}`)
    await delver.arrivesAt(mouth, 60_000)
    // An Egg would save them from a death.
    depths.simulation.player(delver.uuid).pack = []
  }
  await Promise.all(delvers.map((delver) => press(delver, 'Go down to it')))
  await until('the hall', () => delvers.every(({ position }) => HALL.holds(position)))
}

/** All that their own client has been sent of the fight, as the tactics take it. */
export function seenBy({ bot, figures, position }) {
  const isLit = (at) => bot.blockAt(inHall(at, 1))?.getProperties().lit === true
  return {
    phase: /stalker|listener|snuffer|hunt/.exec(bot.bossBars[0]?.title.toString())?.[0],
    fires: FIRES.map((at) => ({ at, isLit: isLit(at) })),
    dreadAt: figures[0] && HALL.fromWorld(figures[0].position),
    at: HALL.fromWorld(position),
  }
}

/** Works a client's keys and mouse by `client.tactic`, such as `carefully`, for as long as it is in the hall. */
export function playLair(client, tactic) {
  const { bot } = client
  client.tactic = tactic
  bot.on('physicsTick', () => {
    const seen = seenBy(client)
    const { to, gait, watches } = seen.dreadAt && HALL.holds(client.position) ? client.tactic(seen) : {}
    const way = to ? inHall(to).minus(inHall(seen.at)) : new Vec3(0, 0, 0)
    const isGoing = Math.hypot(way.x, way.z) > 0.5
    if (watches) void bot.lookAt(inHall(seen.dreadAt, 1.6), true)
    else if (isGoing) void bot.lookAt(inHall(to, 1.6), true)
    const turn = Math.atan2(-way.x, -way.z) - bot.entity.yaw
    const keys = { forward: Math.cos(turn), back: -Math.cos(turn), left: Math.sin(turn), right: -Math.sin(turn) }
    for (const [key, share] of Object.entries(keys)) bot.setControlState(key, isGoing && share > 0.4)
    for (const key of ['sneak', 'sprint']) bot.setControlState(key, gait === key)
  })
}
