import { BUTTONS } from './buttons.js'
import { EVENTS } from './events.js'
import { PANELS } from './panels.js'
import { REFUSALS } from './refusals.js'
import { SCREEN } from './screen.js'
import { TERMS } from './terms.js'

/**
 * A `{bearing}` is one of `depths.bearing.*`. Keys say `temple` for the altar, `ward` for Grit and `style` for a region,
 * because admins' own language files hold them.
 */
export const DEPTHS = { ...TERMS, ...SCREEN, ...BUTTONS, ...PANELS, ...EVENTS, ...REFUSALS } as const
