// The features' saved files. A new one is written in its feature's save/ folder, and listed here.
import { journalFile } from '../../haunting/save/journal-file.js'
import { spawnFile } from '../../haunting/save/spawn-file/index.js'
import { storiesFile } from '../../haunting/save/stories-file.js'
import { eventCommandsFile } from '../../integrations/save/event-commands-file.js'
import { networkFile } from '../../network/save/network-file.js'
import { countedFile } from '../../players/save/counted-file.js'
import { playersFile } from '../../players/save/players-file.js'
import type { SavedState } from '../../ports/saved-state.js'
import type { SaveGroup } from '../../storage/store/index.js'
import { travellersFile } from '../../travel/save/travellers-file.js'

/** These are also saved by themselves, before each change to the world. */
export const JOURNAL_GROUP: SaveGroup<SavedState> = [journalFile, travellersFile]

export const SAVE_GROUPS: readonly SaveGroup<SavedState>[] = [
  // Baselines go before the counts made from them: a crash between the two then loses blocks, and repeats none.
  [countedFile, spawnFile],
  [playersFile],
  [storiesFile],
  [networkFile],
  [eventCommandsFile],
  JOURNAL_GROUP,
]
