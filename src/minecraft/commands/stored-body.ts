// Spells a body for the server's command storage. Its parts are stored as a tree, each holding those that grow from
// it, so that six commands summon up to 63 of them.
import { createHash } from 'node:crypto'
import { FACES, POSTURES, type Posture } from '../../haunting/rules/appearance.js'
import type { BodyModel } from '../../haunting/rules/body/body.js'
import { lightOf, posed, type PosedPart } from '../../haunting/rules/body/posing.js'
import { removeStoredBody, sealStoredBody, storeChild, storePart } from './forms/body-storage.js'
import { PART_TAGS } from './parts.js'
import { exact, resource, type Command, type Dialect } from './syntax.js'
import { fitting } from './text.js'

/** The SNBT fields of a part's entity, and those that its item carries. */
interface StoredPart {
  readonly own: readonly string[]
  readonly carried: readonly string[]
}

/** The SNBT of one part's transformation, in one posture. */
interface Frame {
  readonly index: number
  readonly name: string
  readonly isStriding: boolean
  readonly fields: readonly string[]
  readonly scale: string
}

export interface StoredBody {
  readonly body: BodyModel
  /** The seed comes first. */
  readonly parts: readonly StoredPart[]
  /** How many times the parts must double. */
  readonly rounds: number
  /** Tells it from any other body. */
  readonly stamp: number
}

/** The seed needs an item only to carry the others in. */
const SEED: StoredPart = { own: ['item:{id:"stone"}', 'transformation:{scale:[0f,0f,0f]}'], carried: [] }

/** The key under which a part carries its transformation. It is short, since each is sent once for every part. */
export function frameName(posture: Posture, isStriding = false): string {
  return `${isStriding ? 's' : 'p'}${POSTURES.indexOf(posture)}`
}

export function storedBody(body: BodyModel): StoredBody {
  const count = body.limbs.length + body.head.length
  const rounds = roundsFor(count)
  const frames = POSTURES.flatMap((posture) => framesOf(body, posture))
  const grown = posed(body, 'standing').map((pose, index) => {
    const hasLastChild = index + 1 + 2 ** (rounds - 1) <= count
    const own = frames.filter((frame) => frame.index === index)
    return spellPart(pose, own, hasLastChild)
  })
  const parts = [SEED, ...grown]
  const stamp = createHash('sha256').update(JSON.stringify(parts)).digest().readInt32BE()
  return { body, parts, rounds, stamp }
}

/** From the last part to the seed, so that each is whole before its parent takes it in. */
export function storingCommands(dialect: Dialect, { parts, stamp }: StoredBody): Command[] {
  const stored = parts.map(({ own, carried }, index) => [
    ...packed(index === 0 ? [...own, `stamp:${stamp}`] : own, (fields) => storePart(dialect, index, 'own', fields)),
    ...packed(carried, (fields) => storePart(dialect, index, 'carried', fields)),
    ...(index === 0 ? [] : [storeChild(dialect, index - 2 ** roundOf(index), roundOf(index), index)]),
  ])
  return [removeStoredBody(dialect), ...stored.toReversed().flat(), sealStoredBody(dialect)]
}

export function roundsFor(partCount: number): number {
  return roundOf(partCount) + 1
}

/** The round in which a part is summoned, from 0. */
function roundOf(index: number): number {
  return Math.floor(Math.log2(index))
}

/** One for each part, and another for each that a stride moves. */
function framesOf(body: BodyModel, posture: Posture): Frame[] {
  const [rest = [], stride = []] = [false, true].map((isStriding) =>
    posed(body, posture, isStriding).map((pose, index) => ({
      index,
      name: frameName(posture, isStriding),
      isStriding,
      ...spellPose(pose),
    })),
  )
  return [
    ...rest,
    ...stride.filter(
      ({ index, fields, scale }) => fields.join() !== rest[index]?.fields.join() || scale !== rest[index].scale,
    ),
  ]
}

/** A face has features a few thousandths of a block apart, but a limb needs only hundredths. */
function spellPose({ translation, rotation, scale, isHead, isDrawn }: PosedPart): Pick<Frame, 'fields' | 'scale'> {
  if (!isDrawn) return { fields: [], scale: 'scale:[0f,0f,0f]' }
  const places = isHead ? 3 : 2
  return {
    fields: [`translation:${spellList(translation, places)}`, `left_rotation:${spellList(rotation, places)}`],
    scale: `scale:${spellList(scale, places)}`,
  }
}

function spellPart({ part, isHead }: PosedPart, frames: readonly Frame[], hasLastChild: boolean): StoredPart {
  const tags = [
    PART_TAGS.unfinished,
    ...(isHead ? [PART_TAGS.head] : []),
    ...(frames.some(({ isStriding }) => isStriding) ? [PART_TAGS.striding] : []),
    ...(hasLastChild ? [] : [PART_TAGS.childless]),
  ]
  const scales = [...new Set(frames.map(({ scale }) => scale))]
  const isStretched = scales.length > 1
  return {
    own: [
      `Tags:[${tags.join()}]`,
      'view_range:0f',
      `item:{id:"${resource(part.item)}"}`,
      ...(isStretched ? [] : [`transformation:{${scales.join()}}`]),
      ...(part.light === undefined ? [] : [`brightness:{block:${part.light},sky:0}`]),
    ],
    carried: [
      ...frames.map(({ name, fields, scale }) => `${name}:{${[...fields, ...(isStretched ? [scale] : [])].join()}}`),
      ...(part.light ? FACES.map((face) => `${face}:${lightOf(part, face)}`) : []),
    ],
  }
}

/** As doubles with no leading zero, which is the shortest that the game reads as floats. */
function spellList(values: readonly number[], places: number): string {
  return `[${values.map((value) => exact(value, places).replace(/^(-?)0\./, '$1.')).join()}]`
}

/** As few commands as hold all the fields. */
function packed(fields: readonly string[], spell: (some: readonly string[]) => Command): Command[] {
  const groups: string[][] = []
  for (const field of fields) {
    const roomy = groups.find((group) => fitting(() => spell([...group, field])))
    if (roomy) roomy.push(field)
    else groups.push([field])
  }
  return groups.map(spell)
}
