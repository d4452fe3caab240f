import type { Tuning } from '../wire.js'
import { byId, choiceButton, empty, facts, html, onChoice, show } from './dom.js'
import { counted, duration } from './numbers.js'
import { NO_ANSWER, request, SILENCE, SILENCE_MS, type Trouble } from './requests.js'
import { waitPlot } from './wait-plot.js'

const KINDS = ['Any scare', 'Real encounter']
const RATES_DRAWN = [0, 5, 15, 30, 60]

/** Shows the waits between scares that the current settings give. */
export class TuningView {
  private readonly day = byId('day', HTMLInputElement)
  private readonly rate = byId('rate', HTMLInputElement)
  private tuning: Tuning | undefined
  private loaded: string | undefined
  private kind = KINDS[0]

  constructor() {
    for (const dial of [this.day, this.rate]) dial.addEventListener('input', () => this.draw())
    onChoice('tuning-kinds', (kind) => {
      this.kind = kind
      this.draw()
    })
  }

  /** `revision` names the settings in force, which are fetched when it changes. */
  async follow(revision: string): Promise<void> {
    if (revision === this.loaded) return
    this.loaded = revision
    const answer = await fetchTuning()
    if (revision !== this.loaded) return
    if (!('title' in answer)) {
      this.tuning = answer
      this.draw()
      return
    }
    // The next frame tries again.
    this.loaded = this.tuning = undefined
    for (const id of ['tuning-answer', 'tuning-tables']) show(id)
    show('tuning-plots', empty(answer.title, answer.text))
  }

  private draw(): void {
    if (!this.tuning) return
    const { days, blocksPerMinute: rates, seconds, realSpawnShare, preset, settings, isDirected, notes } = this.tuning
    this.day.max = String(days.length - 1)
    this.rate.max = String(rates.length - 1)
    const day = days[this.day.valueAsNumber] ?? 0
    const rate = rates[this.rate.valueAsNumber] ?? 0
    this.day.ariaValueText = `Day ${day}`
    this.rate.ariaValueText = `${counted(rate, 'block')} a minute`
    const waitAt = (day: number, rate: number, share = this.kind === KINDS[0] ? 1 : realSpawnShare): number =>
      (seconds[days.indexOf(day)]?.[rates.indexOf(rate)] ?? Infinity) / share
    const every = (wait: number): Element => html('b', {}, Number.isFinite(wait) ? `every ${duration(wait)}` : 'never')
    const daysDrawn = [...new Set([0, 0.08, 0.2, 0.4, 0.8].map((at) => days[Math.round(at * (days.length - 1))] ?? 0))]

    show('tuning-kinds', ...KINDS.map((kind) => choiceButton(kind, kind, kind === this.kind)))
    show(
      'tuning-answer',
      isDirected ? 'The director is on, and adds some minutes of calm to every wait on this page. ' : '',
      `${isDirected ? 'By the odds alone, on' : 'On'} day ${day}, a player who mines ${counted(rate, 'block')} a minute is scared `,
      every(waitAt(day, rate, 1)),
      ', and meets Dread ',
      every(waitAt(day, rate, realSpawnShare)),
      '.',
      ...notes.map((note) => html('small', {}, note)),
    )
    const byDay = RATES_DRAWN.map((rate) => ({ name: rateName(rate), waitAt: (day: number) => waitAt(day, rate) }))
    const byRate = daysDrawn.map((day) => ({ name: `Day ${day}`, waitAt: (rate: number) => waitAt(day, rate) }))
    const wait = waitAt(day, rate)
    const plots = [
      waitPlot('By day, for each rate of mining', days, byDay, { x: day, wait }),
      waitPlot('By blocks mined a minute, for each day', rates, byRate, { x: rate, wait }),
    ].flatMap((plot) => plot ?? [])
    show('tuning-plots', ...(plots.length > 0 ? plots : [empty('Never', 'These settings give no chance of one.')]))

    const heading = html(
      'tr',
      {},
      ...['Day', ...RATES_DRAWN.map((rate) => `${rate}/min`)].map((text) => html('th', { scope: 'col' }, text)),
    )
    const rows = daysDrawn.map((day) => {
      const cells = RATES_DRAWN.map((rate) => html('td', {}, duration(waitAt(day, rate))))
      return html('tr', {}, html('th', { scope: 'row' }, String(day)), ...cells)
    })
    const caption = html(
      'caption',
      {},
      'Mean waits for one player, by blocks mined a minute. Cooldowns and quietSeconds are counted; time spent idle, sheltered or in a scare is not.',
    )
    show(
      'tuning-tables',
      panel(`${this.kind ?? ''}, in figures`, html('table', {}, caption, html('tbody', {}, heading, ...rows))),
      panel(
        'Settings in force',
        facts('dl.facts.settings', [['preset', preset], ...settings]),
        html(
          'p.more',
          {},
          'Change them under "dread" in plugin.json and type "reload" in the console. This page follows.',
        ),
      ),
    )
  }
}

async function fetchTuning(): Promise<Tuning | Trouble> {
  const signal = AbortSignal.timeout(SILENCE_MS)
  try {
    const response = await request('tuning', signal)
    return response instanceof Response ? ((await response.json()) as Tuning) : response
  } catch {
    return signal.aborted ? SILENCE : NO_ANSWER
  }
}

function rateName(rate: number): string {
  return rate === 0 ? 'Not mining' : `${rate} a minute`
}

function panel(title: string, ...body: Element[]): Element {
  return html('section.panel', {}, html('header', {}, html('h2', {}, title)), ...body)
}
