import type { Scares } from '../../../haunting/content/scares.js'
import type { Example } from '../../commands/dungeon-examples.js'
import { SHARED_SAMPLE, sharedExamples, type SampleValues } from '../../commands/examples.js'
import type { Command, Dialect } from '../../commands/syntax.js'
import { TRAVEL_ADVANCEMENTS, TRIAL_OBJECTIVES } from '../../maintenance/doctor/names.js'
import { GAME_MODES } from '../player-list.js'
import * as forms from './forms.js'
import { spellQuestion, type ReplyTo } from './tellraw.js'

export const SAMPLE: SampleValues & ReplyTo = { ...SHARED_SAMPLE, bot: 'DreadBot', mark: 'k3x9q2m00a' }

/** Examples of all that the bot sends, by the name of the form. */
export function examplesOf(dialect: Dialect, scares: Scares, sample = SAMPLE): Record<string, Command[]> {
  const spell = (example: Example): Command =>
    typeof example === 'string' ? example : spellQuestion(dialect, sample, example)
  const examples = { ...sharedExamples(dialect, scares, sample), ...ownExamples(dialect, sample) }
  return Object.fromEntries(Object.entries(examples).map(([name, each]) => [name, each.map(spell)]))
}

/** What `dread commands` prints. */
export function exampleLines(dialect: Dialect, scares: Scares, sample = SAMPLE): string[] {
  return [...new Set(Object.values(examplesOf(dialect, scares, sample)).flat())]
}

function ownExamples(d: Dialect, sample: SampleValues & ReplyTo): Record<keyof typeof forms, Example[]> {
  const { dimension, cell, yaw } = sample
  return {
    becomeSpectator: [forms.becomeSpectator(d)],
    tagAsBot: [forms.tagAsBot(d, 'add'), forms.tagAsBot(d, 'remove')],
    goTo: [forms.goTo(d, { dimension, position: { ...cell, x: cell.x + 0.5, z: cell.z + 0.5 } })],
    listenToPack: [forms.listenToPack(d, sample)],
    setOwnGameMode: GAME_MODES.map((mode) => forms.setOwnGameMode(d, mode)),
    confirmOwnGameMode: GAME_MODES.map((mode) => forms.confirmOwnGameMode(mode)),
    takePose: [forms.takePose(d, { dimension, position: cell, yaw, pitch: 12.5 })],
    setOwnScore: [forms.setOwnScore(d, TRIAL_OBJECTIVES.scratch, 7)],
    resetOwnScore: [forms.resetOwnScore(d, TRIAL_OBJECTIVES.scratch)],
    confirmAdvancementUnearned: TRAVEL_ADVANCEMENTS.map((each) => forms.confirmAdvancementUnearned(each)),
    grantAdvancement: TRAVEL_ADVANCEMENTS.map((each) => forms.grantAdvancement(d, each)),
  }
}
