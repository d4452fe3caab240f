// How a player spends their time, on either server. Their `body` is a mineflayer client or a mock player.
import { seededDice } from '../dist/core/dice.js'
import { distance, OVERWORLD } from '../dist/core/space.js'
import { VAULTS_BOTTOM_Y } from '../dist/ports/dimension.js'
import { Delve } from './delving.js'
import { enterVault, solveVault } from './solving.js'

export class Player {
  /** Once set, they make for home by the ordinary ways and stay there. */
  isFinishing = false
  wrongReturns = []
  #wasAway = false

  /** `land` has the `maze`, the `vaults`, the `route` that solves them, and `secondsAtHome`: the mean stay between two trips. */
  constructor(body, homestead, land, seed) {
    const { cell, gameMode } = homestead
    Object.assign(this, { body, homestead, cell, land, dice: seededDice(seed, body.name) })
    /** Through the vault that they are in. */
    this.route = land.route
    this.home = { position: { x: cell.x + 0.5, y: cell.y, z: cell.z + 0.5 }, gameMode }
  }

  get whereabouts() {
    const { isOnline, dimension, position } = this.body
    if (!isOnline) return 'offline'
    return dimension === OVERWORLD ? 'home' : position.y < VAULTS_BOTTOM_Y ? 'depths' : 'vault'
  }

  chance(share) {
    return this.dice.roll() < share
  }

  anyOf(list) {
    return list[Math.floor(this.dice.roll() * list.length)]
  }

  /** Until they are offline. */
  async play() {
    let delve
    for (let where; (where = this.whereabouts) !== 'offline';) {
      this.#wasAway ||= where !== 'home'
      if (where === 'depths') this.route = this.land.route
      if (where === 'depths') await (delve ??= this.beginDelve()).act()
      else if (where === 'vault') await this.solve()
      else if (this.#wasAway) await this.#settleIn()
      else if (this.isFinishing) await this.body.pause(5)
      else await this.liveAtHome()
      if (where === 'home') delve = undefined
    }
  }

  beginDelve() {
    return new Delve(this)
  }

  solve() {
    return solveVault(this)
  }

  setOut() {
    if (this.chance(0.35)) enterVault(this)
    else this.body.choose({ type: 'visit', dungeon: 'depths' })
  }

  /** They move a little after each trip, so that a way home left from an earlier one would be a wrong one. */
  async #settleIn() {
    const { body, home, cell, dice } = this
    await body.pause(1)
    if (this.whereabouts !== 'home') return
    this.#wasAway = false
    if (distance(body.position, home.position) > 0.01) this.wrongReturns.push({ ...body.position })
    const position = { x: cell.x + 0.25 + dice.roll() / 2, y: cell.y, z: cell.z + 0.25 + dice.roll() / 2 }
    if (await body.moveHome(position)) home.position = position
  }

  async liveAtHome() {
    const { body, land } = this
    const startSecond = body.second
    // Someone who never turns is crept up on, and someone who does is chased or stares it down.
    if (this.chance(0.1) || this.home.gameMode !== 'survival') body.turn(360 * this.dice.roll())
    if (this.home.gameMode === 'survival') await body.mine(this.dice.roll())
    if (this.homestead.bed && this.chance(0.05)) await body.nap()
    await body.pause(1)
    if (this.isFinishing || this.whereabouts !== 'home') return
    if (!this.chance((body.second - startSecond) / land.secondsAtHome)) return
    this.setOut()
    await body.pause(3)
  }
}
