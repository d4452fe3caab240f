import type { z } from 'zod'
import type { Log } from '../../core/log.js'
import type { StoreWrite } from '../../ports/shared-store.js'
import { decode, encode } from '../format.js'

export const NEWER_DATA = "A newer Dread has written to the network's store. Upgrade this one, which cannot share that"

/** Reads what a key holds and writes what it should, without ever destroying what cannot be read. */
export class StoredData {
  hasMetNewer = false

  constructor(private readonly log: Log) {}

  /** Undefined if there is nothing that can be read. */
  read<Data extends object>(schema: z.ZodType<Data>, text: string | undefined): Data | undefined {
    const data = text === undefined ? undefined : decode(schema, text)
    if (data === 'newer') this.noteNewer()
    return typeof data === 'object' ? data : undefined
  }

  /** `merge` is given what is stored, and returns what should be. */
  update<Data extends object>(
    schema: z.ZodType<Data>,
    key: string,
    stored: string | undefined,
    merge: (stored: Data | undefined) => Data | undefined,
  ): StoreWrite[] {
    const data = stored === undefined ? undefined : decode(schema, stored)
    if (data === 'newer') {
      this.noteNewer()
      return []
    }
    const merged = merge(data === 'damaged' ? undefined : data)
    // The schema puts the fields in order, so that equal data is equal text.
    const checked = merged && schema.safeParse(merged)
    if (checked?.error) this.log.warn({ key, at: checked.error.issues[0]?.path }, 'A value here is unfit to be shared')
    const text = checked?.data && encode(checked.data)
    if (text === undefined || text === stored) return []
    const write = { key, expected: stored, text }
    if (data !== 'damaged' || !stored) return [write]
    const keptAs = `damaged ${key}`
    this.log.warn({ key, keptAs }, "An entry in the network's store was damaged. It is set aside, and written afresh")
    return [{ key: keptAs, expected: undefined, text: stored }, write]
  }

  private noteNewer(): void {
    if (!this.hasMetNewer) this.log.warn({}, NEWER_DATA)
    this.hasMetNewer = true
  }
}
