import { randomInt } from 'node:crypto'
import { Command, Option } from '@commander-js/extra-typings'
import { InputError } from '../../core/errors.js'
import type { Content } from '../../grid/content.js'
import { DEFAULT_SEED, startGame, type Mode } from '../../vaults/rules/index.js'
import { english } from '../../messages/translate.js'
import { SHIPPED_VAULTS, TERMINAL_OWNER, type VaultLibrary } from '../../vaults/play/library.js'
import { refusalText } from '../../vaults/play/sentences.js'
import { readContent } from '../../app/content/content-files.js'
import { openVaultLibrary } from '../../vaults/save/library.js'
import { readVaultSteps } from '../../vaults/maps/script-file.js'
import { dataFolderOf } from '../../app/setup.js'
import { dataOption } from '../options.js'
import { printWarning } from '../output.js'
import { stopRequested } from '../stopping.js'
import { modeOption } from './mode-option.js'
import { problemLog } from './problems.js'
import { runScript } from './script.js'
import { findFileOrVault, findVault, mazeId } from '../../vaults/terminal/finding.js'
import { playing, resumed, TerminalSession, type Playing } from '../../vaults/terminal/session.js'
import { playOn, type Terminal } from '../../vaults/terminal/tty.js'

const MAZE_SEEDS = 1_000_000

interface Opening {
  readonly word: string | undefined
  readonly maze?: boolean
  readonly locked?: boolean
  readonly load?: string
  readonly mode: Mode
  readonly seed: string
}

export function playCommand(): Command<[string | undefined]> {
  return new Command('play')
    .description('play a vault in this terminal, or run a script on it')
    .argument('[vault]', 'a map file, an id from `dread vault list`, or "daily" (default: the first vault)')
    .addOption(modeOption())
    .option('--seed <seed>', 'any number or word; the same seed gives the same game (default: 1, or a new maze)')
    .option('--maze', 'play a generated maze')
    .addOption(new Option('--locked', 'play a winding maze, with doors and keys').implies({ maze: true }))
    .addOption(new Option('--load <name>', 'resume a saved game').conflicts(['maze', 'mode', 'seed']))
    .option('--script <file>', 'play the steps in this JSON file, and show how the game then stands')
    .option('--json', 'with --script, print the result for a program to read')
    .addOption(dataOption())
    .action(async (word, { script, json = false, ...options }, command) => {
      const hasOtherSource = options.maze === true || options.load !== undefined
      const isScripted = script !== undefined
      if (word !== undefined && hasOtherSource) command.error('error: give a vault, --maze or --load, but only one')
      if (word === undefined && !hasOtherSource && isScripted) command.error('error: --script needs a vault to play')
      if (json && !isScripted) command.error('error: --json needs --script')

      const dataFolder = dataFolderOf(options)
      const content = await readContent(dataFolder)
      let tell = printWarning
      const library = openVaultLibrary(
        dataFolder,
        content,
        problemLog((text) => tell(text)),
      )
      const seed = options.seed ?? String(options.maze && !isScripted ? randomInt(MAZE_SEEDS) : DEFAULT_SEED)
      const { first, warnings } = await open({ ...options, word, seed }, library, content)
      warnings.forEach(printWarning)
      if (isScripted) {
        runScript(first.game, await readVaultSteps(script), content, { json })
        return
      }
      const session = new TerminalSession(english, first, library, content, seed)
      tell = (text) => session.tell(text, 'bad')
      if (warnings.length > 0) tell(english('vaults.terminal.mapHasWarnings'))
      await playOn(thisTerminal(), session, stopRequested())
    })
}

async function open(
  { word = SHIPPED_VAULTS[0], maze, locked = false, load, mode, seed }: Opening,
  library: VaultLibrary,
  content: Content,
): Promise<{ first: Playing; warnings: readonly string[] }> {
  const sources = { t: english, library, content }
  if (load === undefined) {
    const { vault, warnings } = await (maze ? findVault(mazeId(seed, locked), sources) : findFileOrVault(word, sources))
    return { first: playing(vault, startGame(vault.map, mode, seed, content)), warnings }
  }
  const outcome = await library.load(TERMINAL_OWNER, load)
  if (!outcome.ok)
    throw new InputError(`${refusalText(english, outcome.refusal)} \`dread vault list\` shows the saves.`)
  return { first: await resumed(outcome, sources), warnings: [] }
}

function thisTerminal(): Terminal {
  const { stdin, stdout, env } = process
  if (stdin.isTTY && stdout.isTTY && env.TERM !== 'dumb')
    return { input: stdin, output: stdout, hasColour: !env.NO_COLOR }
  throw new InputError(
    'Playing needs a full-screen terminal, and this is not one. To play from a file of steps, add --script STEPS.json.',
  )
}
