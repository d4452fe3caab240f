// Places on the mock server for the behaviours that are there to be seen. Alex starts at 0, 0, facing south.
import { expect, onTestFinished } from 'vitest'
import { footing } from '../../../src/core/space.js'
import { wayTo } from '../../depths/play/arranging.ts'
import { depths } from '../../depths/play/delving.ts'
import { cuesOf, gameWithAlex } from '../play/game.js'

export const Y = 64
export const [SOUTH, WEST, NORTH, EAST] = [0, 90, 180, -90]
const MIDNIGHT = 18_000

export const at = (x: number, z: number, up = 0) => ({ x, y: Y + up, z })

/** A game at midnight, which fails the test if any action was dropped for want of commands. */
export function onSet(dread = {}) {
  const game = gameWithAlex({ baseChance: 0, miningBonus: 0, ...dread })
  game.clock.dayTime = MIDNIGHT
  onTestFinished(() => expect(game.log.at('warn')).toEqual([]))
  const { alex, clock, server, recorder } = game
  return Object.assign(game, {
    fill: (from, to, block) => server.world.fill(from, to, block),
    wait: (seconds: number) => clock.advance({ seconds }),
    standAt: (x: number, z: number) => alex.teleport({ position: footing(at(x, z)) }),
    cues: () => cuesOf(alex),
    timesSeen: () => recorder.of('turnRound').length,
    isOver: () => recorder.of('encounterEnd').length > 0,
    tryToForce: (id: string) => tryToForce(game, alex, id),
    force: async (id: string) => {
      expect(await tryToForce(game, alex, id)).toBe('begun')
      return server.figureOf(alex)!
    },
  })
}

export async function tryToForce({ dread, clock }, player, id: string) {
  let outcome
  void dread.forceBehaviour(player.uuid, id).then((known) => (outcome = known))
  await clock.advanceUntil(() => outcome)
  return outcome
}

/** A 1x2 tunnel from north to south between those two, with a branch east and west at each of the others. */
export function tunnel({ fill }, north: number, south: number, ...branches: number[]) {
  fill(at(-5, north - 1), at(5, south + 1, 3), 'stone')
  fill(at(0, north), at(0, south, 1), 'air')
  for (const z of branches) fill(at(-4, z), at(4, z, 1), 'air')
}

/** One room, 7 by 7 and 3 high, with a door in the south wall and no window. */
export function house({ fill }) {
  fill(at(-4, -4), at(4, 4, 3), 'oak_planks')
  fill(at(-3, -3), at(3, 3, 2), 'air')
  fill(at(0, 4), at(0, 4, 1), 'oak_door')
}

/** Alex in the maze, that many steps from the altar. */
export async function inTheDepths(steps: number) {
  const rig = depths({ dread: { joinGraceSeconds: 0 } })
  const delver = await rig.enter('Alex')
  await delver.walkTo(wayTo(rig.world(), delver.state, (_, count) => count >= steps).at(-1))
  await delver.wait(2)
  return { game: rig.game, delver, alex: delver.player }
}
