import { InputError } from '../core/errors.js'
import { counted } from '../core/figures.js'
import { cellOf, OVERWORLD, type Place } from '../core/space.js'
import type { Log } from '../plugin/log.js'
import type { JournalEntry, Store } from '../plugin/memory.js'
import { escaped } from '../plugin/settings/quoting.js'
import { placeOf, Sweeper } from '../plugin/sweeper.js'
import { Traces } from '../plugin/traces.js'
import * as forms from './commands/forms/index.js'
import { DUNGEON_OBJECTIVES, figure, minedObjective, OBJECTIVES, TEAM } from './commands/names.js'
import { pointIn } from './connection/answers.js'
import { blockListOf } from './datapack/blocks.js'
import { id, packFunctions } from './datapack/functions.js'
import { datapackObjectives } from './datapack/index.js'
import { releaseOf } from './datapack/releases.js'
import { runningPack } from './doctor/counting.js'
import { TRIAL_OBJECTIVES } from './doctor/names.js'
import { evacuate } from './dungeons/evacuation.js'
import { LiveServer } from './live-server.js'
import { Shift } from './shift.js'
import type { Visit } from './visit.js'

export interface Removal {
  readonly visit: Visit
  readonly store: Store
  readonly log: Log
  /** Whether to remove the pack even though someone still needs it to get home. */
  readonly mayStrand?: boolean
  /** Deletes the pack's files, if the world's folder is known. It refuses with an `InputError`. */
  readonly deletePack: (() => Promise<'removed' | 'absent'>) | undefined
}

export interface StepOutcome {
  readonly done: string
  /** What could not be removed, each with its place. */
  readonly leftovers: readonly string[]
  /** Only the admin can do it. */
  readonly toDo?: string
}

const STEPS: readonly (readonly [title: string, step: (removal: Removal) => Promise<StepOutcome>])[] = [
  ['Scares', undoScares],
  // Before the objectives, which a loaded pack would make again.
  ['Datapack', stopDatapack],
  ['Objectives', removeObjectives],
  ['Team', removeTeam],
]

/** Few enough to be answered before a question times out, at the lowest rate that the settings allow. */
const BATCH = 100
const DIMENSIONS = [OVERWORLD, 'minecraft:the_nether', 'minecraft:the_end']
const NO_SUCH_PACK = 'commands.datapack.unknown'
const NO_SUCH_OBJECTIVE = 'arguments.objective.notFound'
const NO_SUCH_TEAM = 'team.notFound'

/** Takes Dread off the server, and reports each step once it is verified. Throws an `InputError` if it has to stop. */
export async function uninstall(
  removal: Removal,
  signal: AbortSignal,
  report: (title: string, outcome: StepOutcome) => void,
): Promise<void> {
  const { visit } = removal
  const unable = (why: string): InputError => new InputError(`${visit.fault?.message ?? why} Then run this again.`)
  const silent = 'The server does not answer the bot. `dread doctor` may find the cause.'
  if (!(await visit.hasRights())) throw unable(`The bot is not an operator. Run "op ${visit.link.name}" on the server.`)
  try {
    if (!(await visit.takeOff())) throw unable(silent)
    const dungeons = await evacuate(visit, removal.store)
    if (!(await visit.answers())) throw unable(silent)
    if (dungeons) report('Dungeons', dungeons)
    const keepsPack = dungeons !== undefined && dungeons.leftovers.length > 0 && !removal.mayStrand
    for (const [title, wanted] of STEPS) {
      const step = keepsPack && (wanted === stopDatapack || wanted === removeObjectives) ? keepForTravellers : wanted
      if (signal.aborted) throw new InputError('Interrupted. Run this again to finish.')
      const outcome = await step(removal)
      // Silence would pass for proof that something is gone.
      if (!(await visit.answers())) throw unable(silent)
      report(title, outcome)
    }
  } finally {
    await visit.land()
  }
}

function keepForTravellers(): Promise<StepOutcome> {
  const why =
    'The datapack takes those players home, with their things, when they next join. --strand removes it anyway.'
  return Promise.resolve({ done: 'Kept, until everyone is home.', leftovers: [why] })
}

async function undoScares({ visit, store, log }: Removal): Promise<StepOutcome> {
  const server = new LiveServer()
  // The shift is never started. It only lends the link to the code that undoes scares in play.
  server.shift = new Shift(visit.link, store, () => undefined)
  const traces = new Traces(server, store, log)
  const journalled = traces.leftovers()
  const isStray = (figureId: number): boolean =>
    !journalled.some((entry) => entry.kind === 'figure' && entry.id === figureId)
  const strays = (await server.loadedFigures()).filter(isStray)

  await new Sweeper(server, traces, log).finish()

  const left = traces.leftovers()
  const standing = await Promise.all((await server.loadedFigures()).map((each) => describeFigure(visit, each)))
  const undone = (kind: JournalEntry['kind']): number =>
    journalled.filter((entry) => entry.kind === kind && !left.includes(entry)).length
  const [torches, figures] = [undone('torch'), Math.max(0, undone('figure') + strays.length - standing.length)]
  return {
    done:
      journalled.length + strays.length + standing.length === 0
        ? 'No figure or blue torch was left.'
        : `Removed ${counted(figures, 'figure')}, and put back ${torches} blue ${torches === 1 ? 'torch' : 'torches'}.`,
    leftovers: [
      ...left.map((entry) => `${entry.kind === 'torch' ? 'A blue torch at' : 'A figure near'} ${spot(placeOf(entry))}`),
      ...standing,
    ],
  }
}

