import { InputError } from '../../core/errors.js'
import type { SpawnProbabilityState } from '../../haunting/spawn-probability.js'
import { readStateFile, type StateFile } from '../state-file.js'
import { MAX_NBT_BYTES, sameState, type SpawnContent } from './content.js'
import { decodeSpawnFile } from './decode.js'

export const spawnFile: StateFile<SpawnContent> = {
  name: 'dread_spawn_probability.dat',
  maxBytes: MAX_NBT_BYTES,
  decode: decodeSpawnFile,
}

/** For a file that was asked for by name, and so must exist. */
export async function readSpawnFile(path: string): Promise<SpawnContent> {
  const reading = await readStateFile(spawnFile, path)
  if (!reading) throw new InputError(`${path} does not exist. Check the path: a state file is named ${spawnFile.name}.`)
  return reading.value
}

/** A copy that later changes do not reach. It is `previous` itself if nothing differs, which costs no memory. */
export function snapshotOf(states: ReadonlyMap<string, SpawnProbabilityState>, previous: SpawnContent): SpawnContent {
  if (sameStates(states, previous.states)) return previous
  const copies = new Map<string, SpawnProbabilityState>()
  for (const [uuid, state] of states) copies.set(uuid, { ...state })
  return { states: copies, extras: previous.extras }
}

function sameStates(
  a: ReadonlyMap<string, SpawnProbabilityState>,
  b: ReadonlyMap<string, SpawnProbabilityState>,
): boolean {
  if (a.size !== b.size) return false
  for (const [uuid, state] of a) if (!sameState(state, b.get(uuid))) return false
  return true
}
