import { z } from 'zod'
import { group, number, resourceId, text, whole } from '../../config/fields.js'
import { quoted } from '../../config/quoting.js'
import { listed, nearestName } from '../../config/suggestions.js'
import { POSTURES } from '../rules/appearance.js'
import type { BodyModel } from '../rules/body/body.js'

/** Six commands summon this many. */
export const MAX_PARTS = 63

const threeOf = (each: z.ZodNumber): z.ZodTuple<[z.ZodNumber, z.ZodNumber, z.ZodNumber], null> =>
  z.tuple([each, each, each])
const point = threeOf(number(-4, 4))
const length = number(0, 4)
const angles = threeOf(number(-180, 180)).default([0, 0, 0])
const joints = z.record(text(/^[a-zA-Z][a-zA-Z0-9]{0,39}$/, 'a name of letters and digits'), point)

const part = {
  about: z.string().optional(),
  item: resourceId,
  light: whole(0, 15).optional(),
  isMouth: z.boolean().default(false),
  turn: angles,
  postures: z.array(z.enum(POSTURES)).optional(),
}

const limb = group({
  ...part,
  from: z.string(),
  to: z.string(),
  span: z.tuple([number(-3, 3), number(-3, 3)]).default([0, 1]),
  width: length,
  depth: length,
  shift: point.default([0, 0, 0]),
})

const headPart = group({
  ...part,
  at: point,
  size: threeOf(length),
  gapeDrop: number(-1, 1).default(0),
  gapeGrowth: number(0, 1).default(0),
})

const stance = group({
  joints,
  stride: joints.optional(),
  headTurn: angles,
  gape: number(0, 1).default(0),
  watches: z.boolean().default(true),
})

const bodyFile = group({
  formatVersion: z.literal(1).default(1),
  about: z.string().optional(),
  limbs: z.array(limb).max(MAX_PARTS),
  head: z.array(headPart).min(1).max(MAX_PARTS),
  postures: z.record(z.enum(POSTURES), stance),
})

/** The contents of world-data/body.json. The refinement makes sure of each posture's `head`. */
export const bodySchema = bodyFile.superRefine(findFaults) as z.ZodType as z.ZodType<BodyModel>

function findFaults({ limbs, head, postures }: z.output<typeof bodyFile>, context: z.RefinementCtx): void {
  const refuse = (path: (string | number)[], message: string): void =>
    context.addIssue({ code: 'custom', path, message })
  const count = limbs.length + head.length
  if (count > MAX_PARTS)
    refuse(['limbs'], `makes ${count} parts with the head's, and the most is ${MAX_PARTS}. Remove some`)

  const known = new Set(['head', ...Object.values(postures).flatMap((each) => Object.keys(each.joints))])
  const unknown = (name: string): string => {
    const meant = nearestName(name, [...known])
    return meant
      ? `Change it to ${quoted(meant)}`
      : `Add it to the joints of every posture, or use one of: ${listed([...known])}`
  }
  const needed = new Set(['head'])
  limbs.forEach((each, index) => {
    for (const end of ['from', 'to'] as const) {
      if (known.has(each[end])) needed.add(each[end])
      else refuse(['limbs', index, end], `is ${quoted(each[end])}, which is not a joint. ${unknown(each[end])}`)
    }
    if (each.span[0] >= each.span[1]) refuse(['limbs', index, 'span'], 'must end after it starts. Swap its numbers')
  })
  for (const [posture, { joints: placed, stride = {} }] of Object.entries(postures)) {
    for (const name of [...needed].filter((each) => !Object.hasOwn(placed, each))) {
      refuse(['postures', posture, 'joints', name], 'is missing, and a part hangs on it. Add it as [left, up, forward]')
    }
    for (const name of Object.keys(stride).filter((each) => !known.has(each))) {
      refuse(['postures', posture, 'stride', name], `is not a joint. ${unknown(name)}`)
    }
  }
}
