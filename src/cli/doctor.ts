import { createRequire } from 'node:module'
import os from 'node:os'
import { Command, type CommandUnknownOpts } from '@commander-js/extra-typings'
import { counted } from '../core/numbers.js'
import { changedSettings, discreet } from '../minecraft/maintenance/doctor/bug-report.js'
import { failure, type Consent, type Doctor } from '../minecraft/maintenance/doctor/doctor.js'
import { runChecks, titlesOf, unexamined, type Finding } from '../minecraft/maintenance/doctor/index.js'
import type { Settings } from '../config/settings/index.js'
import { escaped } from '../config/quoting.js'
import { returning } from '../storage/bad-data.js'
import { isFolderInUse } from '../storage/disk/lock.js'
import { asideLog, checklistRow, interruption } from './checklist.js'
import { columns } from '../core/columns.js'
import { serverSettingsOf, loadSetup, type Setup } from '../app/setup.js'
import { examineNetwork } from './doctor-network.js'
import { configOption, dataOption } from './options.js'
import { print, printError, printJson } from './output.js'
import { withExamination, type Examination } from './sessions.js'
import { ConnectionFault } from '../minecraft/transports/fault.js'

const NO_WAY_IN = { bot: 'The bot could not join', rcon: 'Dread could not log in over RCON' }
const WHY_NOT_BESIDE = {
  bot: 'Joining under the same name would kick its bot.',
  rcon: "It would sweep the doctor's trials away.",
}

interface ServerFacts {
  readonly brand: string | null
  readonly minecraft: string
}

export function doctorCommand(): CommandUnknownOpts {
  return new Command('doctor')
    .description('test everything that Dread relies on, on the configured server')
    .option('--json', 'print the report as JSON')
    .option(
      '--quiet-feedback',
      "turn command feedback off in every dimension, so that operators do not see Dread's commands",
    )
    .option('--quiet-advancements', 'give the bot, unannounced, the advancements that it would earn by travelling')
    .addOption(configOption())
    .addOption(dataOption())
    .action(async (options) => {
      const signal = interruption()
      const setup = await loadSetup(options)
      await withExamination(setup.settings.server.transport, (examination) =>
        doctor(examination, setup, options, signal),
      )
    })
}

async function doctor<Examiner extends Doctor>(
  examination: Examination<Examiner>,
  setup: Setup,
  options: Consent & { json?: true },
  signal: AbortSignal,
): Promise<void> {
  const { json } = options
  const server = serverSettingsOf(setup)
  const versions = ownVersions()
  const settings = changedSettings(setup.settings)
  if (!json) print(...heading(versions, settings), '')

  const checks: Finding[] = []
  const titles = titlesOf(examination.checklist)
  const { network } = setup.settings
  if (network) titles.set('network', 'Network')
  const titleWidth = Math.max(...[...titles.values()].map(({ length }) => length))
  const report = (found: Finding): void => {
    const finding = discreet(found, server)
    checks.push(finding)
    const paragraphs = [finding.detail, ...('cure' in finding ? [`Cure: ${finding.cure}`] : [])]
    if (!json)
      print(...checklistRow(finding.status, (titles.get(finding.id) ?? finding.id).padEnd(titleWidth), paragraphs))
    if ('cure' in found && !paragraphs.includes(`Cure: ${found.cure}`)) {
      printError(`In full, and not for a bug report: ${escaped(found.cure)}`)
    }
  }
  const facts = await consult(examination, { ...setup.settings, server }, setup.dataFolder, options, signal, report)
  if (network && !signal.aborted) {
    report({ id: 'network', ...(await examineNetwork(network, await isFolderInUse(setup.dataFolder))) })
  }

  const ok = !signal.aborted && checks.every(({ status }) => status !== 'failure')
  if (json) printJson({ ok, interrupted: signal.aborted, versions, server: facts ?? null, settings, checks })
  else print('', signal.aborted ? 'Interrupted.' : summary(checks))
  if (!ok) process.exitCode = 1
}

/** Connects once, and examines the server if that works. */
async function consult<Examiner extends Doctor>(
  examination: Examination<Examiner>,
  settings: Settings,
  dataFolder: string,
  consent: Consent,
  signal: AbortSignal,
  report: (finding: Finding) => void,
): Promise<ServerFacts | undefined> {
  const { checklist } = examination
  const { server } = settings
  if (await isFolderInUse(dataFolder)) {
    const detail = `Dread is running on this data folder. ${WHY_NOT_BESIDE[server.transport]}`
    unexamined(checklist, failure(detail, 'Stop `dread run` first.')).forEach(report)
    return undefined
  }
  const { readBody } = await import('../app/content/body-file.js')
  const body = await readBody(dataFolder)
  const examiner = await examination
    .begin({ server, log: asideLog(), signal }, settings, consent)
    .catch(returning(ConnectionFault))
  if (examiner instanceof ConnectionFault) {
    const verdict = failure(`${NO_WAY_IN[server.transport]} (${examiner.code}).`, examiner.message)
    if (!signal.aborted) unexamined(checklist, verdict).forEach(report)
    return undefined
  }
  const { session } = examiner
  examiner.body = body
  await runChecks(examiner, checklist, signal, report).finally(() => session.leave())
  return { brand: examination.brandOf(examiner) ?? null, minecraft: session.connection.version }
}

function ownVersions(): Record<'dread' | 'mineflayer' | 'node' | 'os', string> {
  const require = createRequire(import.meta.url)
  const versionIn = (manifest: string): string => (require(manifest) as { version: string }).version
  return {
    dread: versionIn('../../package.json'),
    mineflayer: versionIn('mineflayer/package.json'),
    node: process.versions.node,
    os: `${os.type()} ${os.release()} ${os.arch()}`,
  }
}

function heading(versions: ReturnType<typeof ownVersions>, settings: Record<string, unknown>): string[] {
  const shown = (value: unknown): string => escaped(typeof value === 'string' ? value : JSON.stringify(value))
  const rows = Object.entries(settings).map(([key, value]) => [key, shown(value)])
  return [
    `Dread ${versions.dread}, mineflayer ${versions.mineflayer}, Node ${versions.node}, ${versions.os}`,
    rows.length === 0 ? 'Every setting is at its default.' : 'Settings that differ from the defaults:',
    ...columns(rows),
  ]
}

function summary(checks: readonly Finding[]): string {
  const count = (wanted: Finding['status']): number => checks.filter(({ status }) => status === wanted).length
  const tally = [
    `${count('pass')} passed`,
    ...(count('warning') > 0 ? [counted(count('warning'), 'warning')] : []),
    ...(count('failure') > 0 ? [`${count('failure')} failed`] : []),
    ...(count('skipped') > 0 ? [`${count('skipped')} skipped`] : []),
  ].join(', ')
  const next = count('failure') > 0 ? 'Cure the first failure, and run this again.' : 'Start Dread with `dread run`.'
  return `${tally}. ${next}`
}
