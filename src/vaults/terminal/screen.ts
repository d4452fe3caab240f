// The whole screen, as lines: a title bar, the map and its panel, the log or a menu, and the keys.
import type { Translate } from '../../messages/translate.js'
import { fitted, flowed, lengthOf, lineOf, shortened, wrapped, type Ink, type TerminalLine } from './lines.js'
import { helpLines, panel } from './panel.js'
import type { Note, Overlay, TerminalScene, Size } from './scene.js'
import { CELL_COLUMNS, viewport } from './viewport.js'

const MIN_SIZE: Size = { columns: 44, rows: 16 }
const PANEL_COLUMNS = { least: 27, usual: 34 }
const GUTTER = '  '
const TONES: Readonly<Record<Note['tone'], Ink | undefined>> = { plain: undefined, good: 'green', bad: 'red' }
const PLAY_KEYS = ['move', 'wait', 'use', 'build', 'interact', 'rewind'] as const
const GAME_KEYS = ['undo', 'hint', 'save', 'load', 'restart', 'vaults', 'help', 'quit'] as const
const OVERLAY_KEYS = {
  menu: ['choose', 'pick', 'back'],
  savesMenu: ['choose', 'pick', 'remove', 'back'],
  name: ['acceptName', 'back'],
  confirm: ['yes', 'no'],
  help: ['nextPage', 'back'],
} as const

type KeyHint = (typeof PLAY_KEYS | typeof GAME_KEYS | (typeof OVERLAY_KEYS)[keyof typeof OVERLAY_KEYS])[number]

/** Exactly `rows` lines, each exactly `columns` long. */
export function screenOf(scene: TerminalScene, size: Size): TerminalLine[] {
  const { columns, rows } = size
  const lines =
    columns < MIN_SIZE.columns || rows < MIN_SIZE.rows
      ? wrapped(scene.t('vaults.terminal.tooSmall', MIN_SIZE), columns)
      : [titleBar(scene, columns), ...page(scene, columns - 2, rows - 1).map((line) => [{ text: ' ' }, ...line])]
  return filled(lines, rows).map((line) => fitted(line, columns))
}

function page(scene: TerminalScene, width: number, height: number): TerminalLine[] {
  const { t, overlay } = scene
  const keys = keyLines(scene, width)
  const room = height - keys.length
  const usualLogRows = Math.max(2, Math.floor(height / 5))
  const logRows = overlay?.kind === 'menu' ? Math.min(overlay.choices.length, Math.floor(room / 2)) : 0
  const bodyRows = room - 2 - Math.max(usualLogRows, logRows)
  const panelColumns = width < 2 * PANEL_COLUMNS.usual ? PANEL_COLUMNS.least : PANEL_COLUMNS.usual
  const map = viewport(scene, Math.floor((width - GUTTER.length - panelColumns) / CELL_COLUMNS), bodyRows)
  if (overlay?.kind === 'help') {
    const help = helpLines(scene, map.legend, width)
    const pages = Math.ceil(help.length / (room - 1))
    const index = overlay.page % pages
    const shown = filled(help.slice(index * (room - 1)), room - 1)
    return [...shown, rule(t('vaults.terminal.help.page', { page: index + 1, pages }), width), ...keys]
  }

  const mapColumns = lengthOf(map.lines[0] ?? [])
  const side = panel(scene, map.legend, width - mapColumns - GUTTER.length, bodyRows)
  const body = filled(map.lines, bodyRows).map((line, row) => [
    ...fitted(line, mapColumns),
    { text: GUTTER },
    ...(side[row] ?? []),
  ])
  const footRows = room - 2 - bodyRows
  const foot = overlay ? overlayLines(t, overlay, width, footRows) : logLines(scene.notes, width, footRows)
  return [[], ...body, rule(overlay?.kind === 'menu' ? overlay.title : '', width), ...filled(foot, footRows), ...keys]
}

function titleBar({ t, title, view, isOver }: TerminalScene, columns: number): TerminalLine {
  const status = isOver ? view.status : 'playing'
  const facts = ` ${t(`vaults.terminal.status.${status}`, { mode: t(`vaults.mode.${view.mode}`), turn: view.tick })} `
  const room = Math.max(0, columns - facts.length)
  return lineOf(shortened(` ${title}`, room).padEnd(room) + facts, 'bar')
}

function rule(title: string, width: number): TerminalLine {
  return [
    { text: '--', ink: 'grey' },
    { text: title && ` ${title} `, ink: 'bold' },
    { text: '-'.repeat(width - 2 - (title ? title.length + 2 : 0)), ink: 'grey' },
  ]
}

function logLines(notes: readonly Note[], width: number, height: number): TerminalLine[] {
  return notes.flatMap(({ text, tone, isFresh }) => wrapped(text, width, isFresh ? TONES[tone] : 'grey')).slice(-height)
}

function overlayLines(
  t: Translate,
  overlay: Exclude<Overlay, { kind: 'help' }>,
  width: number,
  height: number,
): TerminalLine[] {
  if (overlay.kind === 'confirm') return wrapped(overlay.question, width, 'yellow')
  if (overlay.kind === 'name') {
    const typed = Array.from(overlay.text).slice(-(width - 12))
    return [[{ text: t('vaults.terminal.saveAs'), ink: 'yellow' }, { text: `${typed.join('')}_` }]]
  }
  const { choices, cursor } = overlay
  const first = Math.max(0, cursor - height + 1)
  return choices.slice(first, first + height).map(({ label, isDim }, row) => {
    const index = first + row
    const text = `${index === cursor ? '>' : ' '} ${index < 9 ? index + 1 : ' '} ${label}`
    return lineOf(shortened(text, width), isDim ? 'grey' : index === cursor ? 'bold' : undefined)
  })
}

/** Always as many lines as play needs, so that the map holds still when a menu opens. */
function keyLines({ t, overlay, isOver }: TerminalScene, width: number): TerminalLine[] {
  const linesOf = (keys: readonly KeyHint[]): TerminalLine[] => {
    const hints = keys.map((key) => keyHint(t(`vaults.terminal.key.${key}`)))
    return flowed(hints, width)
  }
  const usual = linesOf([...PLAY_KEYS, ...GAME_KEYS])
  if (!overlay && !isOver) return usual
  return filled(linesOf(overlay ? overlayKeys(overlay) : GAME_KEYS), usual.length)
}

function keyHint(hint: string): TerminalLine {
  const end = hint.indexOf(' ')
  return [{ text: hint.slice(0, end), ink: 'cyan' }, { text: hint.slice(end) }]
}

function overlayKeys(overlay: Overlay): readonly KeyHint[] {
  return OVERLAY_KEYS[overlay.kind === 'menu' && overlay.choices[0]?.onDelete ? 'savesMenu' : overlay.kind]
}

function filled(lines: readonly TerminalLine[], rows: number): TerminalLine[] {
  return Array.from({ length: rows }, (_, row) => lines[row] ?? [])
}
