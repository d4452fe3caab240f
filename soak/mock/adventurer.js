// A player of the mock soak. They do all that a live one does, and what a live run is too short for.
import { FOLLOW } from '../../dist/depths/play/rescue/rescues.js'
import { Player } from '../player.js'
import { enterVault, pressInVault, solveVault, turnShownTo } from '../solving.js'
import { dailyVaultAt } from './daily.js'
import { Challenge, Escort, LairVisit, Outing } from './trips.js'

/** What they are told, by what it counts as. */
const TIDINGS = {
  hints: /^Hint: /,
  rescuers: /^Follow the light to .* and walk with them/,
  rescues: /^You have brought .* out of the Depths/,
  lairWins: /^Your story has ended/,
}
const TRIPS = { plain: Outing, friend: Outing, challenger: Challenge, seeker: LairVisit }
/** How long someone who has been dragged waits for their friend. */
const HOPE_SECONDS = 30
/** Turns from the end of a vault. */
const NEARLY_SOLVED = 5

export class Adventurer extends Player {
  /** Where they will be when they next go into the Depths. */
  level
  /** A mishap sets it, to send them to that dungeon at once. */
  urge
  #hopeEndSecond = 0
  #call
  #isRescuing = false

  constructor(body, homestead, land, seed, { role, ledger, progress }) {
    super(body, homestead, land, seed)
    Object.assign(this, { role, ledger, progress, level: role.level })
  }

  get isAwaitingFriend() {
    return this.body.second < this.#hopeEndSecond
  }

  get isNearlyThroughVault() {
    return this.whereabouts === 'vault' && this.route.length - turnShownTo(this.body) <= NEARLY_SOLVED
  }

  /** Gives the lines that have come since they last looked. */
  readChat() {
    const lines = this.body.takeChat()
    for (const { text = '', buttons = [] } of lines) {
      const tiding = Object.keys(TIDINGS).find((key) => TIDINGS[key].test(text))
      if (tiding) this.ledger.count(tiding)
      if (tiding === 'lairWins') this.progress.notePeace(this.body.uuid)
      if (tiding === 'rescuers') this.#isRescuing = true
      if (text.startsWith('Your friends have been told')) this.#hopeEndSecond = this.body.second + HOPE_SECONDS
      if (text.includes('has found you')) this.#hopeEndSecond = 0
      this.#call = buttons.find(({ code }) => code === FOLLOW) ?? this.#call
    }
    return lines
  }

  beginDelve() {
    this.readChat()
    const isRescuing = this.#isRescuing
    this.#isRescuing = false
    if (isRescuing) return new Escort(this)
    return new TRIPS[this.role.name](this)
  }

  async liveAtHome() {
    this.readChat()
    const { body, urge } = this
    const call = this.#call
    this.#call = this.urge = undefined
    if (!call && !urge) return super.liveAtHome()
    if (call) body.click(call, 'depths')
    else if (urge === 'vaults') enterVault(this)
    else body.choose({ type: 'visit', dungeon: 'depths' })
    await body.pause(3)
  }

  setOut() {
    if (!this.chance(0.04)) return super.setOut()
    const daily = dailyVaultAt(this.body.nowMs, this.land.content)
    enterVault(this, daily, daily.route)
  }

  /** Now and then they take back a step and ask for a hint, in either order. The first makes the game practice. */
  solve() {
    return solveVault(this, async (turn) => {
      if (turn < 1 || turn >= this.route.length - 1 || !this.chance(0.3 / this.route.length)) return
      for (const aid of this.chance(0.5) ? ['hint', 'undo'] : ['undo', 'hint']) await this.#ask(aid, turn)
    })
  }

  async #ask(aid, turn) {
    const { body } = this
    pressInVault(body, aid)
    await body.pause(1)
    const question = this.readChat().findLast(({ text }) => text?.startsWith('This game is ranked'))
    if (question) body.click(question.buttons[0], 'vaults')
    await body.pause(2)
    this.readChat()
    if (aid === 'undo' && turnShownTo(body) === turn - 1) this.ledger.count('undos')
  }
}
