// The way into the lair: where it is in the maze, and how a player on that level is led to it.
import { Cadence } from '../../../core/cadence.js'
import { DIRECTIONS } from '../../../grid/grid.js'
import { walksFrom } from '../../../grid/walks.js'
import type { Translate } from '../../../messages/translate.js'
import { ACTIONS_A_DUNGEON, type Body, type ChatLine, type Puff } from '../../../ports/dungeon-stage.js'
import { hazardAt, HUB, mazeOf, tilesApart, type Maze, type MazeSpot } from '../../rules/index.js'
import type { Depths } from '../depths.js'
import { pointAt } from '../layout.js'
import { showTrail } from '../showing/trail.js'
import type { DepthsVisit } from '../visit.js'
import { bearing } from '../words/names.js'

export const LAIR_LEVEL = 50
/** The code of the button that goes in. The maze's own verbs count up from 0. */
export const GO_IN = ACTIONS_A_DUNGEON - 2
export const MOUTH_KEY = 'lair mouth'
/** From the hub. The narrowest world border still holds the furthest. */
const STEPS = { min: 14, max: 24 }
/** In tiles. */
const SHOWN_WITHIN = 6
const FLAMES: Puff = { particle: 'soul_fire_flame', count: 12, spread: 0.2 }
/** The bearing takes turns with the rest of the action bar. */
const BEARING_MS = 6000

/** The nearest dead end that is a fair walk from the hub, or failing that any plain tile. It follows from the seed. */
export function mouthOf(maze: Maze): MazeSpot {
  const level = LAIR_LEVEL
  const plain = [...walksFrom(HUB, STEPS.max, (tile, direction) => maze.edge(level, tile, direction) !== 'wall')]
    .filter(({ steps }) => steps.length >= STEPS.min)
    .map(({ end }) => ({ level, ...end }))
    .filter((spot) => !maze.connectorAt(spot) && !maze.vaultDoorAt(spot) && !hazardAt(maze, spot))
  const isDeadEnd = (spot: MazeSpot): boolean =>
    DIRECTIONS.filter((way) => maze.edge(level, spot, way) !== 'wall').length === 1
  return plain.find(isDeadEnd) ?? plain[0] ?? { level, x: STEPS.min, y: 0 }
}

function promptToGoIn(t: Translate): ChatLine {
  return { text: t('lair.prompt'), buttons: [{ label: t('lair.button.enter'), code: GO_IN, argument: 0 }] }
}

export class Mouth {
  private found: MazeSpot | undefined
  private isShown = false
  private readonly told = new WeakSet<DepthsVisit>()
  private readonly prompted = new WeakSet<DepthsVisit>()
  private readonly bearings = new Cadence()

  constructor(
    private readonly depths: Depths,
    private readonly sharedWords: Translate,
  ) {}

  get spot(): MazeSpot {
    return (this.found ??= mouthOf(mazeOf(this.depths.simulation.world)))
  }

  isAt({ player, isInTransit }: DepthsVisit): boolean {
    return !isInTransit && player.level === LAIR_LEVEL && tilesApart(player, this.spot) <= 1
  }

  /** For someone who has just beaten it, and should not be asked straight back in. */
  leaveAlone(visit: DepthsVisit): void {
    this.told.add(visit)
    this.prompted.add(visit)
  }

  promptAgain(visit: DepthsVisit): void {
    this.prompted.delete(visit)
  }

  /** Called once a second, with everyone on its level. */
  refresh(visits: readonly DepthsVisit[], nowMs: number): void {
    const isBearingDue = this.bearings.isDue(nowMs, BEARING_MS)
    for (const visit of visits) if (!visit.isInTransit) this.lead(visit, isBearingDue)
    this.show(visits.some(({ player }) => tilesApart(player, this.spot) <= SHOWN_WITHIN))
  }

  private lead(visit: DepthsVisit, isBearingDue: boolean): void {
    const { placement, simulation } = this.depths
    const { t, player } = visit
    const way = { bearing: bearing(t, player, this.spot) }
    if (this.isAt(visit)) {
      if (!this.prompted.has(visit)) visit.hear({ lines: [promptToGoIn(t)] })
      this.prompted.add(visit)
    } else {
      this.prompted.delete(visit)
      if (!this.told.has(visit)) visit.hear({ lines: [{ text: t('lair.near', way) }] })
      if (simulation.nowMs() < player.combatUntilMs) return
      if (isBearingDue) visit.hear({ flash: t('lair.hud.way', way) })
      showTrail(placement.stage, simulation.world, player, this.spot, FLAMES)
    }
    this.told.add(visit)
  }

  private show(isWanted: boolean): void {
    const { stage } = this.depths.placement
    if (isWanted === this.isShown) return
    this.isShown = isWanted
    const bodies: Record<string, Body> = {
      // It is lower than a player's eyes, or it would take the blows of someone who fights on its tile.
      [MOUTH_KEY]: { look: { kind: 'spot' }, at: pointAt(this.spot), hitbox: { width: 1.8, height: 1 } },
      'lair jaws': {
        look: { kind: 'item', item: 'sculk_shrieker' },
        at: pointAt(this.spot, [0, 0.3, 0]),
        scale: 1.7,
        glows: true,
      },
      'lair sign': {
        look: { kind: 'label', text: this.sharedWords('lair.sign.mouth') },
        at: pointAt(this.spot, [0, 1.9, 0]),
      },
    }
    for (const [key, body] of Object.entries(bodies)) {
      if (isWanted) stage.show(key, body)
      else stage.remove(key)
    }
  }
}
