// What the rest of the Depths has to know of the blocks.
import type { Box } from '../../../ports/dungeon-stage.js'
import { boxOn, TOP, type TileEdge } from '../layout.js'

export { ALTAR, LADDER_POST, VAULT_PLATES } from './pieces/fixtures.js'

/** What fills a door's frame. */
export function doorBars(edge: TileEdge, isLocked: boolean): Box {
  const bars = edge.side === 'right' ? 'iron_bars[north=true,south=true]' : 'iron_bars[east=true,west=true]'
  return boxOn(edge, isLocked ? bars : 'air', [-1, 1], [0, TOP - 1])
}
