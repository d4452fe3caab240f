// The mock players' trips into the Depths: to shop, to a guardian, to the lair, and after a friend.
import { cellOf, shifted } from '../../dist/core/space.js'
import { shortcutKey } from '../../dist/depths/play/buttons.js'
import { Hall } from '../../dist/depths/play/lair/hall-blocks.js'
import { GO_IN, LAIR_LEVEL, mouthOf } from '../../dist/depths/play/lair/mouth.js'
import { pointAt } from '../../dist/depths/play/layout.js'
import { hallOf, HUB, isInHub } from '../../dist/depths/rules/index.js'
import { FIRES } from '../../dist/haunting/rules/lair/hall.js'
import { carefully, stepped } from '../../test/haunting/rules/lair/tactics.ts'
import { Delve } from '../delving.js'

const HALL = new Hall(pointAt({ level: LAIR_LEVEL, ...HUB }))
/** The lair counts no more than this for a turn, and the mock has one turn a second. */
const LAIR_TURN_SECONDS = 0.5
/** For the walk to a guardian or the lair, and the fight. */
const QUEST_SECONDS = 300
const ESCORT_SECONDS = 90

/** An ordinary trip, which ends with a look at what the altar sells. Someone who was dragged waits for their friend. */
export class Outing extends Delve {
  async act() {
    const { player, body } = this
    player.readChat()
    player.level = this.spot.level
    if (player.isAwaitingFriend) this.endSecond = 0
    await (player.isAwaitingFriend && !this.foe() ? body.pause(1) : super.act())
  }

  async leave() {
    const { player, body } = this
    await this.press('altar')
    const offers = player.readChat().filter(({ text }) => /^(For sale|Might|Grit)/.test(text))
    const offer = player.anyOf(player.anyOf(offers)?.buttons ?? [])
    if (offer && player.chance(0.5)) body.click(offer, 'depths')
    await super.leave()
  }
}

/** They fight their level's guardian, try the shortcut that it opens, and are ordinary players from then on. */
export class Challenge extends Outing {
  #hasTriedShortcut = false

  constructor(player) {
    super(player)
    if (this.spot.level === player.role.level) this.endSecond = this.body.second + QUEST_SECONDS
  }

  async runErrand(spot) {
    const { level } = this.player.role
    if (spot.level < level) return super.runErrand(spot)
    if (spot.level === level && this.#hasTriedShortcut) return this.#seekGuardian()
    if (!isInHub(spot)) return this.stepToHub()
    this.#hasTriedShortcut = true
    if (spot.level > level) this.endSecond = 0
    await this.press('climb', shortcutKey(spot.level > level ? 1 : level + 1))
  }

  /** An empty hall may mean that they have won, which the altar will tell. */
  async #seekGuardian() {
    if (await this.stepTo(hallOf(this.maze, this.spot.level))) return
    await this.body.pause(5)
    if (!this.foe()) this.#hasTriedShortcut = false
  }
}

/** One fight in the lair, by the tactics of its tests. */
export class LairVisit extends Outing {
  constructor(player) {
    super(player)
    this.mouth = mouthOf(this.maze)
    if (this.spot.level === LAIR_LEVEL) this.endSecond = this.body.second + QUEST_SECONDS
  }

  act() {
    return HALL.holds(this.body.position) ? this.#fight() : super.act()
  }

  async runErrand(spot) {
    if (spot.level !== LAIR_LEVEL) return super.runErrand(spot)
    if (await this.stepTo(this.mouth)) return
    this.body.click({ code: GO_IN, argument: 0 }, 'depths')
    await this.body.pause(2)
  }

  async #fight() {
    const { player, body } = this
    const { mock, stage, game } = body
    this.endSecond = 0
    player.readChat()
    const figure = game.server.figures.find(({ position }) => HALL.holds(position))
    const isLit = (fire) => stage.blockAt(cellOf(HALL.toWorld(shifted(fire, 0, 1, 0)))).includes('lit=true')
    const at = HALL.fromWorld(body.position)
    const plan = carefully({
      phase: /^Dread: The (\w+)/.exec(body.bar)?.[1],
      fires: FIRES.map((fire) => ({ at: fire, isLit: isLit(fire) })),
      dreadAt: HALL.fromWorld(figure?.position ?? body.position),
      at,
    })
    mock.isSneaking = plan.gait === 'sneak'
    mock.teleport({ position: HALL.toWorld(stepped(at, plan, LAIR_TURN_SECONDS)) })
    if (plan.watches && figure) mock.face(figure.position)
    await body.pause(1)
    mock.isSneaking = false
  }
}

/** A rescuer lands beside their friend, and both walk to the hub. The plugin takes them home from there. */
export class Escort extends Delve {
  constructor(player) {
    super(player)
    this.endSecond = this.body.second + ESCORT_SECONDS
  }

  runErrand(spot) {
    return isInHub(spot) ? this.body.pause(1) : this.stepToHub()
  }
}
