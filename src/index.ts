// The `dread` package. The mock server and its friends are in `dread/testing`.
import type { AdminCommands } from './admin/admin-commands.js'
import type { SavedState } from './ports/saved-state.js'

// Running the plugin.
export type { AdminCommands } from './admin/admin-commands.js'
export type { AdminConsole } from './admin/console.js'
export { loadSetup, type FolderOptions, type Setup } from './app/setup.js'
export { startDread, type RunningDread, type StartOptions } from './app/start.js'
export { resolveSettings, type Settings, type SettingsInput } from './config/settings/index.js'
export { seededDice, type Dice, type Range } from './core/dice.js'
export { InputError } from './core/errors.js'
export type { Scares } from './haunting/content/scares.js'
export { Dread, type Preferences } from './haunting/play/dread.js'
export type { Configuration, DreadPorts } from './haunting/play/dread-ports.js'
export { chancePerCheck } from './haunting/rules/spawn-probability.js'
export type { Dungeons } from './travel/dungeons.js'

// Add-ons.
export type { CommandArgument, ConsoleCommand } from './admin/console-commands.js'
export type { AddOn, AddOnApi } from './app/add-ons.js'
export type * from './haunting/add-on-types.js'

// The ports, and everything that they mention.
export type { Log } from './core/log.js'
export type { Cell, Place, Point, Pose } from './core/space.js'
export type { HauntingDice, RollPurpose } from './haunting/rules/dice.js'
export type { KeptHit, Story } from './haunting/rules/director/story.js'
export type { ActName, ChoiceReason, ChosenScare, Hold, WaitReason } from './haunting/rules/director/terms.js'
export type { Blocker, GameMode, Ineligibility, Lull, Protection, Shelter } from './haunting/rules/eligibility.js'
export type { Sighting } from './haunting/rules/stalking.js'
export type { Cue, Layer, LayeredCue } from './haunting/rules/fake-outs.js'
export type { Harm } from './haunting/rules/harm.js'
export type { Move } from './haunting/rules/paths.js'
export type { Reach } from './haunting/rules/reach.js'
export type { ChanceParts, ScareKind, SpawnProbabilityState } from './haunting/rules/spawn-probability.js'
export type { Screen, SeenBlock, Torch, TorchFacing } from './haunting/rules/terrain.js'
export type { CommandHistory, OwedCommands } from './ports/admin-tools.js'
export { createEventBus, type EventBus } from './ports/bus.js'
export * from './ports/chat.js'
export type { Choice, Order } from './ports/choices.js'
export * from './ports/danger.js'
export * from './ports/dimension.js'
export * from './ports/dungeon.js'
export * from './ports/dungeon-stage.js'
export * from './ports/events.js'
export type { FigureBodies } from './ports/figure-bodies.js'
export * from './ports/game-server.js'
export type { Traveller, WayHome } from './ports/gateway.js'
export * from './ports/notices.js'
export type { PlayerMusic } from './ports/player-music.js'
export type { PlayerSenses, Situation } from './ports/player-senses.js'
export * from './ports/player-status.js'
export type { Prompt, Restraints } from './ports/restraints.js'
export type { OpenedDoor, PropGroup, Scenery, SceneryChange, SnuffedTorch } from './ports/scenery.js'
export type { CountedScores, JournalEntry, Profile, SavedState, Store } from './ports/saved-state.js'

/** @deprecated Use `SavedState`. */
export type Memory = SavedState
/** @deprecated Use `AdminCommands`. */
export type Desk = AdminCommands
