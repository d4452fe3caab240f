import { resolve } from 'node:path'
import { InputError } from '../core/errors.js'
import { backupNames, backupsFolder, firstGood } from './backups.js'
import { DamagedFileError, returning } from './bad-data.js'
import { commitInOrder, type PendingWrite } from './disk/atomic-write.js'
import { withFolderLock } from './disk/lock.js'
import { setAside, timeOfLabel } from './disk/set-aside.js'

/** All sets are backed up on one schedule, but each backup is named for when its own save ended. */
const SAME_ROUND_MS = 30_000

/** A share of a folder that has backups of its own. */
export interface BackupSet {
  /** The folder that its `backups` is in. */
  readonly home: string
  /** Throws an `InputError` unless the whole backup is good. */
  read(backup: string): Promise<Backup>
}

export interface Backup {
  /** What going back to it would change. Only for a locked folder. */
  replacements(): Promise<Replacement[]>
}

export interface Replacement {
  readonly path: string
  /** Without it, what is there is set aside and nothing takes its place. */
  readonly prepare: (() => Promise<PendingWrite>) | undefined
}

export interface RestoreReport<Kind> {
  readonly set: Kind
  /** Undefined if the set was left as it is, for want of a good backup that old. */
  readonly backup: string | undefined
  /** The new names of the files that were there. */
  readonly setAside: string[]
}

type ChosenBackup = Backup & { readonly backup: string }

/** Goes back to the time of the backup named, or else to each set's newest good one. */
export async function restoreSets<Kind extends BackupSet>(
  folder: string,
  asked: readonly Kind[],
  wanted?: string,
): Promise<RestoreReport<Kind>[]> {
  const sets: Kind[] = []
  for (const set of asked) if ((await backupNames(set.home)).length > 0) sets.push(set)
  // This comes before locking, which would create a mistyped folder.
  if (sets.length === 0)
    throw new InputError(
      `There are no backups in ${placesOf(asked)}. Dread makes them as it runs, by default on the hour. ` +
        'If its data is in another folder, name that with --data.',
    )

  return withFolderLock(folder, async (lock) => {
    const choices = await (wanted === undefined ? Promise.all(sets.map(newestGood)) : asOf(sets, wanted))
    const plans = await Promise.all(
      sets.map(async (set, index) => ({
        replacements: (await choices[index]?.replacements()) ?? [],
        report: { set, backup: choices[index]?.backup, setAside: new Array<string>() },
      })),
    )
    lock.assertHeld()
    await commitInOrder(
      plans.flatMap(({ replacements, report }) => replacements.map((each) => prepareToReplace(each, report.setAside))),
    )
    return plans.map(({ report }) => report)
  })
}

async function newestGood(set: BackupSet): Promise<ChosenBackup> {
  const chosen = await firstGood(await backupNames(set.home), (name) => set.read(name))
  if (chosen) return chosen
  throw new InputError(
    `No backup in ${backupsFolder(set.home)} is good. \`dread state backups\` says what is wrong, and --only restores one part.`,
  )
}

/** The backup that is named, and every other set as it was then. */
async function asOf(sets: readonly BackupSet[], wanted: string): Promise<(ChosenBackup | undefined)[]> {
  const { owner, backup } = await find(sets, wanted)
  const named = await owner.read(backup).catch(returning(InputError))
  if (named instanceof DamagedFileError) throw new DamagedFileError(named.path, named.fault, 'Choose another backup.')
  if (named instanceof InputError) throw named
  return Promise.all(sets.map(async (set) => (set === owner ? { ...named, backup } : nearestGood(set, backup))))
}

/** A shell completes the path to a backup sooner than its name, so either will do. */
async function find(sets: readonly BackupSet[], wanted: string): Promise<{ owner: BackupSet; backup: string }> {
  for (const owner of sets) {
    const isWanted = (name: string): boolean =>
      name === wanted || resolve(backupsFolder(owner.home), name) === resolve(wanted)
    const backup = (await backupNames(owner.home)).find(isWanted)
    if (backup) return { owner, backup }
  }
  throw new InputError(`There is no backup ${wanted} in ${placesOf(sets)}. \`dread state backups\` lists them.`)
}

/** A set that has not changed gets no new backup, so an earlier one may stand for that time. */
async function nearestGood(set: BackupSet, time: string): Promise<ChosenBackup | undefined> {
  const lateByMs = (name: string): number => timeOfLabel(name) - timeOfLabel(time)
  const nearestFirst = (await backupNames(set.home))
    .filter((name) => lateByMs(name) <= SAME_ROUND_MS)
    .sort((a, b) => Math.abs(lateByMs(a)) - Math.abs(lateByMs(b)))
  return firstGood(nearestFirst, (name) => set.read(name))
}

function placesOf(sets: readonly BackupSet[]): string {
  return sets.map(({ home }) => backupsFolder(home)).join(' or ')
}

async function prepareToReplace({ path, prepare }: Replacement, keptAs: string[]): Promise<PendingWrite> {
  const write = await prepare?.()
  return {
    discard: async () => write?.discard(),
    async commit() {
      const aside = await setAside(path, 'replaced', write)
      if (aside) keptAs.push(aside)
    },
  }
}
