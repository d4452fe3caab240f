import { stepFrom, type Direction } from '../../../grid/grid.js'
import { isFloor, isSolid, PLAYER_ID, tileOf, type VaultEntity } from '../entities.js'
import type { VaultTurn } from '../game.js'
import { settleCircuits } from './bombs.js'
import { held, pickUp, spend } from './inventory.js'
import { landingOf } from './walking.js'

/** Unlocks, pushes, teleports and picks up as the step requires. Returns whether the player moved. */
export function movePlayer(turn: VaultTurn, direction: Direction): boolean {
  const { board, player } = turn.game
  const from = player.tile
  const next = stepFrom(from, direction)
  const solids = board.terrain.isSolid(next) ? board.at(next).filter(isSolid) : []
  const [obstacle] = solids
  // Only one obstacle can give way in a step, so a tile with two blocks the player like a wall.
  if (obstacle && solids.length === 1 && !board.hasPortal(next)) {
    if (obstacle.type === 'door') unlock(turn, obstacle)
    if (obstacle.type === 'boulder') push(turn, obstacle, direction)
  }
  const landing = landingOf(board, 'player', from, direction)
  if (!landing) {
    turn.events.push({ kind: 'blocked', by: obstacle?.type ?? 'portal', at: next })
    return false
  }
  player.tile = landing.to
  turn.events.push({ kind: 'moved', id: PLAYER_ID, type: 'player', from, ...landing })
  pickUp(turn)
  if (obstacle?.type === 'boulder') {
    const touched = [next, stepFrom(next, direction)].flatMap((tile) => board.at(tile))
    if (touched.some(({ type }) => type === 'switch')) settleCircuits(turn)
  }
  return true
}

function unlock({ game: { board, player }, events }: VaultTurn, door: VaultEntity): void {
  const hasStone = held(player, 'sun_stone') !== undefined
  if (!hasStone) {
    if (door.key === undefined || held(player, 'key')?.key !== door.key) return
    spend(player, 'key')
  }
  board.put({ ...door, active: true, unlocked: true })
  events.push({ kind: 'unlocked', id: door.id, at: tileOf(door), with: hasStone ? 'sun_stone' : 'key' })
}

function push({ game: { board }, events }: VaultTurn, boulder: VaultEntity, direction: Direction): void {
  const to = stepFrom(boulder, direction)
  if (!board.at(to).every((entity) => entity.type === 'switch' || isFloor(entity))) return
  board.put({ ...boulder, ...to })
  events.push({ kind: 'moved', id: boulder.id, type: 'boulder', from: tileOf(boulder), to, byPortal: false })
}