async function describeFigure({ sender }: Visit, figureId: number): Promise<string> {
  for (const dimension of DIMENSIONS) {
    const position = pointIn((await sender.collect(forms.readFigureIn, figureId, dimension))?.[0]?.[0])
    if (position) return `A figure at ${spot({ dimension, position })}`
  }
  return `A figure in another dimension, which "tp @s ${figure(figureId)}" goes to`
}

function spot({ dimension, position }: Place): string {
  const { x, y, z } = cellOf(position)
  return `${x} ${y} ${z} in ${escaped(dimension)}`
}

/**
 * A pack whose files are gone only needs its schedule cleared, and no reload. One that is still on disk is disabled
 * too. That is the last resort, because the world remembers it, and would not load the pack if it were installed again.
 */
async function stopDatapack({ visit, deletePack }: Removal): Promise<StepOutcome> {
  const { sender, link } = visit
  const files = await deletePack?.().catch((error: unknown) => {
    if (error instanceof InputError) return error
    throw error
  })
  const leftovers = files instanceof InputError ? [files.message] : []
  // Other packs are called "dread" too, and only ours makes this objective.
  const hasRun = await visit.hasObjective(OBJECTIVES.pack)
  let isOnDisk = false
  if (hasRun) {
    const turns = packFunctions(blockListOf(releaseOf(link.options.version))).filter(([name]) =>
      name.startsWith('turn'),
    )
    for (const [name] of turns) sender.send(forms.clearSchedule, id(name))
    sender.send(forms.rescanDatapacks)
    for (const file of ['dread.zip', 'dread'] as const) {
      if (files instanceof InputError && file === 'dread') continue
      if (!(await visit.refusalsOf(() => sender.send(forms.disableDatapack, file))).includes(NO_SUCH_PACK))
        isOnDisk = true
    }
    if (await runningPack(visit)) {
      leftovers.push('The pack is still running. Find its name with "datapack list", and disable it.')
    }
  }

  const done = [
    hasRun ? (isOnDisk ? 'Stopped and disabled it.' : 'Stopped it.') : 'It was not running.',
    ...(files === 'removed' ? ['Deleted its files.'] : files === 'absent' ? ['That world has no files of it.'] : []),
  ].join(' ')
  if (!isOnDisk && (files === 'removed' || (files === 'absent' && !hasRun))) return { done, leftovers }
  const where = `datapacks/dread or dread.zip from the server's world${isOnDisk ? '' : ", if Dread's pack is there"}`
  return { done, leftovers, toDo: `Delete ${where}. \`dread uninstall WORLD_DIR\` does that too.` }
}

async function removeObjectives({ visit, store }: Removal): Promise<StepOutcome> {
  // First, so that wherever this stops, a later install starts its counts afresh and not from scores that are gone.
  store.memory.counted = undefined
  await store.save()

  const { version } = visit.link.options
  const { pack, ...shared } = OBJECTIVES
  const { former } = blockListOf(releaseOf(version))
  const others = [
    ...datapackObjectives(version),
    ...former.map(minedObjective),
    ...Object.values(TRIAL_OBJECTIVES),
    ...Object.values(DUNGEON_OBJECTIVES),
  ]
  const names = [...new Set([...Object.values(shared), ...others])].filter((name) => name !== pack)

  let removed = 0
  const leftovers: string[] = []
  // The pack's own goes last: it is how a second run would know that there is a pack to stop.
  for (const waiting = [...names, pack]; waiting.length > 0 && (await visit.answers());) {
    const batch = waiting.splice(0, BATCH)
    const refusals = await visit.refusalsOf(() => {
      for (const name of batch) visit.sender.send(forms.removeObjective, name)
    })
    const absent = refusals.filter((key) => key === NO_SUCH_OBJECTIVE).length
    const left = absent === batch.length ? [] : await existing(visit, batch)
    removed += batch.length - absent - left.length
    leftovers.push(...left.map((name) => `The objective ${name}`))
  }
  return {
    done: removed + leftovers.length === 0 ? 'There were none.' : `Removed ${counted(removed, 'objective')}.`,
    leftovers,
  }
}

async function existing(visit: Visit, objectives: readonly string[]): Promise<string[]> {
  const answers = await Promise.all(objectives.map((name) => visit.hasObjective(name)))
  return objectives.filter((_, index) => answers[index] !== false)
}

async function removeTeam({ visit }: Removal): Promise<StepOutcome> {
  const isAbsent = async (): Promise<boolean> =>
    (await visit.refusalsOf(() => visit.sender.send(forms.removeTeam))).includes(NO_SUCH_TEAM)
  if (await isAbsent()) return { done: 'There was none.', leftovers: [] }
  if (await isAbsent()) return { done: `Removed the team "${TEAM}".`, leftovers: [] }
  return { done: 'The server did not confirm its removal.', leftovers: [`The team "${TEAM}"`] }
}
