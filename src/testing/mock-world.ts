import { cellKey, cellOf, OVERWORLD, type Cell, type Place, type Point } from '../core/space.js'
import type { SeenBlock, Terrain } from '../haunting/terrain.js'
import { blockLike, blockNamed, type MockBlock } from './mock-blocks.js'

/** The height of the feet of someone on the floor. Everything below it is stone. */
export const FLOOR_Y = 64

/** The least that a survey promises: the chunk of the place, and those that touch it. */
export const SURVEY_CHUNKS = 1

/** The blocks of every dimension: a flat floor without end, and whatever has been set. */
export class MockWorld {
  private readonly dimensions = new Map<string, Map<string, MockBlock>>()
  private readonly mirrored = new Map<string, ReadonlyMap<string, string>>()

  /** Makes a dimension a void that holds whatever is in `built`, by `cellKey`. Its surveys are never out of date. */
  mirror(dimension: string, built: ReadonlyMap<string, string>): void {
    this.mirrored.set(dimension, built)
  }

  blockAt(cell: Cell, dimension = OVERWORLD): MockBlock {
    return this.blockIn(this.blocksOf(dimension), cellOf(cell), dimension)
  }

  setBlock(cell: Cell, block: MockBlock, dimension = OVERWORLD): void {
    this.fill(cell, cell, block, dimension)
  }

  /** Sets a box, both corners included. */
  fill(from: Cell, to: Cell, block: MockBlock, dimension = OVERWORLD): void {
    blockNamed(block)
    const blocks = this.blocksOf(dimension)
    const [a, b] = [cellOf(from), cellOf(to)]
    for (let x = Math.min(a.x, b.x); x <= Math.max(a.x, b.x); x++) {
      for (let y = Math.min(a.y, b.y); y <= Math.max(a.y, b.y); y++) {
        for (let z = Math.min(a.z, b.z); z <= Math.max(a.z, b.z); z++) blocks.set(cellKey({ x, y, z }), block)
      }
    }
  }

  isAsSeen(blocks: readonly SeenBlock[], dimension: string): boolean {
    return blocks.every(({ cell, name }) => this.blockAt(cell, dimension) === name)
  }

  /** The blocks round a place as they are now. Later changes do not show in it. */
  snapshot({ dimension, position }: Place): Terrain {
    const blocks = new Map(this.blocksOf(dimension))
    return {
      blockAt: (cell) =>
        chunksApart(cell, position) <= SURVEY_CHUNKS ? blockNamed(this.blockIn(blocks, cell, dimension)) : undefined,
    }
  }

  private blocksOf(dimension: string): Map<string, MockBlock> {
    const blocks = this.dimensions.get(dimension) ?? new Map<string, MockBlock>()
    this.dimensions.set(dimension, blocks)
    return blocks
  }

  private blockIn(blocks: ReadonlyMap<string, MockBlock>, cell: Cell, dimension: string): MockBlock {
    const [key, built] = [cellKey(cell), this.mirrored.get(dimension)]
    if (built) return blocks.get(key) ?? blockLike(built.get(key) ?? 'air')
    return blocks.get(key) ?? (cell.y < FLOOR_Y ? 'stone' : 'air')
  }
}

export function chunksApart(a: Point, b: Point): number {
  const apart = (axis: 'x' | 'z'): number => Math.abs(Math.floor(a[axis] / 16) - Math.floor(b[axis] / 16))
  return Math.max(apart('x'), apart('z'))
}
