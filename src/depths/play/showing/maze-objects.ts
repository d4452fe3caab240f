// The bodies that stand for the altar, containers, ladders, chutes, traps and locks round one player.
import type { Point } from '../../../core/space.js'
import type { Tile } from '../../../grid/grid.js'
import { HUB, spotKey, type ContainerView, type PlayerView, type MazeSpot, type Trap } from '../../rules/index.js'
import type { Translate } from '../../../messages/translate.js'
import type { Body, Puff } from '../../../ports/dungeon-stage.js'
import { ALTAR, LADDER_POST } from '../building/furnishings.js'
import { pointAt, pointOn, type Offset } from '../layout.js'
import { containerName, upOrDown } from '../words/names.js'
import { PUFFS } from './cues.js'

/** What a click on a body is aimed at. Those that the rules find by the player's tile have the id 0. */
export interface Target {
  readonly kind: 'monster' | 'lock' | 'ladder' | 'chute' | 'container' | 'altar' | 'vaultDoor'
  readonly id: number
}

export interface MazeObject {
  readonly key: string
  readonly spot: MazeSpot
  readonly target?: Target
  /** The part that is clicked, which has the object's own key. */
  readonly body?: Body
  /** The parts that are only seen. */
  readonly decorations: Readonly<Record<string, Body>>
  /** Everyone sees bodies. So while a player who has not found it is near, those who have see these particles instead. */
  readonly secret?: { readonly puff: Puff; readonly at: Point }
  /** Particles for this player alone, as well as the decorations. */
  readonly aura?: MazeObject['secret']
}

/** Each kind has its own corner of the tile. */
export const CONTAINER_LOOKS: Readonly<Record<ContainerView['kind'], { item: string; east: number; south: number }>> = {
  chest: { item: 'chest', east: -1, south: -1 },
  corpse: { item: 'ender_chest', east: -1, south: 1 },
  bones: { item: 'skeleton_skull', east: 1, south: 1 },
  pile: { item: 'barrel', east: 0, south: 1 },
}
export const TRAP_LOOKS: Readonly<Record<Trap['kind'], string>> = {
  spikes: 'pointed_dripstone',
  snare: 'cobweb',
  gas: 'spore_blossom',
  hex: 'wither_rose',
}
export const PADLOCK = 'ominous_trial_key'
export const PIT = 'black_concrete'
const PIT_WIDTH = 2.2

export const label = (text: string, at: Point): Body => ({ look: { kind: 'label', text }, at })
export const item = (id: string, at: Point): Body => ({ look: { kind: 'item', item: id }, at })
export const hitbox = (at: Point, width: number, height: number): Body => ({
  look: { kind: 'spot' },
  at,
  hitbox: { width, height },
})

/** `spellsOut` gives plain chests a sign too, which is all that a Bedrock player sees of them. */
export function fixturesIn(t: Translate, view: PlayerView, spellsOut: boolean): MazeObject[] {
  const on = ({ x, y }: Tile): MazeSpot => ({ level: view.level, x, y })
  return [
    altar(t, on(HUB)),
    ...view.containers.map((container) => containerObject(t, on(container), container, spellsOut)),
    ...view.ladders.map((end) => ladder(t, on(end), end.toLevel)),
    ...view.chutes.map((end) => chute(t, on(end), end.toLevel)),
    ...view.traps.flatMap(({ id, kind, ...tile }) => (kind === 'explosion' ? [] : trap(t, on(tile), id, kind))),
    ...view.doors.flatMap(({ lock, side, ...tile }): MazeObject[] => {
      if (!lock) return []
      const edge = { ...on(tile), side }
      const padlock = { ...item(PADLOCK, pointOn(edge, 1.5)), scale: 1.5, glows: true, yaw: side === 'right' ? 90 : 0 }
      const body = hitbox(pointOn(edge), 1.6, 3)
      return [
        { key: `lock ${lock.id}`, spot: edge, target: { kind: 'lock', id: lock.id }, body, decorations: { padlock } },
      ]
    }),
  ]
}

function altar(t: Translate, spot: MazeSpot): MazeObject {
  const sign = label(t('depths.sign.temple'), pointAt(spot, [ALTAR[0], 2.1, ALTAR[2]]))
  const body = hitbox(pointAt(spot, ALTAR), 1.2, 1.8)
  return { key: `altar ${spot.level}`, spot, target: { kind: 'altar', id: 0 }, body, decorations: { sign } }
}

function containerObject(t: Translate, spot: MazeSpot, container: ContainerView, spellsOut: boolean): MazeObject {
  const { id, kind, lock, items } = container
  const look = CONTAINER_LOOKS[kind]
  const at = (up: number): Point => pointAt(spot, [look.east, up, look.south] satisfies Offset)
  const isPlain = kind === 'chest' && !lock && items?.length !== 0
  return {
    key: `container ${id}`,
    spot,
    target: { kind: 'container', id },
    body: hitbox(at(0), 1.1, 1.05),
    decorations: {
      look: item(look.item, at(0.5)),
      ...((spellsOut || !isPlain) && { sign: label(containerName(t, container), at(1.2)) }),
      ...(lock && { padlock: { ...item(PADLOCK, at(2)), glows: true } }),
    },
    ...(kind === 'corpse' && { secret: { puff: PUFFS.corpse, at: at(0.6) } }),
  }
}

function ladder(t: Translate, spot: MazeSpot, toLevel: number): MazeObject {
  const text = t(`depths.sign.ladder.${upOrDown(spot.level, toLevel)}`, { level: toLevel })
  const sign = label(text, pointAt(spot, [0, 2.6, 0]))
  const body = hitbox(pointAt(spot, LADDER_POST), 1.6, 3)
  return { key: `ladder ${spotKey(spot)}`, spot, target: { kind: 'ladder', id: 0 }, body, decorations: { sign } }
}

/** The pit is a black cube, sunk until only its top shows. */
function chute(t: Translate, spot: MazeSpot, toLevel: number): MazeObject {
  const pit = { ...item(PIT, pointAt(spot, [0, 0.03 - PIT_WIDTH / 2, 0])), scale: PIT_WIDTH }
  return {
    key: `chute ${spotKey(spot)}`,
    spot,
    target: { kind: 'chute', id: 0 },
    body: hitbox(pointAt(spot), PIT_WIDTH, 0.1),
    decorations: { pit, sign: label(t('depths.sign.chute', { level: toLevel }), pointAt(spot, [0, 1, 0])) },
    secret: { puff: PUFFS.chute, at: pointAt(spot, [0, 0.3, 0]) },
  }
}

function trap(t: Translate, spot: MazeSpot, id: number, kind: Trap['kind']): MazeObject {
  const at = (up: number): Point => pointAt(spot, [0, up, 0])
  const sign = label(t('depths.sign.trap', { hazard: t(`depths.hazard.${kind}`) }), at(1.2))
  const decorations = { look: item(TRAP_LOOKS[kind], at(0.5)), sign }
  return { key: `trap ${id}`, spot, decorations, secret: { puff: PUFFS.trap, at: at(0.3) } }
}
