import type { Frame, LiveEvents } from '../wire.js'
import { byId, onChoice } from './dom.js'
import { showHealth, showLost } from './health.js'
import { DepthsMap } from './map.js'
import { PageHistory } from './past.js'
import { CARDS_A_PAGE, showPlayers } from './players.js'
import { Stream } from './stream.js'
import { showTimeline } from './timeline.js'
import { TuningView } from './tuning.js'

const past = new PageHistory()
const map = new DepthsMap(draw)
const tuning = new TuningView()
const search = byId('search', HTMLInputElement)
const stream = new Stream<LiveEvents>(
  { past: (data) => past.begin(data), timeline: (entries) => (past.entries = entries), frame: receive },
  draw,
)
let frame: Frame | undefined
let timelineKind = 'All'
let maxCards = CARDS_A_PAGE

function draw(): void {
  const view = location.hash === '#tuning' ? 'tuning' : 'live'
  for (const each of ['live', 'tuning']) {
    byId(`${each}-view`, HTMLElement).hidden = each !== view
    byId(`${each}-tab`, HTMLElement).ariaCurrent = each === view ? 'page' : null
  }
  const name = search.value.trim().toLowerCase()
  if (frame) map.update(frame, view === 'live', name)
  document.body.classList.toggle('stale', stream.trouble !== undefined)
  if (stream.trouble) showLost(stream.trouble, frame)
  else if (frame) showHealth(frame, past.pulses, map.trouble)
  if (!frame) return
  if (view === 'tuning') return void tuning.follow(`${frame.startedMs}/${frame.revision}`)
  showPlayers(frame, past, name, maxCards)
  showTimeline(past.entries, timelineKind, name)
}

function receive(next: Frame): void {
  past.add((frame = next))
  draw()
  // Only the plugin can search those whom a frame has no room for. Asking here makes it once a second at most.
  const name = next.isCrowded ? search.value.trim().toLowerCase() : ''
  stream.follow(name ? `events?search=${encodeURIComponent(name)}` : 'events')
}

addEventListener('hashchange', draw)
search.addEventListener('input', () => {
  maxCards = CARDS_A_PAGE
  draw()
})
onChoice('players', () => {
  maxCards += CARDS_A_PAGE
  draw()
})
onChoice('timeline-kinds', (kind) => {
  timelineKind = kind
  draw()
})
stream.follow('events')
draw()
