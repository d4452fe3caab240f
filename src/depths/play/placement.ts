import type { MazeSpot } from '../rules/index.js'
import type { Log } from '../../core/log.js'
import { BorderWatch, holdsSquare, WIDEST_BORDER } from '../../travel/border.js'
import type { DungeonStage, WorldBorder } from '../../ports/dungeon-stage.js'
import { PATCH_TILES, patchOf } from './building/patches.js'
import { boxAt, EDGE, TILE_BLOCKS } from './layout.js'
import { ShiftedStage, type Origin } from './shifted-stage.js'

const PATCH_BLOCKS = PATCH_TILES * TILE_BLOCKS
/** The hubs stay at 0, 0 if the border leaves this much on each side of them, or as much as it could anywhere. */
const ROOM_BLOCKS = 1024

/** `moved` is for when the whole maze stands somewhere new, and `narrowed` for when it has lost some of its edge. */
export type PlacementChange = 'moved' | 'narrowed'

/** Where the hubs stand. It depends on the border alone, so each run of the plugin finds the same place. */
export function originWithin({ x, z, width }: WorldBorder): Origin {
  const room = width / 2 - Math.max(Math.abs(x), Math.abs(z))
  if (room >= Math.min(ROOM_BLOCKS, width / 2 - PATCH_BLOCKS / 2)) return { x: 0, z: 0 }
  const onPatchGrid = (blocks: number): number => PATCH_BLOCKS * Math.round(blocks / PATCH_BLOCKS)
  return { x: onPatchGrid(x), z: onPatchGrid(z) }
}

/** Keeps the Depths inside the world border. The maze has no end, so it is walled off at the last patch that fits. */
export class Placement {
  readonly stage: ShiftedStage
  readonly watch: BorderWatch
  private border = WIDEST_BORDER

  constructor(stage: DungeonStage, log: Log, onChange: (change: PlacementChange) => void) {
    this.stage = new ShiftedStage(stage)
    this.watch = new BorderWatch(stage, log, (border) => {
      const { x, z, width } = this.border
      this.border = border
      if (this.stage.shiftTo(originWithin(border))) onChange('moved')
      else if (!holdsSquare(border, { x: x - width / 2, z: z - width / 2 }, width)) onChange('narrowed')
    })
  }

  /** For someone who is found inside. Building waits for it, since this run may not know the border yet. */
  refreshBeforeBuilding(): void {
    this.stage.ready = this.watch.refresh()
  }

  /** Whether the whole patch that a spot is in lies inside the border. */
  readonly holds = (spot: MazeSpot): boolean => {
    const corner = this.stage.toWorld(boxAt(patchOf(spot), 'air', [-EDGE, 0, -EDGE]).from)
    return !this.watch.isTooSmall && holdsSquare(this.border, corner, PATCH_BLOCKS + 1)
  }
}
