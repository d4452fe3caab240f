import * as forms from '../../../../src/minecraft/commands/forms/index.js'
import { minedObjective, OBJECTIVES } from '../../../../src/minecraft/commands/names.js'
import { Census } from '../../../../src/minecraft/server/readings/census.js'
import { listingsIn } from '../../../../src/minecraft/transports/bot/packets.js'
import { PlayerList } from '../../../../src/minecraft/transports/player-list.js'

export const NOW = 100_000

/** One player's scores on a server, the datapack's part in them, and a census that reads them. */
export class Scoreboard {
  scores = new Map()
  beat = undefined
  isAlive = true
  isAnswering = true
  pack = { '#revision': '3', '#blocks': '1100' }
  asked = []
  choices = []
  lateChoices = []
  /** Runs before each question is answered, as a server's ticks can. */
  between = () => undefined
  /** What the plugin keeps, and saves together. */
  memory = { ledger: new Map(), counted: 0 }

  constructor() {
    this.restart()
  }

  restart(name = 'Steve') {
    const emit = (event, { count, value, isLate }) => {
      if (event === 'blockBreak') this.memory.counted += count
      if (event === 'menuChoice') this.choices.push(value)
      if (isLate) this.lateChoices.push(value)
    }
    this.players = new PlayerList({ emit }, () => false)
    this.players.readListings(listingsIn({ data: [{ uuid: 'steve', player: { name }, gamemode: 0 }] }))
    const answer = async (question, objectives) => this.answer(question, objectives)
    const sender = { collect: answer, ask: answer, send: () => undefined }
    const ports = { sender, players: this.players, bus: { emit }, ledger: this.memory.ledger, gameTime: () => NOW }
    this.census = new Census(ports)
  }

  mine(block, count) {
    this.add(minedObjective(block), count)
  }

  fold(block) {
    this.add(OBJECTIVES.mined, this.scores.get(minedObjective(block)) ?? 0)
    this.scores.delete(minedObjective(block))
  }

  async poll(extent = 'full') {
    const before = this.memory.counted
    this.asked = []
    this.wasAnswered = await this.census.take(extent)
    return this.memory.counted - before
  }

  add(objective, count) {
    this.scores.set(objective, (this.scores.get(objective) ?? 0) + count)
  }

  answer(question, objectives) {
    this.between()
    this.asked.push(question === forms.readScores ? objectives : question.name)
    const row = (names) => ['steve', ...names.map((name) => String(this.scores.get(name) ?? ''))]
    if (!this.isAnswering) return undefined
    if (question === forms.readLiving) return this.isAlive ? [row([OBJECTIVES.mined, OBJECTIVES.menu])] : []
    if (question === forms.readGameModes) return ['', '', '']
    if (question === forms.readScores) return [row(objectives)]
    if (this.beat === undefined) return ['', '', '']
    return [String(this.beat), ...(question === forms.readPulse ? [this.pack[objectives]] : Object.values(this.pack))]
  }
}
