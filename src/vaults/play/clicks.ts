// What each button does. Each gives the lines to answer with, or none if the vault itself will show what happened.
import type { Translate } from '../../messages/translate.js'
import { DEFAULT_SEED, startGame, type Mode } from '../rules/index.js'
import type { Action, ChatLine } from '../../ports/dungeon-stage.js'
import { OVERVIEW, verbOf, type VaultVerb } from './buttons.js'
import { chosenAmong, isDaily, vaultBehindDoor, playableIn, originOf, type PlayableVault } from './playable-vaults.js'
import type { Doorway } from '../../ports/vault-doors.js'
import type { Dailies } from './dailies.js'
import { answerAid } from './practice.js'
import { basicsLines } from './tips.js'
import {
  chooseAgain,
  descriptionLines,
  howToNameLines,
  listLines,
  loadLines,
  saveLines,
  titleLines,
  warning,
} from './menu-lines.js'
import { namedAmong } from './named-saves.js'
import { packLines } from './panel.js'
import {
  BUTTON_SLOTS,
  labelledRefusalText,
  slotNoun,
  slotRefusalText,
  STORED_NAMES,
  type SlotId,
} from './save-slots.js'
import { playButton } from './turn-clicks.js'
import type { VaultVisit } from './visit.js'
import type { VaultVisits, VisitsPorts } from './visits.js'

/** One player's request, and what it takes to meet it. */
export interface ClickRequest extends Pick<VisitsPorts, 'library' | 'content' | 'travel' | 'stage'> {
  readonly uuid: string
  readonly t: Translate
  readonly visits: VaultVisits
  readonly dailies: Dailies
  readonly newSeed: () => number
}

type Answer = Promise<readonly ChatLine[]>

/** These are refused behind a door in the Depths, where a save one step from its end, or a run of hints, would win the prize for nothing. */
const MENU_ONLY = new Set<VaultVerb | undefined>([
  'list',
  'describe',
  'start',
  'saves',
  'load',
  'loadNamed',
  'slots',
  'save',
  'undo',
  'hint',
  'practise',
])

export async function answer(request: ClickRequest, action: Action): Answer {
  const verb = verbOf(action)
  const { argument } = action
  const { t, uuid, library, travel, visits } = request
  if (MENU_ONLY.has(verb) && visits.doorOf(uuid)) return [warning(t('vaults.warning.behindDoor'))]
  switch (verb) {
    case 'list':
      return listLines(t, await playableIn(request), await library.saves(uuid), argument, visits.ranking.starsOf(uuid))
    case 'saves': {
      const lines = loadLines(t, await playableIn(request), await library.saves(uuid))
      return lines.length > 0 ? lines : [warning(t('vaults.warning.noSaves'))]
    }
    case 'describe':
    case 'start': {
      const chosen = chosenAmong(await playableIn(request), argument)
      if (!chosen) return [chooseAgain(t, 'gone')]
      return verb === 'start' ? start(request, chosen.vault, chosen.mode) : describe(request, chosen.vault)
    }
    case 'load': {
      const slot = BUTTON_SLOTS[argument]
      return slot ? load(request, slot) : [warning(t('vaults.warning.unknownButton'))]
    }
    case 'loadNamed': {
      const from = travel.dungeonOf(uuid)
      const save = namedAmong(await library.saves(uuid)).find((each) => each.argument === argument)
      if (travel.dungeonOf(uuid) !== from) return []
      return save ? loadStored(request, save.summary.name, save.name) : [warning(t('vaults.named.gone'))]
    }
    case 'leave':
      if (travel.dungeonOf(uuid) !== 'vaults') return [chooseAgain(t, 'outside')]
      await visits.leadOut(uuid, 'finished')
      return []
    case undefined:
      return [warning(t('vaults.warning.unknownButton'))]
    default: {
      const visit = visits.find(uuid)
      if (visit) return answerInside(request, visit, action)
      return [notPlayingLine(request)]
    }
  }
}

/** For a player who has no game to act on. */
export function notPlayingLine({ t, uuid, visits }: ClickRequest): ChatLine {
  return visits.has(uuid) ? warning(t('vaults.warning.busy')) : chooseAgain(t, 'outside')
}

