// Health, goals, what is carried and the legend: in brief beside the map, and in full on the help page.
import { capitalised } from '../play/names.js'
import { goalText, healthColour, packText } from '../play/status-text.js'
import type { Glyph } from './glyphs.js'
import { fitted, flowed, lengthOf, lineOf, wrapped, type TerminalLine } from './lines.js'
import type { TerminalScene } from './scene.js'

const BAR_COLUMNS = 10
const LEGEND_COLUMNS = 18
const MAX_PART_LINES = 3
const HELP_TOPICS = ['moving', 'meeting', 'acting', 'rewinding'] as const

export function panel(scene: TerminalScene, legend: readonly Glyph[], width: number, height: number): TerminalLine[] {
  const facts = [healthLine(scene), ...potionLines(scene), ...goalAndPackLines(scene, width, MAX_PART_LINES), []]
  const key = legendLines(legend, width)
  const room = Math.max(1, height - facts.length)
  if (key.length <= room) return [...facts, ...key]
  return [...facts, ...key.slice(0, room - 1), lineOf(scene.t('vaults.terminal.legend.more'), 'grey')]
}

function goalAndPackLines({ t, view, content }: TerminalScene, width: number, maxLinesEach?: number): TerminalLine[] {
  return [
    ...wrapped(t('vaults.terminal.goal', { goal: goalText(t, view) }), width, 'cyan', maxLinesEach),
    ...wrapped(t('vaults.terminal.carrying', { pack: packText(t, view, content) }), width, undefined, maxLinesEach),
  ]
}

function legendLines(legend: readonly Glyph[], width: number): TerminalLine[] {
  const entries = legend.map((glyph) => [glyph, { text: ` ${glyph.label}` }])
  // A long entry takes two columns, so that the rest still line up.
  const spanOf = (entry: TerminalLine): number => Math.ceil((lengthOf(entry) + 2) / LEGEND_COLUMNS) * LEGEND_COLUMNS - 2
  return flowed(
    entries.map((entry) => fitted(entry, spanOf(entry))),
    width,
  )
}

function potionLines({ t, view }: TerminalScene): TerminalLine[] {
  const { potion } = view.player
  if (!potion) return []
  const effect = capitalised(t(`vaults.effect.${potion.effect}`))
  return [lineOf(t('vaults.terminal.potion', { effect, count: potion.ticksLeft }), 'green')]
}

function healthLine({ t, view }: TerminalScene): TerminalLine {
  const { health, fullHealth } = view.player
  const filled = Math.ceil((BAR_COLUMNS * health) / fullHealth)
  return [
    { text: `${t('vaults.terminal.health')} [` },
    { text: '='.repeat(filled).padEnd(BAR_COLUMNS), ink: healthColour(view) },
    { text: `] ${health}/${fullHealth}` },
  ]
}

export function helpLines(scene: TerminalScene, legend: readonly Glyph[], width: number): TerminalLine[] {
  return [
    ...wrapped(scene.about ?? '', width, 'yellow'),
    ...goalAndPackLines(scene, width),
    [],
    ...legendLines(legend, width),
    [],
    ...HELP_TOPICS.flatMap((topic) => wrapped(scene.t(`vaults.terminal.help.${topic}`), width)),
  ]
}
