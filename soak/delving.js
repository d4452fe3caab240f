// A player in the Depths. They know the maze by heart, and all else only from what they are shown.
import { distance } from '../dist/core/space.js'
import { isSameTile, stepFrom } from '../dist/grid/grid.js'
import { HUB, isInHub, spotKey, tilesApart } from '../dist/depths/rules/index.js'
import { STEPS_TO_HUB_DOOR } from '../dist/depths/rules/maze/vault-doors.js'
import { button, rewardKey } from '../dist/depths/play/buttons.js'
import { pointAt, TILE_BLOCKS } from '../dist/depths/play/layout.js'
import { walksFrom } from '../dist/grid/walks.js'
import { DEPTHS_TOP_Y, LEVEL_HEIGHT } from '../dist/ports/dimension.js'
import { REWARD } from './content.js'

/** They keep to so much ground that it is all explored early. New ground is kept, and would pass for a leak. */
const RANGE = { levels: 3, tiles: 20, steps: 24 }
/** The longest walk to a place that they have set out for. */
const MOST_STEPS = 120
const REACH_BLOCKS = 3.5
const DOOR_SECONDS = 12

function spotAt({ x, y, z }) {
  const level = Math.round((DEPTHS_TOP_Y + 1 - y) / LEVEL_HEIGHT)
  return { level, x: Math.floor(x / TILE_BLOCKS), y: Math.floor(z / TILE_BLOCKS) }
}

/** One trip: some errands, then back to the altar to bank, buy and go home. */
export class Delve {
  #tried = new Set()
  #errand
  #way
  #seeksVault

  constructor(player) {
    Object.assign(this, { player, body: player.body, maze: player.land.maze })
    this.#seeksVault = player.chance(0.3)
    this.endSecond = this.body.second + player.land.secondsBelow * (0.5 + player.dice.roll())
  }

  get spot() {
    return spotAt(this.body.position)
  }

  async act() {
    const { player, body, spot } = this
    const foe = this.foe()
    if (player.chance(0.03) && !isInHub(spot)) body.dropItem()
    if (body.bar === 'Dead') await this.press(player.chance(0.3) ? 'pay' : 'revive')
    // Not every time: a killed plugin's monsters never die.
    else if (foe && player.chance(0.85)) await this.#touch(foe, 'hit')
    else if (!player.isFinishing && body.second < this.endSecond) await this.runErrand(spot)
    else if (isInHub(spot)) await this.leave()
    else await this.stepToHub()
  }

  stepToHub() {
    const { spot } = this
    return this.body.walkTo(pointAt({ ...spot, ...stepFrom(spot, this.maze.stepToHub(spot)) }))
  }

  /** One step towards a tile of this level. Resolves to false if they are there already. */
  async stepTo(goal) {
    const { spot } = this
    if (isSameTile(spot, goal)) return false
    const next = this.#way?.findIndex((tile) => isSameTile(tile, spot)) + 1
    if (!next || !isSameTile(this.#way.at(-1), goal)) {
      const walks = [
        ...walksFrom(spot, MOST_STEPS, this.#passable(spot, { steps: MOST_STEPS / 2, tiles: MOST_STEPS / 2 })),
      ]
      const walk = walks.find(({ end }) => isSameTile(end, goal))
      if (!walk) throw new Error(`${this.body.name} finds no way from ${spotKey(spot)} to ${spotKey(goal)}`)
      this.#way = [spot, ...walk.steps]
      return this.stepTo(goal)
    }
    await this.body.walkTo(pointAt({ ...spot, ...this.#way[next] }))
    return true
  }

  foe() {
    const { body } = this
    return body.hitboxes().find(({ isMonster, at }) => isMonster && distance(at, body.position) < REACH_BLOCKS)
  }

  /** The vault has to be built first, and the door shuts on someone who walks off or fights meanwhile. */
  async #goThroughDoor() {
    const { player, body } = this
    const endSecond = body.second + DOOR_SECONDS
    await this.press('vault')
    while (player.whereabouts === 'depths' && body.second < endSecond && !this.foe()) await body.pause(1)
    this.#seeksVault = player.whereabouts !== 'vault'
  }

  async leave() {
    await this.press('bank')
    for (let times = 0; times < 2; times++) await this.press('claim', rewardKey(REWARD))
    await this.press('home')
  }

  async runErrand(spot) {
    if (!this.#errand || !isSameTile(this.#errand.at, spot) || this.#errand.level !== spot.level) {
      this.#errand = { level: spot.level, at: spot, ...this.#plan(spot) }
    }
    const errand = this.#errand
    if (errand.steps.length > 0) return this.body.walkTo(pointAt({ ...spot, ...(errand.at = errand.steps.shift()) }))
    this.#errand = undefined
    await (errand.deed?.() ?? this.body.pause(1))
  }

  /** The hub's vault door if they are after it, or the nearest thing to be clicked, or else a stroll. */
  #plan(from) {
    const { player, body, maze } = this
    const sights = body
      .hitboxes()
      .map((hitbox) => ({ ...hitbox, spot: spotAt(hitbox.at), place: Object.values(hitbox.at).join() }))
      .filter(({ isMonster, spot, place }) => !isMonster && spot.level === from.level && !this.#tried.has(place))
      .filter(({ spot }) => !isInHub(spot) && !maze.vaultDoorAt(spot))
      .filter(({ spot }) => (maze.connectorAt(spot)?.toLevel ?? 1) <= RANGE.levels)
    const door = this.#seeksVault && maze.vaultDoorsWithin({ ...from, ...HUB }, STEPS_TO_HUB_DOOR)[0]
    const strolls = []
    for (const { end, steps } of walksFrom(from, RANGE.steps, this.#passable(from))) {
      if (door && isSameTile(door, end)) return { steps: [...steps], deed: () => this.#goThroughDoor() }
      const sight = !door && sights.find(({ spot }) => isSameTile(spot, end))
      if (sight) {
        this.#tried.add(sight.place)
        return { steps: [...steps], deed: () => this.#touch(sight, 'use') }
      }
      if (steps.length <= 10) strolls.push(steps)
    }
    this.#seeksVault = false
    return { steps: [...(strolls[Math.floor(strolls.length * (1 - player.dice.roll() / 2)) - 1] ?? [])] }
  }

  /** By no door that may be locked, over no chute, and round the altar. */
  #passable(from, range = RANGE) {
    const { maze } = this
    const { level } = from
    const shortcuts = maze.doorsWithin(from, range.steps).filter(({ lockable }) => lockable)
    return (tile, direction) => {
      const edge = maze.edge(level, tile, direction)
      if (edge === 'wall') return false
      const next = stepFrom(tile, direction)
      const joins = (a, b) => [tile, next].every((end) => isSameTile(end, a) || isSameTile(end, b))
      if (edge === 'door' && shortcuts.some((door) => joins(door, stepFrom(door, door.side)))) return false
      if (joins(HUB, stepFrom(HUB, 'up')) || maze.connectorAt({ level, ...next })?.kind === 'chute') return false
      return tilesApart(next, HUB) <= Math.max(range.tiles, tilesApart(from, HUB))
    }
  }

  #touch(hitbox, hand) {
    this.body.touch(hitbox, hand)
    return this.body.pause(0.9)
  }

  press(verb, subject) {
    const { code, argument } = button('', verb, subject)
    if (this.player.whereabouts === 'depths') this.body.choose({ type: 'act', dungeon: 'depths', code, argument })
    return this.body.pause(0.9)
  }
}
