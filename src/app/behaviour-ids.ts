// The settings' schema takes any id for a behaviour, since scares.json and add-ons bring ids of their own.
import { withLineNumbers } from '../config/files/json-text.js'
import { parseJson } from '../config/files/syntax.js'
import { readTextFile } from '../config/files/text-file.js'
import { offsetOf } from '../config/files/values.js'
import type { Problem } from '../config/problems.js'
import { keyName } from '../config/quoting.js'
import { guessOrChoices } from '../config/suggestions.js'
import { InputError } from '../core/errors.js'
import type { Dread } from '../haunting/play/dread.js'
import type { Configuration } from '../haunting/play/dread-ports.js'

/** Throws an `InputError` if the settings name a behaviour that nothing has. The add-ons must have started. */
export async function checkBehaviourIds(
  { settings, scares, configFile }: Configuration & { readonly configFile?: string | undefined },
  dread: Dread,
): Promise<void> {
  const known = dread.behaviourIdsWith(scares)
  const problems = idsIn(settings)
    .filter(({ id }) => !known.includes(id))
    .map(({ id, path, part }): Problem => {
      const cure = guessOrChoices(id, known, 'Remove it, or use one of')
      return { path, part, message: `${keyName(path)} is not a behaviour or a fake-out. ${cure}` }
    })
  if (problems.length > 0) throw new InputError((await placed(problems, configFile)).join('\n  '))
}

type WrittenId = Omit<Problem, 'message'> & { readonly id: string }

function idsIn(settings: Configuration['settings']): WrittenId[] {
  const inFilters = (list: 'webhooks' | 'eventCommands'): WrittenId[] =>
    settings[list].flatMap(({ only }, entry) =>
      (only.behaviour ?? []).map((id, at) => ({ id, path: [list, entry, 'only', 'behaviour', at], part: 'value' })),
    )
  const asKey = (id: string): WrittenId => ({ id, path: ['dread', 'behaviours', id], part: 'key' })
  return [...Object.keys(settings.dread.behaviours).map(asKey), ...inFilters('webhooks'), ...inFilters('eventCommands')]
}

/** Each problem's message, after its line in the settings file if there is one. */
export async function placed(problems: readonly Problem[], file: string | undefined): Promise<string[]> {
  if (file === undefined) return problems.map(({ message }) => message)
  const text = (await readTextFile(file)) ?? ''
  const { tree } = parseJson(text)
  const flaws = problems.map((each) => ({ offset: tree ? offsetOf(tree, each) : 0, message: each.message }))
  return withLineNumbers(file, text, flaws)
}
