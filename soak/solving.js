// A player in a vault, who goes by the turn on their action bar. It is right after a resume too, whatever was lost.
import { groundDistance } from '../dist/core/space.js'
import { DEFAULT_SEED, playScriptStep, startGame, viewOf } from '../dist/vaults/rules/index.js'
import { button } from '../dist/vaults/play/buttons.js'
import { argumentFor } from '../dist/vaults/play/playable-vaults.js'
import { Plots } from '../dist/vaults/play/plots.js'
import { walkableTiles, middleOf } from '../dist/vaults/play/arena.js'

const PLOTS_APART = 1024
/** Longer than a restart of the plugin takes. */
const PATIENCE_SECONDS = 40

/** Where the solution stands after each turn, on the first plot. */
export function routeThrough({ map }, content) {
  const game = startGame(map, 'standard', DEFAULT_SEED, content)
  const { bounds, player } = viewOf(game, content)
  const arena = { tiles: walkableTiles(bounds, player), corner: new Plots(1, () => []).claim('0') }
  const route = [middleOf(arena, player)]
  for (const step of map.solution) {
    playScriptStep(game, step, content)
    route.push(middleOf(arena, viewOf(game, content).player))
  }
  return route
}

export function pressInVault(body, verb, argument) {
  const { code } = button('', verb)
  body.choose({ type: 'act', dungeon: 'vaults', code, argument: argument ?? 0 })
}

/** By default, any of those that are First Steps. */
export function enterVault(player, vault = player.anyOf(player.land.vaults), route = player.land.route) {
  player.route = route
  pressInVault(player.body, 'start', argumentFor(vault, 'standard'))
}

export function turnShownTo({ actionBar }) {
  return Number(/^Turn (\d+)/.exec(actionBar)?.[1] ?? -1)
}

/** `afterStep` is given the turn that each step leaves them on. */
export async function solveVault(player, afterStep) {
  const { body, route } = player
  let [lastTurn, sinceSecond] = [undefined, body.second]
  while (player.whereabouts === 'vault') {
    const turn = turnShownTo(body)
    if (turn !== lastTurn) [lastTurn, sinceSecond] = [turn, body.second]
    const [here, next] = [turn, turn + 1].map((each) => route[each] && onPlot(route[each], body.position))
    if (here && next && groundDistance(here, body.position) < 1.4) {
      if (player.chance(0.03)) body.dropItem()
      await body.walkTo(next)
      await afterStep?.(turnShownTo(body))
      continue
    }
    if (body.second - sinceSecond > PATIENCE_SECONDS) {
      pressInVault(body, 'leave')
      sinceSecond = body.second
    }
    await body.pause(0.25)
  }
}

function onPlot(point, near) {
  const along = (axis) => point[axis] + PLOTS_APART * Math.round((near[axis] - point[axis]) / PLOTS_APART)
  return { x: along('x'), y: point.y, z: along('z') }
}
