import { cellKey, type Cell } from '../core/space.js'
import type { Box } from '../ports/dungeon-stage.js'

const SIDE = 16
const NEVER_SET = 0

interface Section {
  readonly corner: Cell
  readonly ids: Uint16Array
}

/** What has been built in the dungeon dimension, by `cellKey`. It is packed in cubes, since a maze has millions. */
export class BuiltBlocks {
  private readonly sections = new Map<string, Section>()
  /** By id. */
  private readonly names: (string | undefined)[] = [undefined]
  private latest: Section | undefined

  get size(): number {
    return [...this].length
  }

  /** Undefined where nothing has been set, not even air. */
  at(cell: Cell): string | undefined {
    return this.names[this.sections.get(cellKey(cornerOf(cell)))?.ids[indexOf(cell.x, cell.y, cell.z)] ?? NEVER_SET]
  }

  get(key: string): string | undefined {
    return this.at(cellIn(key))
  }

  set(key: string, block: string): void {
    this.fill({ from: cellIn(key), to: cellIn(key), block })
  }

  fill({ from, to, block, replacing }: Box): void {
    const id = this.names.includes(block) ? this.names.indexOf(block) : this.names.push(block) - 1
    const withState = `${replacing}[`
    const isReplaced = replacing
      ? this.names.map((name = 'air') => name === replacing || name.startsWith(withState))
      : []
    const low = { x: Math.min(from.x, to.x), y: Math.min(from.y, to.y), z: Math.min(from.z, to.z) }
    const high = { x: Math.max(from.x, to.x), y: Math.max(from.y, to.y), z: Math.max(from.z, to.z) }
    for (let x = low.x; x <= high.x; x++) {
      for (let z = low.z; z <= high.z; z++) {
        for (let y = low.y; y <= high.y;) {
          const { corner, ids } = this.sectionAt({ x, y, z })
          const top = Math.min(high.y, corner.y + SIDE - 1)
          const start = indexOf(x, y, z)
          const end = indexOf(x, top, z) + 1
          if (replacing === undefined) ids.fill(id, start, end)
          else for (let at = start; at < end; at++) if (isReplaced[ids[at] ?? NEVER_SET]) ids[at] = id
          y = top + 1
        }
      }
    }
  }

  *[Symbol.iterator](): Generator<[string, string]> {
    for (const { corner, ids } of this.sections.values()) {
      for (const [index, id] of ids.entries()) {
        const name = this.names[id]
        const x = Math.floor(index / SIDE ** 2)
        const z = Math.floor(index / SIDE) % SIDE
        const y = index % SIDE
        if (name) yield [cellKey({ x: corner.x + x, y: corner.y + y, z: corner.z + z }), name]
      }
    }
  }

  private sectionAt(cell: Cell): Section {
    const corner = cornerOf(cell)
    const { latest } = this
    if (latest?.corner.x === corner.x && latest.corner.y === corner.y && latest.corner.z === corner.z) return latest
    this.latest = this.sections.get(cellKey(corner)) ?? { corner, ids: new Uint16Array(SIDE ** 3) }
    this.sections.set(cellKey(corner), this.latest)
    return this.latest
  }
}

function cornerOf({ x, y, z }: Cell): Cell {
  return { x: x & -SIDE, y: y & -SIDE, z: z & -SIDE }
}

function indexOf(x: number, y: number, z: number): number {
  return ((x & (SIDE - 1)) * SIDE + (z & (SIDE - 1))) * SIDE + (y & (SIDE - 1))
}

function cellIn(key: string): Cell {
  const [x = 0, y = 0, z = 0] = key.split(',').map(Number)
  return { x, y, z }
}
