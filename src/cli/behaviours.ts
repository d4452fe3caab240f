import { Command } from '@commander-js/extra-typings'
import { loadSetup } from '../app/setup.js'
import { escaped } from '../config/quoting.js'
import { columns } from '../core/columns.js'
import { rounded } from '../core/numbers.js'
import type { BehaviourInForce } from '../haunting/play/behaviour-list.js'
import { startOfflineGame } from './offline-game.js'
import { configOption, dataOption } from './options.js'
import { print, printJson } from './output.js'

const KINDS = ['real', 'glimpse', 'sign', 'sound']

export function behavioursCommand(): Command {
  return new Command('behaviours')
    .description("list every real behaviour and fake-out, the add-ons' included")
    .option('--json', 'print [{ id, real, act }]')
    .addOption(configOption())
    .addOption(dataOption())
    .action(async ({ json, ...folders }) => {
      const setup = await loadSetup(folders)
      const behaviours = (await startOfflineGame(setup)).dread
        .listBehaviours()
        .sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || a.act - b.act)
      if (json) printJson(behaviours.map(({ id, real, act }) => ({ id, real, act })))
      else print(...table(behaviours), '', ...advice(setup.settings.dread.director.enabled))
    })
}

function table(behaviours: readonly BehaviourInForce[]): string[] {
  const rows = behaviours.map(({ id, kind, act, weight, isOn, needs = '' }) => [
    id,
    kind,
    String(act),
    rounded(weight, 6),
    isOn ? 'on' : 'off',
    escaped(needs),
  ])
  return columns([['Id', 'Kind', 'Act', 'Weight', 'Plays', 'Needs'], ...rows])
}

function advice(isDirected: boolean): string[] {
  return [
    ...(isDirected ? [] : ['The director is off, so acts do not apply. "preset": "campaign" turns everything on.']),
    'To change one, write "behaviours": { "ID": { "weight": 2 } } or { "enabled": false } under "dread".',
    'To try one, type "scare PLAYER ID" in the console.',
  ]
}
