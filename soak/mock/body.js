// A player's hands and eyes on the mock server. They do one thing a second at most.
import { cellOf, OVERWORLD, shifted, yawTowards } from '../../dist/core/space.js'

const SECONDS_A_SPELL = 8

export class MockBody {
  dug = 0
  /** What the plugin has given them, since the mock has no inventories. */
  held = {}

  constructor(mock, game, calendar) {
    Object.assign(this, { mock, game, calendar, name: mock.name, uuid: mock.uuid })
    this.stage = game.gateway.stageOf('depths')
    this.screen = game.gateway.screenOf(mock.uuid)
  }

  get isOnline() {
    return this.mock.isOnline
  }

  get second() {
    return this.calendar.second
  }

  get nowMs() {
    return this.game.clock.nowMs
  }

  get dimension() {
    return this.mock.pose.dimension
  }

  get position() {
    return this.mock.pose.position
  }

  get actionBar() {
    return this.screen.actionBar
  }

  get bar() {
    return this.screen.bar?.text
  }

  pause(seconds) {
    return this.calendar.pause(seconds)
  }

  choose(choice) {
    if (this.isOnline) this.mock.choose(choice)
  }

  click({ code, argument }, dungeon) {
    this.choose({ type: 'act', dungeon, code, argument })
  }

  takeChat() {
    return this.screen.chat.splice(0)
  }

  turn(degrees) {
    this.mock.look(degrees)
  }

  walkTo(position) {
    const hasFloor = this.stage.blockAt(cellOf(shifted(position, 0, -1, 0))) !== 'air'
    if (hasFloor) this.mock.teleport({ position, yaw: yawTowards(this.position, position) })
    return this.pause(1)
  }

  moveHome(position) {
    this.mock.teleport({ dimension: OVERWORLD, position })
    return true
  }

  hitboxes() {
    const found = []
    for (const [key, { hitbox, at, look }] of this.stage.bodies) {
      if (hitbox) found.push({ key, at, isMonster: look.kind === 'mob' })
    }
    return found
  }

  touch({ key }, hand) {
    if (this.isOnline && this.stage.bodies.has(key)) this.stage.touch(this.mock, key, hand)
  }

  async nap() {
    this.mock.sleep()
    await this.pause(SECONDS_A_SPELL)
    this.mock.wake()
  }

  /** They have nothing real to drop. */
  dropItem() {}

  mine(roll) {
    const count = Math.floor(roll * SECONDS_A_SPELL)
    this.mock.mine(count)
    this.dug += count
    return this.pause(SECONDS_A_SPELL)
  }
}
