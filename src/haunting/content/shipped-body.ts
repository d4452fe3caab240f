import shipped from '../../../world-data/body.json' with { type: 'json' }
import type { BodyModel } from '../rules/body/body.js'
import { bodySchema } from './body.js'

/** The body that comes with the plugin, for code that may not read files. */
export function shippedBody(): BodyModel {
  return bodySchema.parse(shipped)
}
