// How large each mob is shown, so that a player who stands at the next tile and looks ahead sees it whole, with its name.

interface Shape {
  /** In blocks, as the game has it. */
  readonly width: number
  readonly height: number
  readonly scale?: number
  /** How high one that flies is held. It has no AI, and would otherwise lie on the floor. */
  readonly hover?: number
}

const PERSON: Shape = { width: 0.6, height: 2 }
const SHAPES: Readonly<Record<string, Shape>> = {
  bat: { width: 0.5, height: 0.9, hover: 0.9 },
  enderman: { width: 0.6, height: 2.9 },
  endermite: { width: 0.4, height: 0.3, scale: 2.2 },
  hoglin: { width: 1.4, height: 1.4 },
  iron_golem: { width: 1.4, height: 2.7 },
  phantom: { width: 0.9, height: 0.5, hover: 1.2 },
  ravager: { width: 1.95, height: 2.2 },
  silverfish: { width: 0.4, height: 0.3, scale: 2.2 },
  spider: { width: 1.4, height: 0.9 },
  vex: { width: 0.4, height: 0.8, scale: 1.5, hover: 0.7 },
  wither_skeleton: { width: 0.7, height: 2.4 },
  zoglin: { width: 1.4, height: 1.4 },
}
/** A name floats half a block over a head, and has to be under an arch's crown and on the screen. */
const TALLEST = 2.6
/** Every monster is at least this easy to hit, counting from the floor. */
const LEAST_HITBOX = { width: 1.2, height: 2.2 }
/** A click that meets the mob and not its hitbox does nothing. */
const MARGIN = 0.2

export interface Stature {
  readonly scale: number
  readonly hover: number
  readonly hitbox: typeof LEAST_HITBOX
}

/** `enlargement` is granted as far as there is headroom. */
export function statureOf(mob: string, enlargement: number): Stature {
  const { width, height, scale: usual = 1, hover = 0 } = SHAPES[mob] ?? PERSON
  const scale = Math.floor(100 * Math.min(usual * enlargement, (TALLEST - hover) / height)) / 100
  const hitbox = {
    width: Math.max(LEAST_HITBOX.width * enlargement, width * scale + MARGIN),
    height: Math.max(LEAST_HITBOX.height - hover, height * scale + MARGIN),
  }
  return { scale, hover, hitbox }
}
