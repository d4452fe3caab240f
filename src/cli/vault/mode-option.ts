import { InvalidArgumentError, Option } from '@commander-js/extra-typings'
import { modeNamed, MODES, type Mode } from '../../vaults/rules/index.js'

export function modeOption(): Option<'--mode <mode>', undefined, Mode, Mode> {
  return new Option('--mode <mode>', MODES.join(', ')).argParser(modeArgument).default<Mode>('standard')
}

function modeArgument(name: string): Mode {
  const named = modeNamed(name)
  if (!named.ok) throw new InvalidArgumentError(`It must be one of: ${MODES.join(', ')}.`)
  return named.mode
}
