// Vault maps, as people write them. The format is in docs/admin/vault-maps.md.
import type { Node } from 'jsonc-parser'
import { InputError } from '../../core/errors.js'
import { returning } from '../../storage/bad-data.js'
import { boxRound, MAP_LIMITS, stepsOutside, type MapEntity, type ScriptStep, type VaultMap } from '../rules/index.js'
import { withLineNumbers } from '../../config/files/json-text.js'
import { parseJson, type JsonLimits } from '../../config/files/syntax.js'
import { readEntity, type WrittenEntity } from './entities.js'
import { readGoal } from './goals.js'
import { checkLayout } from './layout.js'
import { Faults, fieldNode, knownFieldsOf, given, readVaultText, shown, wordOf, type Findings } from './reading.js'
import { readSteps } from './script-file.js'

interface MapReport {
  /** Undefined if there are any errors. */
  readonly map: VaultMap | undefined
  /** Each is `file:line:column: what is wrong. What to do.` */
  readonly errors: readonly string[]
  readonly warnings: readonly string[]
}

const JSON_LIMITS: JsonLimits = {
  // Each level of goals is a group and a list. The slack lets a map that is just too deep be told so in its own terms.
  depth: 2 * MAP_LIMITS.goalDepth + 16,
  values: 8 * MAP_LIMITS.entities,
  cure: `The limits of a map are ${MAP_LIMITS.entities} entities, and goals ${MAP_LIMITS.goalDepth} deep. Make it smaller.`,
}
const TOP_FIELDS = [
  'entities',
  'goal-condition',
  'hard-entities',
  'spawns',
  'drops',
  'title',
  'hint',
  'solution',
  'hard-solution',
  'width',
  'height',
]
const SHAPE = 'Write it like { "entities": [{ "type": "player", "x": 0, "y": 0 }] }.'
const SWITCHES = { spawns: 'timed spawns', drops: 'drops' }
const MAX_LENGTHS = { title: 40, hint: 200 }

/** Throws an `InputError` that lists all that is wrong with a map that is refused. */
export async function readVaultMap(file: string): Promise<{ map: VaultMap; warnings: readonly string[] }> {
  const { map, errors, warnings } = await checkVaultMap(file)
  if (!map) throw new InputError(errors.join('\n  '))
  return { map, warnings }
}

/** A file that cannot be read is reported like any other that is refused. */
export async function checkVaultMap(file: string): Promise<MapReport> {
  const text = await readVaultText(file).catch(returning(InputError))
  if (text instanceof InputError) return { map: undefined, errors: [text.message], warnings: [] }
  return parseVaultMap(file, text)
}

/** A further finding about a map that loads, placed at one of its fields as the reader's own are. */
export async function findingAt(file: string, field: string, message: string): Promise<string[]> {
  const text = await readVaultText(file)
  const { tree } = parseJson(text, JSON_LIMITS)
  return withLineNumbers(file, text, [{ offset: (tree && fieldNode(tree, field))?.offset ?? 0, message }])
}

/** `file` is only for the messages. */
export function parseVaultMap(file: string, text: string): MapReport {
  const findings = { errors: new Faults(), warnings: new Faults() }
  const { errors, warnings } = findings
  const { tree, flaws } = parseJson(text, JSON_LIMITS)
  for (const flaw of flaws) errors.add(flaw, () => flaw.message)
  if (errors.isEmpty && !tree) errors.add({ offset: 0 }, () => `the file is empty. ${SHAPE}`)
  const map = tree && errors.isEmpty ? readMap(tree, findings) : undefined
  return {
    map: errors.isEmpty ? map : undefined,
    errors: errors.lines(file, text),
    warnings: warnings.lines(file, text),
  }
}

