import { diceOver, seededState } from '../../core/random-state.js'
import type { Content } from '../../grid/content.js'
import type { Direction } from '../../grid/grid.js'
import { Board } from './board/board.js'
import { boxRound } from './board/box.js'
import { History, PORTAL_REWIND_TICKS } from './board/history.js'
import { tileOf, type VaultEntity } from './entities.js'
import { isDead, type Carried, type VaultGame, type VaultTurn, type VaultDice } from './game.js'
import type { VaultMap } from './map.js'
import { MODE_RULES, type Mode } from './modes.js'
import { meet } from './turn/battles.js'
import { settleCircuits } from './turn/bombs.js'
import { build } from './turn/building.js'
import { enemiesAct } from './turn/enemies.js'
import { requireStats } from './turn/stats.js'
import { endMindControl, interact } from './turn/interacting.js'
import { held } from './turn/inventory.js'
import { movePlayer } from './turn/player-move.js'
import { timedSpawns } from './turn/spawns.js'
import { rewind, travelBack } from './turn/time-travel.js'
import { isUsable, runDownPotion, useItem } from './turn/using.js'
import { refused, type StepOutcome, type VaultStep } from './steps.js'

/** The seed of a script, of the solver and of every ranked game, unless another is given. */
export const DEFAULT_SEED = 1

export function startGame(map: VaultMap, mode: Mode, seed: number | string, content: Content): VaultGame {
  requireStats(content)
  const entry = tileOf(map.entry)
  const placed = mode === 'hard' ? map.entities.concat(map.hardEntities ?? []) : map.entities
  // The circuit decides which bulbs are lit, whatever the map calls them.
  const entities = placed.map(({ type, ...rest }, index): VaultEntity => ({
    id: index + 1,
    type: type === 'light_bulb_on' ? 'light_bulb_off' : type,
    ...rest,
  }))
  const game: VaultGame = {
    mode,
    goal: map.goal,
    spawns: map.spawns,
    drops: map.drops ?? true,
    entry,
    player: { tile: entry, health: MODE_RULES[mode].fullHealth, inventory: [], potion: undefined },
    board: new Board(boxRound(entry, entities), entities),
    history: new History({ trail: [entry], recent: [], opening: { before: [], added: [] } }),
    random: seededState(seed, 'vault'),
    tick: 0,
    rewoundTicks: 0,
    nextId: entities.length + 1,
    retrace: { startTick: 0, path: [] },
  }
  settleCircuits({ game, events: [] })
  // Dropping these changes stops a rewind from going back to before the circuits were settled.
  game.board.takeChanges()
  return game
}

/**
 * Plays one step, changing `game` in place, or refuses it and changes nothing. A game that is won can be played on:
 * it is the front end that stops. `dice` stand in for the game's own, for tests.
 */
export function play(
  game: VaultGame,
  step: VaultStep,
  content: Content,
  dice: VaultDice = diceOver(game.random),
): StepOutcome {
  if (isDead(game)) return refused({ code: 'player-dead' })
  const turn: VaultTurn = { game, content, dice, events: [], roused: new Set() }
  switch (step.kind) {
    case 'move':
      passTick(turn, { direction: step.direction })
      break
    case 'wait':
      passTick(turn, {})
      break
    case 'use': {
      const item = held(game.player, step.item)
      if (!item) return refused({ code: 'not-held', item: step.item })
      if (!isUsable(content, item.type)) return refused({ code: 'cannot-use', item: step.item })
      passTick(turn, { item })
      break
    }
    case 'build':
      return build(turn, step.item)
    case 'interact':
      return interact(turn, step.id)
    case 'rewind':
      return rewind(turn, step.ticks)
  }
  return { ok: true, events: turn.events }
}

function passTick(turn: VaultTurn, { item, direction }: { item?: Carried; direction?: Direction }): void {
  const { game } = turn
  const { board, player } = game
  game.tick++
  if (item) useItem(turn, item)

  const hasMoved = direction !== undefined && movePlayer(turn, direction)
  const here = board.at(player.tile)
  for (const entity of here) meet(turn, entity)

  enemiesAct(turn)
  if (!isDead(game)) {
    timedSpawns(turn)
    runDownPotion(turn)
    endMindControl(turn)
  }

  game.history.record(board, player.tile)
  if (hasMoved && !isDead(game) && here.some(({ type }) => type === 'time_travelling_portal')) {
    travelBack(turn, PORTAL_REWIND_TICKS, 'time_travelling_portal')
  }
}
