import type { Pixel } from './map-gestures.js'

/** The plugin sends at least 32 tiles on each side of the middle. */
const WIDEST = 56
const NARROWEST = 8
const PIXELS_A_TILE = 17

interface Tile {
  readonly x: number
  readonly y: number
}

/** Which part of a level the map shows. */
export class MapCamera {
  x = 0
  y = 0
  /** The tiles across the map's longer side. */
  private span: number | undefined
  private width = 0
  private height = 0

  constructor(
    private readonly map: SVGSVGElement,
    onResize: () => void,
  ) {
    new ResizeObserver(() => {
      this.aim()
      onResize()
    }).observe(map)
  }

  lookAt({ x, y }: Tile): void {
    this.x = x
    this.y = y
    this.aim()
  }

  /** Moves only once the tile has strayed from the middle, since each step would otherwise jolt the whole map. */
  keepInView(tile: Tile): void {
    const slack = Math.min(3, this.width / 4, this.height / 4)
    if (Math.hypot(tile.x - this.x, tile.y - this.y) > slack) this.lookAt(tile)
  }

  zoom(times: number): void {
    this.span = this.tilesAcross() / times
    this.aim()
  }

  /** Brings the ground that is under one pixel to another, and zooms round it. */
  slide(from: Pixel, to: Pixel, times = 1): void {
    const held = this.tileAt(from)
    this.zoom(times)
    const under = this.tileAt(to)
    this.lookAt({ x: this.x + held.x - under.x, y: this.y + held.y - under.y })
  }

  shows({ x, y }: Tile): boolean {
    return Math.abs(x - this.x) <= this.width / 2 && Math.abs(y - this.y) <= this.height / 2
  }

  tileAt({ x, y }: Pixel): Tile {
    const { left, top, width, height } = this.map.getBoundingClientRect()
    const scale = this.tilesAPixel()
    return { x: this.x + (x - left - width / 2) * scale, y: this.y + (y - top - height / 2) * scale }
  }

  tilesAPixel(): number {
    return this.tilesAcross() / this.longerSide()
  }

  private longerSide(): number {
    return Math.max(1, this.map.clientWidth, this.map.clientHeight)
  }

  private tilesAcross(): number {
    return Math.min(WIDEST, Math.max(NARROWEST, this.span ?? this.longerSide() / PIXELS_A_TILE))
  }

  private aim(): void {
    const { map } = this
    const scale = this.tilesAPixel()
    const width = (this.width = map.clientWidth * scale)
    const height = (this.height = map.clientHeight * scale)
    map.setAttribute('viewBox', `${this.x - width / 2} ${this.y - height / 2} ${width} ${height}`)
    map.style.setProperty('--pixel', `${scale}px`)
  }
}
