import type { Frame, Pulse } from '../wire.js'
import { byId, fact, facts, html, show } from './dom.js'
import { clockTime, duration, rounded, roundedUp, whole } from './numbers.js'
import { periodOf } from './past.js'
import type { Trouble } from './requests.js'
import { area, line, plot, steps, swatch, timeAxis } from './plot.js'

const STATES: Readonly<Record<string, string>> = {
  connecting: 'Connecting',
  retrying: 'Disconnected',
  'not-operator': 'Waiting for the admin',
  starting: 'Starting',
  working: 'Working',
  stalled: 'Server silent',
}

export function showHealth(frame: Frame, pulses: readonly Pulse[], mapTrouble: Trouble | undefined): void {
  const { connection, pauseSeconds, totals } = frame
  const { state, trouble, advice } = connection
  const isPaused = pauseSeconds > 0
  if (trouble) showState(STATES[state] ?? state, 'bad')
  else showState(isPaused ? 'Paused' : 'Working', isPaused ? 'wary' : 'good')
  show(
    'notices',
    trouble && notice('bad', 'Dread is not working.', trouble),
    mapTrouble && notice('bad', `The map is not being updated. ${mapTrouble.title}`, mapTrouble.text),
    isPaused && notice('wary', 'Dread is paused.', `It wakes in ${duration(pauseSeconds)}.`),
    ...advice.map((text) => notice('wary', '', text)),
  )
  const figures = [
    ['Online', state === 'working' ? whole(frame.online) : 'Unknown'],
    ['World day', frame.day === undefined ? '–' : whole(frame.day)],
    ['Encounters', whole(totals.spawns)],
    ['Fake-outs', whole(totals.fakeOuts)],
    ['Blocks mined', whole(totals.blocks)],
    ['Running for', duration(Math.round((frame.nowMs - frame.startedMs) / 1000))],
  ] as const
  show('totals', ...figures.map(fact))
  show('link', linkFacts(frame), queue(frame, pulses))
}

export function showLost({ state, title, text }: Trouble, last: Frame | undefined): void {
  showState(state, 'bad')
  const age = last ? `What is shown is from ${clockTime(last.nowMs)}. ` : ''
  show('notices', notice('bad', title, `${text} ${age}This page keeps trying.`))
}

function showState(text: string, mood: string): void {
  show('state', text)
  byId('state', HTMLElement).className = `state ${mood}`
  document.title = mood === 'good' ? 'Dread' : `${text} · Dread`
}

function notice(mood: string, title: string, text: string): Element {
  return html(`p.notice.${mood}`, {}, title && html('strong', {}, `${title} `), text)
}

function linkFacts({ connection }: Frame): Element {
  const { address, bot, version, datapack, censusMs, joins, sent, dropped, refused } = connection
  return facts('dl.facts', [
    ['Server', address],
    ['Connected as', bot],
    ['Minecraft', version ?? '–'],
    ['Datapack', datapack ?? '–'],
    ['Answers in', censusMs === undefined ? '–' : `${whole(censusMs)} ms`],
    ['Reconnects', whole(Math.max(0, joins - 1))],
    ['Commands sent', whole(sent)],
    ['Dropped / refused', `${whole(dropped)} / ${whole(refused)}`],
  ])
}

function queue(frame: Frame, pulses: readonly Pulse[]): Element {
  const { commandsPerSecond, waiting } = frame.connection
  const period = periodOf(frame)
  const top = roundedUp(Math.max(5, ...pulses.flatMap((pulse) => [pulse.sentPerSecond, pulse.waiting])))
  const rate = steps(period, pulses, ({ sentPerSecond }) => sentPerSecond / top)
  const y = [0, 1].map((at) => ({ at, label: whole(at * top) }))
  const lanes = Object.entries(waiting).map(([lane, count]) => `${lane} ${whole(count)}`)
  return html(
    'div.queue',
    {},
    plot({ title: 'Commands sent a second, and commands waiting', x: timeAxis(period), y }, [
      area('sent', rate),
      line('sent', rate),
      line(
        'waiting',
        steps(period, pulses, (pulse) => pulse.waiting / top),
      ),
    ]),
    html(
      'ul.legend',
      {},
      swatch(
        'sent',
        html('b', {}, rounded(frame.pulse?.sentPerSecond ?? 0, 2)),
        `of ${commandsPerSecond} commands a second`,
      ),
      swatch('waiting', `Waiting: ${lanes.join(' · ')}`),
    ),
  )
}
