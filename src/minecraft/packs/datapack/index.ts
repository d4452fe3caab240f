// Each of these throws an `InputError` for a version that is too old, or is no release of the game.
import { english } from '../../../messages/translate.js'
import { DUNGEON_DIMENSION } from '../../../ports/dimension.js'
import { COMMON_BLOCKS, minedObjective, OBJECTIVES } from '../../commands/names.js'
import type { DatapackReport } from '../../server/readings/census.js'
import { advancementFiles } from './advancements.js'
import { blockListOf } from './blocks.js'
import { bodyFunctions } from './body.js'
import { dialogFiles } from './dialog.js'
import { DIMENSION, dungeonFunctions } from './dungeons/index.js'
import { id, LOAD, NAMESPACE, packFunctions, REVISION } from './functions.js'
import { manifest } from './manifest.js'
import { rconFunctions } from './rcon/index.js'
import { terrainFunctions, terrainTags } from './rcon/terrain/index.js'
import { releaseOf } from './releases.js'
import { STOPPED_OBJECTIVES, stoppedFunctions } from './stopped.js'

export const DIMENSION_FILE = `data/${DUNGEON_DIMENSION.replace(':', '/dimension/')}.json`

/** The text of each file, by its path from the pack's root. `t` writes in the server's language. */
export function generateDatapack(version: string, { dungeons = false, t = english } = {}): ReadonlyMap<string, string> {
  const files = new Map([
    ['pack.mcmeta', json(manifest(version, releaseOf(version)))],
    ['data/minecraft/tags/function/load.json', json({ values: [id(LOAD)] })],
  ])
  if (dungeons) files.set(DIMENSION_FILE, json(DIMENSION))
  for (const [path, advancement] of advancementFiles(version, t)) files.set(path, json(advancement))
  for (const [path, dialog] of dialogFiles(version, t, dungeons)) files.set(path, json(dialog))
  for (const [path, tag] of terrainTags(version)) files.set(path, json(tag))
  const functions = [
    ...packFunctions(blockListOf(version), dungeons),
    ...(dungeons ? dungeonFunctions(version, t) : []),
    ...stoppedFunctions(t),
    ...bodyFunctions(version),
    ...rconFunctions(version, REVISION),
    ...terrainFunctions(dungeons),
  ]
  for (const [name, lines] of functions) {
    files.set(`data/${NAMESPACE}/function/${name}.mcfunction`, `${lines.join('\n')}\n`)
  }
  return files
}

/** What a current pack says of itself, once all of it has loaded on this version. */
export function datapackFor(version: string): DatapackReport {
  return { revision: REVISION, blocks: COMMON_BLOCKS.length + blockListOf(version).rare.length }
}

/** Every objective that the pack creates, those that it shares with the bot included. */
export function datapackObjectives(version: string): string[] {
  const { rare } = blockListOf(version)
  return [OBJECTIVES.mined, OBJECTIVES.pack, ...STOPPED_OBJECTIVES, ...[...COMMON_BLOCKS, ...rare].map(minedObjective)]
}

function json(value: object): string {
  return `${JSON.stringify(value, undefined, 2)}\n`
}
