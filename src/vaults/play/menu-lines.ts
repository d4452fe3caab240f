// What is said about choosing, saving and leaving a vault.
import type { Translate } from '../../messages/translate.js'
import type { Button, ChatLine, DungeonStage } from '../../ports/dungeon-stage.js'
import { MODES, type VaultStatus, type View } from '../rules/index.js'
import { button } from './buttons.js'
import type { SaveSummary } from './library.js'
import { namedAmong, type NamedSave } from './named-saves.js'
import { capitalised } from './names.js'
import { argumentFor, originOf, type PlayableVault } from './playable-vaults.js'
import { BUTTON_SLOTS, slotNoun, STORED_NAMES } from './save-slots.js'

const VAULTS_A_PAGE = 20

type Vaults = readonly PlayableVault[]
type Saves = readonly SaveSummary[]

export function allVaultsButton(t: Translate): Button {
  return button(t('vaults.button.allVaults'), 'list')
}

export function warning(text: string): ChatLine {
  return { text, tone: 'warning' }
}

/** A warning whose cure is to choose a vault. */
export function chooseAgain(t: Translate, reason: 'gone' | 'outside'): ChatLine {
  return { ...warning(t(`vaults.warning.${reason}`)), buttons: [allVaultsButton(t)] }
}

export function listLines(
  t: Translate,
  vaults: Vaults,
  saves: Saves,
  askedPage: number,
  stars: ReadonlyMap<string, number>,
): ChatLine[] {
  const page = askedPage % Math.ceil(vaults.length / VAULTS_A_PAGE)
  const shown = vaults.slice(page * VAULTS_A_PAGE, (page + 1) * VAULTS_A_PAGE)
  const labelOf = ({ id, title, isRanked }: PlayableVault): string =>
    isRanked && stars.has(id) ? `${title} ${'★'.repeat(stars.get(id) ?? 0)}` : title
  const buttons = shown.map((vault) => button(labelOf(vault), 'describe', argumentFor(vault)))
  if (shown.length < vaults.length) buttons.push(button(t('vaults.button.more'), 'list', page + 1))
  return [{ text: t('vaults.menu.heading'), tone: 'heading' }, { buttons }, ...loadLines(t, vaults, saves)]
}

export function descriptionLines(t: Translate, vault: PlayableVault, table: readonly ChatLine[]): ChatLine[] {
  const buttons = MODES.map((mode) => button(capitalised(t(`vaults.mode.${mode}`)), 'start', argumentFor(vault, mode)))
  return [...titleLines(vault), ...table, { text: t('vaults.menu.modes') }, { text: t('vaults.menu.playIn'), buttons }]
}

export function titleLines({ title, about }: PlayableVault): ChatLine[] {
  return [{ text: title, tone: 'heading' }, ...(about ? [{ text: about }] : [])]
}

export function resumedLine(t: Translate, { tick, turns }: View): ChatLine {
  return { text: turns === 0 ? t('vaults.visit.restarted') : t('vaults.visit.resumed', { turn: tick }) }
}

export function farewellLines(
  t: Translate,
  { status, view }: { readonly status: VaultStatus; readonly view: View },
  vault: PlayableVault | undefined,
  isBehindDoor: boolean,
): ChatLine[] {
  const turns = { count: view.turns }
  const solved = vault
    ? t('vaults.visit.solved', { title: vault.title, ...turns })
    : t('vaults.visit.solvedUnlisted', turns)
  const text = status === 'won' ? solved : t('vaults.visit.unsolved')
  if (isBehindDoor) return [{ text }]
  if (status === 'playing') {
    const resume = button(t('vaults.button.continue'), 'load')
    return [{ text: t('vaults.visit.saved'), buttons: [resume, allVaultsButton(t)] }]
  }
  const again = vault ? [button(t('vaults.button.playAgain'), 'start', argumentFor(vault, view.mode))] : []
  return [{ text, buttons: [...again, allVaultsButton(t)] }]
}

/** A line for each slot that holds a save, and then for each named save. */
export function loadLines(t: Translate, vaults: Vaults, saves: Saves): ChatLine[] {
  const slots = BUTTON_SLOTS.flatMap((slot, index) => {
    const save = saves.find(({ name }) => name === STORED_NAMES[slot])
    if (!save) return []
    const label = t(slot === 'auto' ? 'vaults.button.continue' : 'vaults.button.loadSlot', { slot: slotNoun(t, slot) })
    return { text: saveText(t, 'vaults.save.summary', vaults, save), buttons: [button(label, 'load', index)] }
  })
  const named = namedAmong(saves).map(({ name, argument, summary }) => ({
    text: saveText(t, 'vaults.save.summary', vaults, summary),
    buttons: [button(t('vaults.named.load', { name }), 'loadNamed', argument)],
  }))
  return [...slots, ...named]
}

/** A line for each slot that a player can save in. */
export function saveLines(t: Translate, vaults: Vaults, saves: Saves): ChatLine[] {
  return BUTTON_SLOTS.flatMap((slot, index) => {
    if (slot === 'auto') return []
    const save = saves.find(({ name }) => name === STORED_NAMES[slot])
    const text = save ? saveText(t, 'vaults.save.replaces', vaults, save) : t('vaults.save.empty')
    return { text, buttons: [button(t('vaults.button.saveInSlot', { slot: slotNoun(t, slot) }), 'save', index)] }
  })
}

/** There are none where Dread cannot hear a whisper. */
export function howToNameLines(t: Translate, stage: DungeonStage, named: readonly NamedSave[]): ChatLine[] {
  const whisper = stage.whisperCommand?.()
  if (whisper === undefined) return []
  const save = { text: t('vaults.named.howToSave', { command: `${whisper} save` }) }
  const remove = { text: t('vaults.named.howToRemove', { command: `${whisper} remove` }) }
  return named.length > 0 ? [save, remove] : [save]
}

function saveText(
  t: Translate,
  key: `vaults.save.${'summary' | 'replaces'}`,
  vaults: Vaults,
  save: SaveSummary,
): string {
  const title = originOf(vaults, save.vaultId)?.title ?? save.vaultId
  return t(key, { title, mode: t(`vaults.mode.${save.mode}`), turn: save.tick, health: save.health })
}
