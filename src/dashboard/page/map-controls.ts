import type { Mark } from '../wire.js'
import { byId } from './dom.js'
import type { MapCamera } from './map-camera.js'
import { gapBetween, listenForGestures, type Pixel } from './map-gestures.js'

const HUB = { x: 0, y: 0 }
const ZOOM = 1.3
const ZOOM_KEYS: Readonly<Record<string, number>> = { '+': ZOOM, '=': ZOOM, '-': 1 / ZOOM }
/** In tiles. */
const PAN_KEYS: Readonly<Record<string, readonly [right: number, down: number]>> = {
  ArrowUp: [0, -3],
  ArrowRight: [3, 0],
  ArrowDown: [0, 3],
  ArrowLeft: [-3, 0],
}
/** From a mark's middle, at any zoom. A finger's makes a target of 44 pixels. */
const REACH_PIXELS = { finger: 22, mouse: 12 }
/** Marks this near to each other cover one another, so taps go through them in turn. */
const HEAP_TILES = 0.7

export interface ControlledMap {
  readonly camera: MapCamera
  marks(): readonly Mark[]
  isFollowing(): boolean
  /** The admin has moved the camera away from wherever the map had put it. */
  onPan(): void
  onChange(): void
}

/** The fingers, mouse, keys and buttons that move the map and pick its marks. Marks are held by id, since they move. */
export class MapControls {
  picked: string | undefined
  hovered: string | undefined

  constructor(private readonly map: ControlledMap) {
    const { camera } = map
    const element = byId('map', SVGSVGElement)
    listenForGestures(element, {
      drag: (from, to) => this.pan(() => camera.slide(from, to)),
      pinch: (from, to, spread) =>
        map.isFollowing() ? this.zoom(spread) : this.pan(() => camera.slide(from, to, spread)),
      tap: (at, isByMouse) => {
        const heap = this.heapAt(at, isByMouse ? 'mouse' : 'finger')
        this.pick(heap[(heap.findIndex(({ id }) => id === this.picked) + 1) % heap.length]?.id)
      },
      hover: (at) => {
        const heap = at ? this.heapAt(at, 'mouse') : []
        const id = (heap.find((mark) => mark.id === this.picked) ?? heap[0])?.id
        if (id === this.hovered) return
        this.hovered = id
        map.onChange()
      },
    })
    element.addEventListener('focusin', ({ target }) => {
      // A tap gives the focus to the topmost mark, which need not be the one that it has picked.
      if (target instanceof SVGGElement && target.matches(':focus-visible')) this.pick(target.dataset.key)
    })
    element.addEventListener('keydown', (event) => this.press(event))
    byId('zoom-in', HTMLElement).onclick = () => this.zoom(ZOOM)
    byId('zoom-out', HTMLElement).onclick = () => this.zoom(1 / ZOOM)
    byId('to-hub', HTMLElement).onclick = () => this.pan(() => camera.lookAt(HUB))
  }

  forgetMarks(): void {
    this.picked = this.hovered = undefined
  }

  private press(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return
    const { camera } = this.map
    const step = PAN_KEYS[event.key]
    const times = ZOOM_KEYS[event.key]
    if (step) this.pan(() => camera.lookAt({ x: camera.x + step[0], y: camera.y + step[1] }))
    else if (times) this.zoom(times)
    else if (event.key === 'Escape') {
      byId('zoom-in', HTMLElement).focus()
      this.pick(undefined)
    } else return
    event.preventDefault()
  }

  /** The mark that is nearest, if it is in reach, and those that lie with it. The topmost is first. */
  private heapAt(pixel: Pixel, pointer: keyof typeof REACH_PIXELS): Mark[] {
    const { camera } = this.map
    const tile = camera.tileAt(pixel)
    const reach = Math.max(0.5, REACH_PIXELS[pointer] * camera.tilesAPixel())
    const marks = this.map.marks().toReversed()
    const [nearest] = marks.toSorted((a, b) => gapBetween(a, tile) - gapBetween(b, tile))
    if (!nearest || Math.max(Math.abs(nearest.x - tile.x), Math.abs(nearest.y - tile.y)) > reach) return []
    return [nearest, ...marks.filter((mark) => mark !== nearest && gapBetween(mark, nearest) <= HEAP_TILES)]
  }

  private pick(id: string | undefined): void {
    this.picked = id
    this.hovered = undefined
    this.map.onChange()
  }

  private pan(move: () => void): void {
    move()
    this.map.onPan()
  }

  private zoom(times: number): void {
    this.map.camera.zoom(times)
    this.map.onChange()
  }
}
