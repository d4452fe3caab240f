// The settings' schema takes any id under `dread.behaviours`, since scares.json and add-ons bring ids of their own.
import { withLineNumbers } from '../config/files/json-text.js'
import { parseJson } from '../config/files/syntax.js'
import { readTextFile } from '../config/files/text-file.js'
import { offsetOf } from '../config/files/values.js'
import type { Problem } from '../config/problems.js'
import { keyName, quoted } from '../config/quoting.js'
import { nearestName } from '../config/suggestions.js'
import { InputError } from '../core/errors.js'
import type { Dread } from '../haunting/play/dread.js'
import type { Configuration } from '../haunting/play/dread-ports.js'

/** Throws an `InputError` if the settings name a behaviour that nothing has. The add-ons must have started. */
export async function checkBehaviourIds(
  { settings, scares, configFile }: Configuration & { readonly configFile?: string | undefined },
  dread: Dread,
): Promise<void> {
  const known = dread.behaviourIdsWith(scares)
  const unknown = Object.keys(settings.dread.behaviours).filter((id) => !known.includes(id))
  if (unknown.length === 0) return
  const problems = unknown.map((id) => problemWith(id, known))
  throw new InputError((await placed(problems, configFile)).join('\n  '))
}

function problemWith(id: string, known: readonly string[]): Problem {
  const path = ['dread', 'behaviours', id]
  const meant = nearestName(id, known)
  const cure = meant ? `Did you mean ${quoted(meant)}?` : 'Remove it, or use an id from `dread behaviours`.'
  return { path, part: 'key', message: `${keyName(path)} is not a behaviour or a fake-out. ${cure}` }
}

/** Each problem's message, after its line in the settings file if there is one. */
export async function placed(problems: readonly Problem[], file: string | undefined): Promise<string[]> {
  if (file === undefined) return problems.map(({ message }) => message)
  const text = (await readTextFile(file)) ?? ''
  const { tree } = parseJson(text)
  const flaws = problems.map((each) => ({ offset: tree ? offsetOf(tree, each) : 0, message: each.message }))
  return withLineNumbers(file, text, flaws)
}
