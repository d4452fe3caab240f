import { Command } from '@commander-js/extra-typings'
import { readContent } from '../../app/content/content-files.js'
import { dataFolderOf } from '../../app/setup.js'
import { InputError } from '../../core/errors.js'
import { counted } from '../../core/numbers.js'
import { checkVaultMap, findingAt } from '../../vaults/maps/map-file.js'
import { dataOption } from '../options.js'
import { print, printJson } from '../output.js'
import { winnabilityFindings } from './winnability.js'

interface Verdict {
  readonly file: string
  readonly ok: boolean
  readonly errors: readonly string[]
  readonly warnings: readonly string[]
}

export function checkCommand(): Command<[string[]]> {
  return new Command('check')
    .description('say whether maps load, what is wrong with them, and if they are proved unwinnable')
    .argument('<file...>', 'the maps')
    .option('--json', 'print [{ file, ok, errors, warnings }]')
    .addOption(dataOption())
    .action(async (files, { json, ...folders }) => {
      const content = await readContent(dataFolderOf(folders))
      const verdicts: Verdict[] = []
      for (const file of files) {
        const { map, errors, warnings } = await checkVaultMap(file)
        const findings = map ? winnabilityFindings(map, content) : []
        const more = await Promise.all(findings.map(({ field, message }) => findingAt(file, field, message)))
        verdicts.push({ file, ok: map !== undefined, errors, warnings: [...warnings, ...more.flat()] })
      }
      if (json) printJson(verdicts)
      else print(...verdicts.map(summary))
      const refused = verdicts.filter(({ ok }) => !ok)
      if (refused.length === 0) return
      const heading = `${counted(refused.length, 'map')} of ${files.length} cannot be played:`
      throw new InputError([heading, ...refused.flatMap(({ errors }) => errors)].join('\n  '))
    })
}

function summary({ file, ok, warnings }: Verdict): string {
  const verdict = ok ? 'loads' : 'is refused'
  if (warnings.length === 0) return `${file} ${verdict}.`
  return [`${file} ${verdict}. Warnings:`, ...warnings].join('\n  ')
}