function readMap(tree: Node, findings: Findings): VaultMap | undefined {
  const { errors, warnings } = findings
  const fields = knownFieldsOf(tree, { owner: 'a map', known: TOP_FIELDS }, warnings)
  const list = fields.get('entities')
  if (list?.type !== 'array') {
    errors.add(list ?? tree, () => `the map has no list of "entities", and so no player. ${SHAPE}`)
    return undefined
  }
  const nodes = list.children ?? []
  const excess = nodes[MAP_LIMITS.entities]
  if (excess) {
    errors.add(
      excess,
      () => `the map has ${nodes.length} entities, and the limit is ${MAP_LIMITS.entities}. Remove some.`,
    )
    return undefined
  }

  const written = nodes.flatMap((node) => readEntity(node, findings) ?? [])
  const player = written.find(({ type }) => type === 'player')
  if (!player)
    errors.add(list, () => 'the map has no player. Add { "type": "player", "x": 0, "y": 0 } to its entities.')
  checkLayout(written, findings)

  const counts = new Map<string, number>()
  for (const { type } of written) counts.set(type, (counts.get(type) ?? 0) + 1)
  const goalNode = given(fields.get('goal-condition'))
  const isBlank = goalNode?.type === 'object' && goalNode.children?.length === 0
  if (isBlank) warnings.add(goalNode, () => 'the goal is empty, so the map cannot be won. Name a goal, or remove it.')
  const goal = !goalNode || isBlank ? undefined : readGoal(goalNode, counts, findings)
  const title = readLabel('title', fields, warnings)
  const hint = readLabel('hint', fields, warnings)
  const hardEntities = readHardEntities(given(fields.get('hard-entities')), written, findings)
  const solution = readSolution(given(fields.get('solution')), warnings)
  const hardSolution = readSolution(given(fields.get('hard-solution')), warnings)
  return (
    player && {
      ...(title && { title }),
      ...(hint && { hint }),
      entry: { x: player.x, y: player.y },
      entities: written.flatMap(placementOf),
      ...(goal && { goal }),
      spawns: readSwitch('spawns', fields, warnings),
      ...(!readSwitch('drops', fields, warnings) && { drops: false }),
      ...(hardEntities.length > 0 && { hardEntities }),
      ...(solution && { solution }),
      ...(hardSolution && { hardSolution }),
    }
  )
}

function placementOf({ type, x, y, traits }: WrittenEntity): MapEntity[] {
  return type === 'player' ? [] : [{ type, x, y, ...traits }]
}

/** They must lie among the other entities, so that a vault is the same size in every mode. */
function readHardEntities(list: Node | undefined, others: readonly WrittenEntity[], findings: Findings): MapEntity[] {
  const [first] = others
  if (!list || !first) return []
  const nodes = list.children ?? []
  if (list.type !== 'array' || others.length + nodes.length > MAP_LIMITS.entities) {
    const cure = `Write a list like "entities", and keep the two to ${MAP_LIMITS.entities} in all.`
    findings.errors.add(list, () => `"hard-entities" is not a list, or is too long. ${cure}`)
    return []
  }
  const box = boxRound(first, others)
  const written = nodes.flatMap((node) => readEntity(node, findings) ?? [])
  for (const entity of written) {
    const { type } = entity
    if (type === 'player' || type === 'exit') {
      findings.errors.add(entity, () => `a map has the same ${type} in every mode. Move this one to "entities".`)
    } else if (stepsOutside(box, entity) > 0) {
      findings.errors.add(entity, () => `this ${type} is outside the map. Move it in among the other entities.`)
    }
  }
  return written.flatMap(placementOf)
}

function readSolution(list: Node | undefined, warnings: Faults): ScriptStep[] | undefined {
  if (!list) return undefined
  const steps = readSteps(list, warnings)
  return steps.length > 0 && steps.length === list.children?.length ? steps : undefined
}

function readSwitch(name: keyof typeof SWITCHES, fields: Map<string, Node>, warnings: Faults): boolean {
  const node = given(fields.get(name))
  if (!node) return true
  const word = node.type === 'boolean' ? String(node.value) : wordOf(node)
  if (word !== 'true' && word !== 'false') {
    warnings.add(node, () => `"${name}" is ${shown(node)}, so ${SWITCHES[name]} stay on. Write true or false.`)
  }
  return word !== 'false'
}

/** These are shown to players, so they hold nothing that a terminal or the game's chat would obey. */
function readLabel(name: 'title' | 'hint', fields: Map<string, Node>, warnings: Faults): string | undefined {
  const node = given(fields.get(name))
  if (!node) return undefined
  const value: unknown = node.value
  if (typeof value === 'string' && value.length <= MAX_LENGTHS[name] && !/[\p{C}§]/u.test(value)) return value.trim()
  warnings.add(
    node,
    () => `the "${name}" is ignored. Write one line of plain text, of up to ${MAX_LENGTHS[name]} characters.`,
  )
  return undefined
}
