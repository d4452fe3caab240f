import { join, resolve } from 'node:path'
import { InputError } from '../core/errors.js'
import { backupNames, backupsFolder, readCopy } from './backups.js'
import { DamagedFileError } from './damage.js'
import { withFolderLock } from './disk/lock.js'
import { setAside } from './disk/set-aside.js'
import { commitInOrder, stage, type Staged } from './disk/staging.js'
import { countedFile } from './json/counted.js'
import { encodeDocument } from './json/document.js'
import { journalFile } from './json/journal.js'
import { formatPlayers, playersFile } from './json/players.js'
import { spawnFile } from './spawn-file/index.js'
import { examine, type StateFile } from './state-file.js'

export type BackupListing =
  | { readonly name: string; readonly good: true; readonly players: number }
  | { readonly name: string; readonly good: false; readonly fault: string }

export interface RestoreReport {
  readonly backup: string
  /** The new names of the files that were there. */
  readonly setAside: readonly string[]
}

interface Backup {
  readonly name: string
  readonly players: number
  readonly bytes: { readonly spawn: Buffer; readonly players: Buffer; readonly journal: Buffer }
}

/** Newest first. It takes no lock, so it works beside a running plugin. */
export async function listBackups(folder: string): Promise<BackupListing[]> {
  const listings: BackupListing[] = []
  for (const name of await backupNames(folder)) {
    const backup = await readBackup(folder, name)
    listings.push(
      backup instanceof InputError
        ? {
            name,
            good: false,
            fault: backup instanceof DamagedFileError ? `${backup.path} ${backup.fault}` : backup.message,
          }
        : { name, good: true, players: backup.players },
    )
  }
  return listings
}

/**
 * Takes the players back to a backup: the one named, or the newest good one. The journal and the score baselines
 * describe the world, which is not going back with them, so they stay unless they are damaged.
 */
export async function restoreBackup(folder: string, wanted?: string): Promise<RestoreReport> {
  // Locking would make a mistyped folder.
  if ((await backupNames(folder)).length === 0) {
    throw new InputError(`There are no backups in ${backupsFolder(folder)}. Check the path after --data.`)
  }
  return withFolderLock(folder, async (lock) => {
    const { name, bytes } = await (wanted === undefined ? newestGood(folder) : named(folder, wanted))
    const replacements: [string, Buffer | undefined][] = [
      [spawnFile.name, bytes.spawn],
      [playersFile.name, await withPresentChoices(folder, bytes.players)],
    ]
    if (await isDamaged(folder, journalFile)) replacements.push([journalFile.name, bytes.journal])
    if (await isDamaged(folder, countedFile)) replacements.push([countedFile.name, undefined])
    lock.assertHeld()
    const kept: string[] = []
    await commitInOrder(replacements.map(([file, content]) => stageSwap(join(folder, file), content, kept)))
    return { backup: name, setAside: kept }
  })
}

/** Someone who has opted out since the backup must not be haunted again because an admin went back to it. */
async function withPresentChoices(folder: string, backedUp: Buffer): Promise<Buffer> {
  const present = await examine(playersFile, join(folder, playersFile.name))
  if (!present || present instanceof DamagedFileError) return backedUp
  const players = playersFile.decode(backedUp)
  for (const [uuid, profile] of present.value.profiles) {
    const { optedOut, gentle, exempt } = profile
    players.profiles.set(uuid, { ...(players.profiles.get(uuid) ?? profile), optedOut, gentle, exempt })
  }
  return encodeDocument(formatPlayers(players))
}

async function stageSwap(path: string, bytes: Buffer | undefined, kept: string[]): Promise<Staged> {
  const staged = bytes && (await stage(path, bytes))
  return {
    discard: async () => staged?.discard(),
    async commit() {
      const aside = await setAside(path, 'replaced', staged)
      if (aside) kept.push(aside)
    },
  }
}

async function newestGood(folder: string): Promise<Backup> {
  for (const name of await backupNames(folder)) {
    const backup = await readBackup(folder, name)
    if (!(backup instanceof InputError)) return backup
  }
  throw new InputError(`No backup in ${backupsFolder(folder)} is good. \`dread state backups\` says what is wrong.`)
}

/** A shell completes the path to a backup sooner than its name, so either will do. */
async function named(folder: string, wanted: string): Promise<Backup> {
  const names = await backupNames(folder)
  const name = names.find((each) => each === wanted || resolve(backupsFolder(folder), each) === resolve(wanted))
  if (!name) {
    throw new InputError(
      `There is no backup ${wanted} in ${backupsFolder(folder)}. \`dread state backups\` lists them.`,
    )
  }
  const backup = await readBackup(folder, name)
  if (backup instanceof DamagedFileError)
    throw new DamagedFileError(backup.path, backup.fault, 'Choose another backup.')
  if (backup instanceof InputError) throw backup
  return backup
}

async function readBackup(folder: string, name: string): Promise<Backup | InputError> {
  try {
    const spawn = await readCopy(folder, name, spawnFile)
    const players = await readCopy(folder, name, playersFile)
    const journal = await readCopy(folder, name, journalFile)
    const bytes = { spawn: spawn.bytes, players: players.bytes, journal: journal.bytes }
    return { name, players: spawn.value.states.size, bytes }
  } catch (error) {
    if (error instanceof InputError) return error
    throw error
  }
}

async function isDamaged(folder: string, file: StateFile<unknown>): Promise<boolean> {
  return (await examine(file, join(folder, file.name))) instanceof DamagedFileError
}
