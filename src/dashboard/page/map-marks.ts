// The map is drawn in tiles, with each tile's middle on a whole number.
import type { DepthsEvents, Mark, MarkKind } from '../wire.js'
import { html, svg } from './dom.js'
import { describe } from './map-caption.js'

const DISC = 'M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0'
const CHEST = 'M-4-3h8v2.2h-8zM-4 0h8v3.4h-8z'
/** Each kind has a shape of its own, in tenths of a tile, so that colour is not all that tells them apart. */
const GLYPHS: Readonly<Record<MarkKind, readonly [name: string, path: string]>> = {
  player: ['Player', DISC],
  dread: ['Dread', 'M-4-4.6h8v6h-1.2v3.2h-1.2v-2h-1v2h-1.2v-2h-1v2h-1.2v-3.2h-1.2zM-2.8-2.4h2v2h-2zM.8-2.4h2v2h-2z'],
  monster: ['Monster', 'M0-4.6L4.6 0 0 4.6-4.6 0z'],
  keeper: ['Has a key', 'M0-5.4L1.9-1.9 5.4 0 1.9 1.9 0 5.4-1.9 1.9-5.4 0-1.9-1.9z'],
  lock: ['Lock', 'M-3.6-1h1v-1.4a2.6 2.6 0 0 1 5.2 0v1.4h1v5h-7.2zM-1.3-1h2.6v-1.4a1.3 1.3 0 0 0-2.6 0z'],
  chest: ['Chest', CHEST],
  opened: ['Opened', 'M-4-1h1.4v3h5.2v-3h1.4v4.4h-8z'],
  remains: ['Remains', 'M-1-4h2v2h2v2h-2v4h-2v-4h-2v-2h2z'],
  trap: ['Trap', 'M-4 3l1.4-5 1.3 4 1.3-5 1.3 5 1.3-4 1.4 5z'],
  temple: ['Hub', 'M0-4.6l4.4 3.4h-1.2v5h-2v-3.4h-2.4v3.4h-2v-5h-1.2z'],
  down: ['Ladder down', 'M-3.6-2.8h7.2L0 3.6z'],
  up: ['Ladder up', 'M-3.6 2.8h7.2L0-3.6z'],
  chute: ['Chute', 'M-3.4 0a3.4 3.4 0 1 0 6.8 0a3.4 3.4 0 1 0-6.8 0M-2 0a2 2 0 1 0 4 0a2 2 0 1 0-4 0'],
  vault: ['Vault door', 'M-3.6 4.4v-5a3.6 3.6 0 0 1 7.2 0v5zM-.8-1h1.6v3h-1.6z'],
}
/** Doors are drawn with the walls, and are no mark. */
const DOOR = ['Door', 'M-1-4.5h2v9h-2z'] as const

export function legend(): Element[] {
  return Object.entries({ ...GLYPHS, door: DOOR }).map(([kind, [name, d]]) =>
    html('li', {}, svg(`svg.glyph.${kind}`, { viewBox: '-6 -6 12 12', 'aria-hidden': true }, svg('path', { d })), name),
  )
}

/** Only those in view are stops for the Tab key, since the maze has no end. */
export function drawMark(mark: Mark, { isPicked, isInView }: { isPicked: boolean; isInView: boolean }): Element {
  const { id, kind, x, y } = mark
  return svg(
    `g.mark.glyph.${kind}${isPicked ? '.picked' : ''}`,
    {
      'data-key': id,
      transform: `translate(${x} ${y}) scale(0.1)`,
      tabindex: isInView ? 0 : -1,
      role: 'img',
      'aria-label': describe(mark),
    },
    svg('title', {}, describe(mark)),
    svg('circle.target', { r: 8 }),
    (kind === 'player' || kind === 'dread') && svg('circle.halo', { r: 13 }),
    svg('path', { d: GLYPHS[kind][1] }),
  )
}

/** Drawn last, so that nothing covers them. The names of players who stand together go above and below them. */
export function drawNames(marks: readonly Mark[]): Element[] {
  const players = marks.filter(({ kind }) => kind === 'player').sort((a, b) => a.y - b.y)
  return players.map(({ x, y, label }, index) => {
    const isNear = (other: Mark): boolean => Math.abs(other.x - x) <= 3 && Math.abs(other.y - y) <= 1
    const crowd = players.slice(0, index).filter(isNear).length
    const place = crowd === 1 ? { y: 7, dy: '0.9em' } : { y: -8, dy: `${-1.1 * Math.max(0, crowd - 1)}em` }
    return svg('text.name', { transform: `translate(${x} ${y}) scale(0.1)`, ...place }, label)
  })
}

export function drawPlan({ area, right, down, rooms }: DepthsEvents['plan']): Element[] {
  const edges = (rows: readonly string[], letter: string, draw: (x: number, y: number) => string): string =>
    rows
      .flatMap((row, y) =>
        [...row.matchAll(new RegExp(letter, 'g'))].map(({ index }) => draw(area.x + index, area.y + y)),
      )
      .join('')
  const both = (letter: string, length: number): string =>
    edges(right, letter, (x, y) => `M${x + 0.5} ${y - length / 2}v${length}`) +
    edges(down, letter, (x, y) => `M${x - length / 2} ${y + 0.5}h${length}`)
  return [
    ...rooms.map(({ x, y, width, height }) => svg('rect.room', { x: x - 0.5, y: y - 0.5, width, height })),
    svg('path.walls', { d: both('w', 1) }),
    svg('path.doors', { d: both('d', 0.7) }),
  ]
}
