import type { Frame, ChancePart, PlayerCard, Sample, Someone } from '../wire.js'
import { empty, html, show } from './dom.js'
import { clockTime, counted, duration, percent, roundedUp, whole } from './numbers.js'
import { periodOf, type PageHistory } from './past.js'
import { area, line, placeIn, plot, steps, swatch, timeAxis, type Period } from './plot.js'

/** The parts of a chance, in the order that the plot stacks them from the bottom. */
const PARTS: readonly ChancePart[] = ['base', 'days', 'mining', 'depth']
/** More plots than this would be redrawn each second and seldom looked at. */
export const CARDS_A_PAGE = 30

/** In the plugin's order, which puts those who are being haunted first. */
export function showPlayers(frame: Frame, past: PageHistory, search: string, maxCards: number): void {
  const found = [...frame.players, ...frame.lost].filter(({ name }) => name.toLowerCase().includes(search))
  const isKnown = (player: Someone): player is PlayerCard => frame.connection.state === 'working' && 'chance' in player
  const period = periodOf(frame)
  const cards = found
    .slice(0, maxCards)
    .map((player) => (isKnown(player) ? card(player, past, period) : unknownCard(player, past, period)))
  const hidden = found.length - cards.length
  const unsent = frame.search === search ? frame.unlisted : 0
  const button = hidden > 0 && html('button', {}, `Show ${Math.min(hidden, CARDS_A_PAGE)} more`)
  show(
    'players',
    ...cards,
    cards.length === 0 && nobody(frame, search),
    hidden + unsent > 0 && html('p.more', {}, `And ${whole(hidden + unsent)} more. Find them by name.`, button),
    cards.length > 0 && key(),
  )
}

function key(): Element {
  const pins = [
    swatch('dread.round', 'Dread'),
    swatch('fake-out.round', 'Fake-out'),
    swatch('reward.round', 'Vault solved'),
  ]
  return html('ul.legend.key', {}, ...pins, html('li', {}, 'Dimmed: not being rolled'))
}

function nobody({ online, lost, connection, isCrowded, search: searched }: Frame, search: string): Element {
  if (isCrowded && search !== searched) return empty('Searching', 'The plugin is looking through everyone.')
  if (online + lost.length > 0) return empty('Nobody by that name', 'Clear the search to see everyone.')
  if (connection.state !== 'working') return empty('Dread cannot see', 'Players appear once Dread is working.')
  return empty('Nobody to haunt', 'Each player who joins appears here, with their odds.')
}

function card(player: PlayerCard, past: PageHistory, period: Period): Element {
  const { name, chance, blocker, cooldownSeconds, depth, record } = player
  const mood = blocker === 'in-scare' ? 'haunted' : blocker ? 'spared' : 'rolled'
  const notes: Readonly<Record<ChancePart, string>> = {
    base: 'base',
    days: `day ${player.day}`,
    mining: counted(player.blocksMined, 'block'),
    depth: `level ${depth}`,
  }
  const parts = PARTS.filter((part) => part !== 'depth' || depth > 0).map((part) =>
    swatch(part, html('b', {}, percent(player.sample.parts[part])), notes[part]),
  )
  const about = [
    ...(blocker === 'cooldown' ? [] : [cooldownSeconds > 0 ? `Cooldown ${duration(cooldownSeconds)}` : 'No cooldown']),
    counted(player.fakeOuts, 'fake-out'),
    `survived ${record.encountersSurvived}`,
    ...(record.deepestLevel > 0 ? [`deepest level ${record.deepestLevel}`] : []),
    ...(record.vaultsSolved > 0 ? [`${counted(record.vaultsSolved, 'vault')} solved`] : []),
  ]
  return html(
    `article.card.${mood}`,
    { 'data-key': player.uuid },
    html(
      'div.who',
      {},
      html(
        'header',
        {},
        html('h3', {}, name),
        depth > 0 && html('span.tag', {}, `Level ${depth}`),
        player.gentle && html('span.tag', {}, 'Gentle'),
        html('p.chance', {}, html('b', {}, percent(chance)), ' a check'),
      ),
      html('p.why', {}, player.why, html('span', {}, waitOf(player))),
      player.story && storyPanel(player.story),
      html('p.about', {}, about.map((note) => note.replaceAll(' ', '\u00a0')).join(' · ')),
    ),
    html('div.odds', {}, chancePlot(player, past, period), html('ul.legend', {}, ...parts)),
  )
}

/** Their past still holds, and nothing else does. */
function unknownCard(player: Someone, past: PageHistory, period: Period): Element {
  const header = html('header', {}, html('h3', {}, player.name), html('p.chance', {}, html('b', {}, 'Unknown')))
  return html(
    'article.card.unknown',
    { 'data-key': player.uuid },
    html('div.who', {}, header, html('p.why', {}, 'They were online when Dread last saw the server.')),
    html('div.odds', {}, chancePlot(player, past, period)),
  )
}

function storyPanel({ act, tension, notes }: NonNullable<PlayerCard['story']>): Element {
  const share = `${Math.round(tension * 100)}%`
  const meter = { role: 'meter', 'aria-label': 'Tension', 'aria-valuenow': String(Math.round(tension * 100)) }
  return html(
    'div.story',
    {},
    html('p', {}, html('b', {}, act), html('span', {}, `Tension ${share}`)),
    html('div.tension', meter, html('i', { style: `width: ${share}` })),
    html('p.about', {}, notes.join(' ')),
  )
}

function waitOf({ blockedSeconds, expectedSeconds }: PlayerCard): string {
  if (blockedSeconds !== undefined) return `${duration(blockedSeconds)} left.`
  return expectedSeconds === undefined ? '' : `About ${duration(expectedSeconds)} to a scare.`
}

function chancePlot({ uuid, name }: Someone, past: PageHistory, period: Period): Element {
  const samples = past.samples.get(uuid) ?? []
  const stacked = ({ parts }: Sample, count = PARTS.length): number =>
    Math.min(
      1,
      PARTS.slice(0, count).reduce((sum, part) => sum + parts[part], 0),
    )
  const top = roundedUp(Math.max(...samples.map((sample) => stacked(sample)), 0) || 0.01)
  const upTo = (count?: number) => steps(period, samples, (sample) => stacked(sample, count) / top)
  const scares = past.entries
    .filter((entry) => entry.uuid === uuid && entry.atMs >= period.fromMs && entry.tone !== 'dungeon')
    .map(({ atMs, tone, title }) =>
      html(`i.pin.${tone}`, { style: `left: ${placeIn(period, atMs) * 100}%`, title: `${title}, ${clockTime(atMs)}` }),
    )
  const y = [0, 1].map((at) => ({ at, label: percent(at * top) }))
  return plot(
    { title: `The chance of ${name} over time, dimmed while they were not being rolled`, x: timeAxis(period), y },
    [
      ...PARTS.map((part, index) => area(part, upTo(index + 1))).reverse(),
      area(
        'unrolled',
        steps(period, samples, (sample) => (sample.isRolled ? 0 : stacked(sample) / top)),
      ),
      line('total', upTo()),
    ],
    ...scares,
  )
}
