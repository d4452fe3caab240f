import { expect, test } from 'vitest'
import { EVERY_NAME } from '../../src/minecraft/commands/examples.js'
import { tellLine } from '../../src/minecraft/commands/forms/index.js'
import { duration } from '../../src/messages/duration.js'
import { english } from '../../src/messages/translate.js'
import { englishLines } from './english.js'
import type { Notice } from '../../src/ports/notices.js'
import { gameWithAlex } from '../haunting/play/game.js'

const textOf = (notice: Notice) =>
  englishLines(notice)
    .map(({ text }) => text)
    .join('\n')
const buttonsOf = (notice: Notice) =>
  Object.fromEntries(
    englishLines(notice).flatMap(({ buttons = [] }) => buttons.map(({ label, ...choice }) => [label, choice])),
  )

test.each([
  [0, '0 s'],
  [59, '59 s'],
  [3600, '1 h'],
  [3661, '1 h 1 min'],
  [86_401, '1 d'],
  [129_600, '1 d 12 h'],
])('%d seconds read as %s', (seconds, text) => expect(duration(english, seconds)).toBe(text))

test("a player's menu says how they stand, and each button turns that round", () => {
  const fresh = { type: 'menu', optedOut: false, gentle: false, isAdmin: false } as const
  expect(textOf(fresh)).toContain('you are haunted')
  expect(buttonsOf(fresh)).toEqual({
    'Opt out': { type: 'opt-out', isOn: true },
    'Gentle mode': { type: 'gentle', isOn: true },
    Leaderboard: { type: 'leaderboard' },
    Language: { type: 'languages' },
    'Typed menus': { type: 'typed', isOn: true },
    Help: { type: 'help' },
  })
  const changed = { type: 'menu', optedOut: true, gentle: true, isAdmin: true } as const
  expect(textOf(changed)).toContain('you are left alone')
  expect(buttonsOf(changed)).toMatchObject({
    'Opt in': { type: 'opt-out', isOn: false },
    'Full scares': { type: 'gentle', isOn: false },
    Admin: { type: 'overview' },
  })
})

test.each([
  [false, true, 'does no harm'],
  [true, false, 'never kills'],
  [true, true, 'can kill'],
])('with catchHurts %s and mayKill %s, help says that it %s', (catchHurts, mayKill, words) => {
  expect(textOf({ type: 'help', catchHurts, mayKill })).toContain(words)
})

test('a status gives the chance, its parts, what the day is doing, the blocker and what is wrong with the server', () => {
  const { alex, dread, clock } = gameWithAlex({ joinGraceSeconds: 90 }, { day: 4 })
  alex.mine(20)
  clock.daylightCycle = false
  const health = { isPeaceful: true, datapack: 'outdated' } as const
  const text = textOf({ type: 'status', status: dread.status(alex.uuid)!, isExempt: false, health })
  expect(text).toContain('Alex: 3.5% at each check\nBase 0.5% + days 1% + mining 2%.')
  expect(text).toMatch(/Day 4 .*daylight cycle is off/)
  expect(text).toContain('Not rolled (join-grace, 1 min 30 s left): they have only just joined.')
  expect(text).toMatch(/Peaceful.*\n.*datapack is for another version/)
})

test('the overview offers a pause or its end, and says when the bot is not working', () => {
  const overview = { type: 'overview', online: 1, scares: 0, pauseSeconds: 0, health: undefined } as const
  expect(textOf(overview)).toContain('Dread is not working')
  expect(buttonsOf(overview)).toMatchObject({ 'Pause 2 h': { type: 'pause', minutes: 120 } })
  expect(buttonsOf(overview)).not.toHaveProperty('Resume')
  expect(buttonsOf({ ...overview, pauseSeconds: 5 })).toMatchObject({ Resume: { type: 'pause', minutes: 0 } })
})

test('the last page of players leads back to the first, and a lone page nowhere', () => {
  expect(buttonsOf({ type: 'players', statuses: [], page: 2, pages: 3 })).toEqual({
    'Next page': { type: 'players', page: 0 },
  })
  expect(buttonsOf({ type: 'players', statuses: [], page: 0, pages: 1 })).toEqual({})
})

test('on Paper, where commands are longest, no line of a menu is broken in two', () => {
  const { alex } = gameWithAlex()
  const health = { isPeaceful: true, datapack: 'missing' } as const
  const notices: Notice[] = [
    { type: 'welcome' },
    { type: 'help', catchHurts: true, mayKill: false },
    { type: 'menu', optedOut: false, gentle: false, isAdmin: true },
    { type: 'menu', optedOut: true, gentle: true, isAdmin: true },
    { type: 'overview', online: 100, scares: 4, pauseSeconds: 0, health },
  ]
  const dialect = { version: '26.1', namespaced: EVERY_NAME }
  expect(notices.flatMap(englishLines).filter((line) => tellLine(dialect, alex.uuid, line).length !== 1)).toEqual([])
})
