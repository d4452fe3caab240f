import { randomUUID } from 'node:crypto'
import type { Text } from '../text/text.js'
import { textToWire } from '../text/wire.js'
import { clamp } from './geometry.js'
import type { Player } from './player.js'

/** In the order of their ids. */
export const BAR_COLORS = ['pink', 'blue', 'red', 'green', 'yellow', 'purple', 'white'] as const

const ACTIONS = { add: 0, remove: 1, progress: 2, name: 3, color: 4 }

/** It outlasts its players' sessions, and is shown to them again when they join. */
export class BossBar {
  value = 0
  max = 100
  color: (typeof BAR_COLORS)[number] = 'white'
  players: readonly Player[] = []
  private readonly uuid = randomUUID()

  constructor(public name: Text) {}

  showTo(players: readonly Player[]): void {
    const before = this.players
    this.players = players
    for (const player of before) if (!players.includes(player)) this.send('remove', [player])
    for (const player of players) if (!before.includes(player)) this.send('add', [player])
  }

  send(action: keyof typeof ACTIONS, players = this.players): void {
    const fields = {
      entityUUID: this.uuid,
      action: ACTIONS[action],
      title: textToWire(this.name),
      health: clamp(this.value / this.max, 0, 1),
      color: BAR_COLORS.indexOf(this.color),
      dividers: 0,
      flags: 0,
    }
    for (const player of players) player.send('boss_bar', fields)
  }
}
