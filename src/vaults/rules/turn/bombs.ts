// What power does: it works bulbs and doors, and sets off bombs, whose blasts may change the circuit again.
import { tileOf, type VaultEntity, type EntityType } from '../entities.js'
import type { Carried, VaultTurn } from '../game.js'
import type { Subject } from '../steps.js'
import { powerOf } from './circuits.js'

const WIRED: readonly EntityType[] = ['switch', 'wire', 'light_bulb_off', 'light_bulb_on', 'switch_door', 'door']
const BLAST_PROOF: readonly EntityType[] = ['portal', 'time_travelling_portal']
const BLAST_REACH = [-1, 0, 1]

type CircuitTurn = Pick<VaultTurn, 'game' | 'events'>

export function placeBomb(turn: VaultTurn, { logic }: Carried): void {
  const { game } = turn
  const at = game.player.tile
  const id = game.nextId++
  game.board.put({ id, type: 'bomb', ...at, placed: true, ...(logic && { logic }) })
  turn.events.push({ kind: 'bomb-placed', id, at })
  settleCircuits(turn)
}

/** Only a boulder, a new bomb or a blast can change a circuit, so this runs after those and not every tick. */
export function settleCircuits(turn: CircuitTurn): void {
  const { board } = turn.game
  for (;;) {
    const power = powerOf(turn.game)
    for (const entity of board.ofTypes(WIRED)) {
      if (entity.type === 'door' && (entity.unlocked || !entity.logic)) continue
      const on = power.reaches(entity)
      if (on !== (entity.active ?? false)) flip(turn, entity, on)
    }
    const bombs = board.ofTypes(['bomb']).filter((bomb) => bomb.placed && power.reaches(bomb))
    if (bombs.length === 0) return
    explode(turn, bombs)
  }
}

function flip({ game, events }: CircuitTurn, entity: VaultEntity, on: boolean): void {
  const bulb = on ? 'light_bulb_on' : 'light_bulb_off'
  const type = entity.type.startsWith('light_bulb') ? bulb : entity.type
  game.board.put({ ...entity, type, active: on, activeSinceTick: game.tick })
  events.push({ kind: 'switched', id: entity.id, type, at: tileOf(entity), on })
}

function explode({ game: { board }, events }: CircuitTurn, bombs: readonly VaultEntity[]): void {
  const chain = new Set(bombs)
  for (const bomb of chain) {
    board.remove(bomb.id)
    const destroyed: Subject[] = []
    const square = BLAST_REACH.flatMap((y) => BLAST_REACH.map((x) => ({ x: bomb.x + x, y: bomb.y + y })))
    for (const entity of square.flatMap((tile) => board.at(tile))) {
      if (entity.placed) {
        chain.add(entity)
      } else if (!BLAST_PROOF.includes(entity.type)) {
        board.remove(entity.id)
        destroyed.push({ id: entity.id, type: entity.type })
      }
    }
    events.push({ kind: 'blast', id: bomb.id, at: tileOf(bomb), destroyed })
  }
}
