/** In pixels of the window. */
export interface Pixel {
  readonly x: number
  readonly y: number
}

export interface Gestures {
  drag(from: Pixel, to: Pixel): void
  /** `from` and `to` are midway between the fingers, which are now `spread` times as far apart. */
  pinch(from: Pixel, to: Pixel, spread: number): void
  tap(at: Pixel, isByMouse: boolean): void
  /** Undefined when the mouse has left. */
  hover(at: Pixel | undefined): void
}

/** No finger is quite still, so a tap may wander this far. */
const TAP_PIXELS = 8
const WHEEL_PIXELS_TO_DOUBLE = 100

export function gapBetween(a: Pixel, b: Pixel): number {
  return Math.hypot(a.x - b.x, a.y - b.y)
}

/** Tells taps, drags and pinches apart. */
export function listenForGestures(map: SVGSVGElement, gestures: Gestures): void {
  const held = new Map<number, Pixel>()
  // A pinch lasts until the last finger lifts, since two never lift together.
  let gesture: 'tap' | 'drag' | 'pinch' = 'tap'

  map.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return
    map.setPointerCapture(event.pointerId)
    held.set(event.pointerId, pixelOf(event))
    gesture = held.size > 1 ? 'pinch' : 'tap'
  })
  map.addEventListener('pointermove', (event) => {
    const from = held.get(event.pointerId)
    const to = pixelOf(event)
    if (!from && event.pointerType === 'mouse') gestures.hover(to)
    if (!from) return
    if (gesture === 'tap' && gapBetween(from, to) <= TAP_PIXELS) return
    if (gesture === 'tap') gesture = 'drag'
    const [, other] = [...held].find(([id]) => id !== event.pointerId) ?? []
    held.set(event.pointerId, to)
    if (gesture === 'drag') gestures.drag(from, to)
    else if (other) {
      const spread = Math.max(1, gapBetween(to, other)) / Math.max(1, gapBetween(from, other))
      gestures.pinch(midway(from, other), midway(to, other), spread)
    }
  })
  map.addEventListener('pointerup', (event) => {
    if (held.delete(event.pointerId) && gesture === 'tap') gestures.tap(pixelOf(event), event.pointerType === 'mouse')
  })
  map.addEventListener('pointercancel', ({ pointerId }) => held.delete(pointerId))
  map.addEventListener('pointerleave', () => gestures.hover(undefined))
  // Browsers report a pinch on a touchpad as the wheel with Ctrl held. The wheel alone still scrolls the page.
  map.addEventListener(
    'wheel',
    (event) => {
      if (!event.ctrlKey) return
      event.preventDefault()
      gestures.pinch(pixelOf(event), pixelOf(event), 2 ** (-event.deltaY / WHEEL_PIXELS_TO_DOUBLE))
    },
    { passive: false },
  )
}

function pixelOf({ clientX, clientY }: MouseEvent): Pixel {
  return { x: clientX, y: clientY }
}

function midway(a: Pixel, b: Pixel): Pixel {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 }
}