async function answerInside(request: ClickRequest, visit: VaultVisit, action: Action): Answer {
  const { t, uuid, library, visits } = request
  switch (verbOf(action)) {
    case 'help': {
      const vault = originOf(await playableIn(request), visit.saved.vaultId)
      return [...basicsLines(t), ...(vault ? titleLines(vault) : [])]
    }
    case 'pack':
      return packLines(t, visit.view, visit.content)
    case 'overview':
      if (action.argument === OVERVIEW.up) visit.goUp()
      else if (action.argument === OVERVIEW.down) visit.comeDown()
      else return [warning(t('vaults.warning.unknownButton'))]
      return []
    case 'undo':
    case 'hint':
    case 'practise':
      return answerAid(visit, visits.adviserOf(uuid), action)
    case 'slots': {
      const [vaults, saves] = await Promise.all([playableIn(request), library.saves(uuid)])
      return [...howToNameLines(t, request.stage, namedAmong(saves)), ...saveLines(t, vaults, saves)]
    }
    case 'save': {
      const slot = BUTTON_SLOTS[action.argument]
      if (!slot) return [warning(t('vaults.warning.unknownButton'))]
      if (visit.status !== 'playing') return [warning(t('vaults.warning.nothingToSave'))]
      const outcome = await library.save(uuid, STORED_NAMES[slot], { ...visit.saved, isRanked: false })
      if (!outcome.ok) return [warning(slotRefusalText(t, slot, outcome.refusal))]
      return [{ text: t('vaults.save.done', { slot: slotNoun(t, slot) }) }]
    }
    case 'restart': {
      const origin = originOf(await playableIn(request), visit.saved.vaultId)
      if (visits.find(uuid) !== visit) return [chooseAgain(t, 'outside')]
      if (!origin) return [chooseAgain(t, 'gone')]
      return start(request, origin, visit.view.mode, visits.doorOf(uuid))
    }
    default:
      return playButton(visit, action)
  }
}

async function describe({ t, uuid, visits, dailies }: ClickRequest, vault: PlayableVault): Answer {
  if (!vault.isRanked) return descriptionLines(t, vault, [])
  if (isDaily(vault) && !dailies.isReady) visits.say(uuid, [{ text: t('vaults.daily.making') }])
  const { vaultId, map } = await vault.make(0)
  return descriptionLines(t, vault, await visits.ranking.tableLines(t, uuid, vaultId, map))
}

/** Every game has the same dice, so that one player's turns can be set beside another's, and beside the par. */
export async function start(request: ClickRequest, vault: PlayableVault, mode: Mode, door?: Doorway): Answer {
  const { uuid, visits, content, newSeed } = request
  const { vaultId, map } = await vault.make(newSeed())
  const game = startGame(map, mode, DEFAULT_SEED, content())
  return visits.open(
    uuid,
    { vaultId, game, isRanked: vault.isRanked && mode === 'standard' },
    vault.again(vaultId),
    door,
  )
}

/** Each time through a door is a new game. */
export async function startBehindDoor(request: ClickRequest, door: Doorway): Answer {
  const { t, uuid, library } = request
  const [vaults] = await Promise.all([playableIn(request), library.remove(uuid, STORED_NAMES.door)])
  const vault = vaultBehindDoor(vaults, door.hardness)
  return vault ? start(request, vault, 'standard', door) : [chooseAgain(t, 'gone')]
}

/** A player who has already solved it is given no game, so `Vaults` leads them back to the door. */
export async function resumeBehindDoor(request: ClickRequest, door: Doorway): Answer {
  const { uuid, library, visits } = request
  if (door.isSolved) return []
  const [outcome, vaults] = await Promise.all([library.load(uuid, STORED_NAMES.door), playableIn(request)])
  if (!visits.doorOf(uuid)) return []
  if (!outcome.ok) return startBehindDoor(request, door)
  return visits.open(uuid, outcome, originOf(vaults, outcome.vaultId), door)
}

export function load(request: ClickRequest, slot: SlotId): Answer {
  return loadStored(request, STORED_NAMES[slot], request.t(`vaults.slot.${slot}`))
}

async function loadStored(request: ClickRequest, storedName: string, label: string): Answer {
  const { t, uuid, visits, library, travel } = request
  const from = travel.dungeonOf(uuid)
  const [outcome, vaults] = await Promise.all([library.load(uuid, storedName), playableIn(request)])
  // Someone who has gone home meanwhile is not fetched back.
  if (travel.dungeonOf(uuid) !== from) return []
  if (!outcome.ok) return [warning(labelledRefusalText(t, label, outcome.refusal))]
  return visits.open(uuid, outcome, originOf(vaults, outcome.vaultId))
}
