// The commands that make a figure's parts, at feet that are already there. With the datapack they are one call.
import { claimParts, finishParts, growParts, lightenParts, loadSeed, summonSeed } from './forms/display-body.js'
import type { CommandForm } from './syntax.js'

export function assemblyForms(id: number, stamp: number, rounds: number): CommandForm<[]>[] {
  const growing =
    (_: unknown, round: number): CommandForm<[]> =>
    (dialect) =>
      growParts(dialect, id, round, round === rounds - 1)
  return [
    (dialect) => summonSeed(dialect, id),
    (dialect) => loadSeed(dialect, id, stamp),
    ...Array.from({ length: rounds }, growing),
    (dialect) => claimParts(dialect, id),
    (dialect) => finishParts(dialect, id),
    (dialect) => lightenParts(dialect, id),
  ]
}
