// The main menu on the pause screen. A dialog is the same for everyone, so it offers both sides of each choice.
import type { Translate } from '../../../messages/translate.js'
import { commandFor, type PlayerChoice } from '../../../ports/choices.js'
import { DUNGEON_IDS } from '../../../ports/dimension.js'
import { isAtLeast } from '../../versions.js'

const FIRST_VERSION_WITH_DIALOGS = '1.21.6'
export const DIALOG_FILE = 'data/dread/dialog/menu.json'

export function hasDialogs(version: string): boolean {
  return isAtLeast(version, FIRST_VERSION_WITH_DIALOGS)
}

/** Each file's JSON, by its path from the pack's root. */
export function dialogFiles(version: string, t: Translate, hasDungeons: boolean): [path: string, json: object][] {
  if (!hasDialogs(version)) return []
  // A reload reads tags but no dialogs. Until the restart, a required entry would spoil the tag for every other pack.
  const pauseScreen = { values: [{ id: 'dread:menu', required: false }] }
  return [
    [DIALOG_FILE, menuDialog(t, hasDungeons)],
    ['data/minecraft/tags/dialog/pause_screen_additions.json', pauseScreen],
  ]
}

function menuDialog(t: Translate, hasDungeons: boolean): object {
  const dungeons = hasDungeons ? DUNGEON_IDS : []
  return {
    type: 'minecraft:multi_action',
    title: t('dialog.title'),
    body: [{ type: 'minecraft:plain_message', contents: t('welcome.heading') }],
    pause: false,
    actions: [
      button(t('menu.optOut'), { type: 'opt-out', isOn: true }, t('menu.optOut.about')),
      button(t('menu.optIn'), { type: 'opt-out', isOn: false }, t('menu.optIn.about')),
      button(t('menu.gentle'), { type: 'gentle', isOn: true }, t('menu.gentle.about')),
      button(t('menu.fullScares'), { type: 'gentle', isOn: false }, t('menu.fullScares.about')),
      ...dungeons.map((dungeon) => button(t(`menu.enter.${dungeon}`), { type: 'visit', dungeon })),
      button(t('menu.leaderboard'), { type: 'leaderboard' }, t('menu.leaderboard.about')),
      button(t('menu.language'), { type: 'languages' }, t('menu.language.about')),
      button(t('menu.help'), { type: 'help' }, t('menu.help.about')),
      button(t('dialog.chatMenu'), { type: 'menu' }, t('dialog.chatMenu.about')),
    ],
    exit_action: { label: { translate: 'gui.back' } },
  }
}

function button(label: string, choice: PlayerChoice, tooltip?: string): object {
  return { label, tooltip, action: { type: 'run_command', command: commandFor(choice) } }
}
