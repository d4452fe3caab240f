import { readdir, readFile, rm, stat } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { codeOf, InputError } from '../../core/errors.js'
import type { Content } from '../../grid/content.js'
import { snapshot, viewOf } from '../rules/index.js'
import {
  TERMINAL_OWNER,
  type LoadOutcome,
  type SavedGame,
  type SaveOutcome,
  type SaveRefusal,
  type SaveRefused,
  type SaveSummary,
} from '../play/library.js'
import type { Log } from '../../core/log.js'
import { BadDataError, NewerFormatError, tooLarge } from '../../storage/bad-data.js'
import { diskFailure, unlessMissing } from '../../storage/disk/failure.js'
import { syncFolder, writeAtomically } from '../../storage/disk/atomic-write.js'
import { decodeSave, decodeSummary, encodeSave, fileStem, MAX_SAVE_BYTES, SAVE_SUFFIX } from './saved-game-file.js'

/** The limit for each owner, so that no player can fill the disk. */
export const MAX_SAVES = 50
const UUID_SHAPE = /^[0-9a-f-]{36}$/

/** A folder for each owner, and a file for each save. */
export class VaultSaves {
  private last: Promise<unknown> = Promise.resolve()
  private readonly reported = new Set<string>()

  constructor(
    private readonly folder: string,
    private readonly content: Content,
    private readonly log: Log,
  ) {}

  save(owner: string, written: string, { vaultId, game, isRanked, layout }: SavedGame): Promise<SaveOutcome> {
    const state = snapshot(game)
    const { mode, tick, player } = viewOf(game, this.content)
    return this.withSave(owner, written, async (file, name) => {
      const isNew = !(await read(file, decodeSave))
      if (isNew && (await filesIn(dirname(file))).length >= MAX_SAVES) {
        return refused({ code: 'too-many-saves', limit: MAX_SAVES })
      }
      const summary = {
        name,
        vaultId,
        mode,
        tick,
        health: player.health,
        savedAtMs: Date.now(),
        ...(isRanked && { isRanked }),
        ...(layout !== undefined && { layout }),
      }
      await writeAtomically(file, await encodeSave(summary, state))
      return { ok: true }
    })
  }

  load(owner: string, written: string): Promise<LoadOutcome> {
    return this.withSave(owner, written, async (file, name) => {
      const saved = await read(file, decodeSave)
      return saved ? { ok: true, ...saved } : refused({ code: 'unknown-save', name })
    })
  }

  remove(owner: string, written: string): Promise<SaveOutcome> {
    return this.withSave(owner, written, async (file, name) => {
      if (!(await read(file, decodeSave))) return refused({ code: 'unknown-save', name })
      await rm(file)
      await syncFolder(dirname(file))
      return { ok: true }
    })
  }

  saves(owner: string): Promise<SaveSummary[]> {
    const folder = this.folderOf(owner)
    return this.enqueue(async () => {
      const summaries: SaveSummary[] = []
      const files = await filesIn(folder).catch((error: unknown) => this.skip(folder, error))
      for (const file of files ?? []) {
        const summary = await read(file, decodeSummary).catch((error: unknown) => this.skip(file, error))
        if (summary) summaries.push(summary)
      }
      return summaries.sort((a, b) => b.savedAtMs - a.savedAtMs)
    })
  }

  private withSave<Outcome extends SaveOutcome>(
    owner: string,
    written: string,
    act: (file: string, name: string) => Promise<Outcome>,
  ): Promise<Outcome | SaveRefused> {
    const name = written.trim().normalize('NFC')
    if (name === '') return Promise.resolve(refused({ code: 'empty-name' }))
    const file = join(this.folderOf(owner), fileStem(name) + SAVE_SUFFIX)
    return this.enqueue(() =>
      act(file, name).catch((error: unknown) => {
        const { code, problem } = faultOf(file, error)
        this.log.warn({ file, problem }, 'A saved vault could not be used.')
        return refused({ code, name })
      }),
    )
  }

  private skip(file: string, error: unknown): undefined {
    const { problem } = faultOf(file, error)
    if (!this.reported.has(problem)) this.log.warn({ file, problem }, 'A saved vault is left out of the list.')
    this.reported.add(problem)
    return undefined
  }

  private folderOf(owner: string): string {
    return join(this.folder, owner === TERMINAL_OWNER || UUID_SHAPE.test(owner) ? owner : fileStem(owner))
  }

  private enqueue<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = this.last.then(job)
    this.last = result.catch(() => undefined)
    return result
  }
}

function refused(refusal: SaveRefusal): SaveRefused {
  return { ok: false, refusal }
}

/** Names the fault in a file or the disk. Any other error is a bug, and is thrown again. */
function faultOf(
  file: string,
  error: unknown,
): { code: 'damaged-save' | 'newer-save' | 'disk-failure'; problem: string } {
  if (error instanceof BadDataError) return { code: 'damaged-save', problem: `${file} ${error.message}` }
  if (error instanceof NewerFormatError) return { code: 'newer-save', problem: `${file} ${error.message}` }
  if (!(error instanceof InputError) && codeOf(error) === undefined) throw error
  return { code: 'disk-failure', problem: diskFailure('use', file, error).message }
}

async function filesIn(folder: string): Promise<string[]> {
  const names = (await readdir(folder).catch(unlessMissing)) ?? []
  return names.filter((name) => name.endsWith(SAVE_SUFFIX)).map((name) => join(folder, name))
}

async function read<Value>(file: string, decode: (bytes: Buffer) => Value): Promise<Value | undefined> {
  const stats = await stat(file).catch(unlessMissing)
  if (!stats) return undefined
  if (!stats.isFile()) throw new BadDataError('is not an ordinary file')
  if (stats.size > MAX_SAVE_BYTES) throw tooLarge(MAX_SAVE_BYTES)
  return decode(await readFile(file))
}
