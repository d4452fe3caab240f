import { z } from 'zod'
import type { CountedScores } from '../../plugin/memory.js'
import { Damage } from '../damage.js'
import type { StateFile } from '../state-file.js'
import { MAX_JSON_BYTES } from './bounds.js'
import { checked, entriesByKey, formatDocument, parseDocument } from './document.js'

export type Counted = Map<string, CountedScores>

const FORMAT = { format: 'dread counted', formatVersion: 1 }

// The scores are a list of names and a list of numbers, not an object: no name is then special, as `__proto__` is,
// and the objectives are spelt out once for all players.
const headSchema = z.object({ objectives: z.array(z.string()) })
const entrySchema = z.object({ name: z.string(), credit: z.number(), scores: z.array(z.number().nullable()) })

export const countedFile: StateFile<Counted> = {
  name: 'state/counted.json',
  maxBytes: MAX_JSON_BYTES,
  decode(bytes) {
    const document = parseDocument(bytes, FORMAT)
    const { objectives } = checked(headSchema, document)
    return entriesByKey(document, (written, place) => {
      const entry = checked(entrySchema, written, place)
      const scores = new Map<string, number>()
      entry.scores.forEach((score, column) => {
        const objective = objectives[column]
        if (objective === undefined) throw new Damage(`has more scores than objectives at ${place}`)
        if (score !== null) scores.set(objective, score)
      })
      return [entry.name, { scores, credit: entry.credit }]
    })
  },
}

export function formatCounted(counted: Counted): string {
  const columns = new Map<string, number>()
  const entries = Array.from(counted, ([name, { scores, credit }]) => {
    const row: (number | null)[] = []
    let sum = credit
    scores.forEach((score, objective) => {
      let column = columns.get(objective)
      if (column === undefined) columns.set(objective, (column = columns.size))
      while (row.length < column) row.push(null)
      row[column] = score
      sum += score
    })
    if (!Number.isFinite(sum)) throw new Damage(`gives ${JSON.stringify(name)} a score that is not a number`)
    return JSON.stringify({ name, credit, scores: row })
  })
  return formatDocument({ ...FORMAT, objectives: [...columns.keys()] }, entries)
}
