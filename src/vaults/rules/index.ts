// Vaults: turn-based puzzle dungeons. The rules are in docs/player/vault-rules.md.
export { boxRound, grown, heightOf, stepsOutside, stretchedTo, widthOf, type TileBox } from './board/box.js'
export {
  ENEMY_TYPES,
  ENTITY_TYPES,
  isHunter,
  isItemType,
  CREATURE_TYPES,
  ITEM_TYPES,
  LOGICS,
  MAP_TYPES,
  type EntityType,
  type ItemType,
  type Logic,
  type MapType,
  type Traits,
} from './entities.js'
export { turnsTaken } from './game.js'
export type { VaultGame, VaultDice, VaultRoll } from './game.js'
export {
  DEFAULT_MOVEMENT_FACTOR,
  GOAL_GROUPS,
  GOAL_NAMES,
  MAP_LIMITS,
  pairPortals,
  type Goal,
  type GoalName,
  type MapEntity,
  type VaultMap,
} from './map.js'
export { generateDaily } from './generating/daily.js'
export { generateLockedMaze } from './generating/locked-maze.js'
export { generateMaze } from './generating/maze.js'
export { modeNamed, MODES, type Mode } from './modes.js'
export { MAX_STARS, parOf, starsFor, turnsOfSolution, twoStarTurns } from './par.js'
export { DEFAULT_SEED, play, startGame } from './play.js'
export { RECIPES } from './turn/building.js'
export { statusOf, type VaultStatus } from './turn/goals.js'
export { REWIND_TICKS } from './turn/time-travel.js'
export { playScript, playScriptStep } from './script.js'
export { Guide } from './solver/guide.js'
export { canSpoil, proveHopeless } from './solver/hopeless.js'
export { winBy, type Win } from './solver/replay.js'
export { searchForWin, type SearchResult } from './solver/search.js'
export { copyOf, restore, snapshot, type VaultSnapshot } from './snapshot.js'
export type { ScriptStep, VaultRefusal, VaultStep, VaultEvent } from './steps.js'
export { viewOf, type VaultEntityView, type ItemView, type View } from './view.js'
export { UndoTrail } from './undo.js'
export { finish, type Work } from './work.js'
