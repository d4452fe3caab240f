// Steps for a vault, as in a script or a recorded solution.
import type { Node } from 'jsonc-parser'
import { InputError } from '../../core/errors.js'
import { DIRECTIONS } from '../../grid/grid.js'
import type { ScriptStep } from '../rules/index.js'
import { parseJson, type JsonLimits } from '../../config/files/syntax.js'
import { entriesOf } from '../../config/files/values.js'
import { Faults, fieldNode, readVaultText, shown, suggestion, wholeNumberOf, wordOf } from './reading.js'

const JSON_LIMITS: JsonLimits = { depth: 32, values: 1_000_000, cure: 'Check that it is a list of steps.' }
const MOVES = [...DIRECTIONS, 'wait'] as const
const ACTIONS = ['use', 'build', 'interact', 'rewind'] as const
const SHAPE = 'Write a list like ["up", "wait", { "use": "bomb" }, { "rewind": 5 }].'

/** A list of steps, or a group that has one as its `steps`. Throws an `InputError` that places every fault. */
export async function readVaultSteps(file: string): Promise<ScriptStep[]> {
  const text = await readVaultText(file)
  const errors = new Faults()
  const { tree, flaws } = parseJson(text, JSON_LIMITS)
  for (const flaw of flaws) errors.add(flaw, () => flaw.message)
  const list = tree && (fieldNode(tree, 'steps') ?? tree)
  const steps = errors.isEmpty ? readSteps(list, errors) : []
  if (!errors.isEmpty) throw new InputError(errors.lines(file, text).join('\n  '))
  return steps
}

/** Leaves out the steps that are faulty. */
export function readSteps(list: Node | undefined, faults: Faults): ScriptStep[] {
  if (list?.type === 'array') return (list.children ?? []).flatMap((node) => readStep(node, faults))
  faults.add(list ?? { offset: 0 }, () => `there are no steps. ${SHAPE}`)
  return []
}

/** A faulty step gives an empty list. Only the form is checked: whether a step can be taken is for the game to say. */
function readStep(node: Node, errors: Faults): ScriptStep | [] {
  const refuse = (at: Node, message: () => string): [] => {
    errors.add(at, message)
    return []
  }
  if (node.type === 'string') {
    const move = MOVES.find((each) => each === wordOf(node))
    return move ?? refuse(node, () => `${shown(node)} is not a step. ${suggestion(node, MOVES)}`)
  }
  const [entry, ...others] = entriesOf(node)
  if (!entry || others.length > 0) return refuse(node, () => `${shown(node)} is not one step. ${SHAPE}`)
  const { key, value } = entry
  const action = ACTIONS.find((each) => each === wordOf(key))
  if (!action) return refuse(key, () => `${shown(key)} is not a step. ${suggestion(key, ACTIONS)}`)
  if (action === 'rewind') {
    const rewind = wholeNumberOf(value, -Infinity, Infinity)
    if (rewind !== undefined) return { rewind }
    return refuse(value, () => `${shown(value)} is not a number of ticks. Write a whole number, as in { "rewind": 5 }.`)
  }
  const id = action === 'interact' && value.type === 'number' ? wholeNumberOf(value, 1, Infinity) : undefined
  if (id !== undefined) return { interact: id }
  const type = wordOf(value)
  if (type === undefined) return refuse(value, () => `${shown(value)} is not a type. Write its name in double quotes.`)
  return action === 'use' ? { use: type } : action === 'build' ? { build: type } : { interact: type }
}
