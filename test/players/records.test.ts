import { expect, test } from 'vitest'
import { englishLines } from '../messages/english.js'
import { emptySavedState, freshProfile } from '../../src/ports/saved-state.js'
import { encodePlayers, playersFile } from '../../src/players/save/players-file.js'
import { ending, gameWithAlex, summon } from '../haunting/play/game.js'

const recordOf = ({ dread }, { uuid }) => dread.status(uuid).record

test('a stare-down is survived, and a catch, a banishing and a logout are not', async () => {
  const { game, alex } = gameWithAlex()
  const endings = []
  for (const act of [
    (figure) => alex.face(figure.position),
    () => undefined,
    () => game.dread.banish(),
    () => alex.leave(),
  ]) {
    act(await summon(game, alex))
    endings.push(await ending(game))
  }
  alex.join()
  expect(endings).toEqual(['stared-down', 'caught', 'banished', 'left'])
  expect(recordOf(game, alex)).toEqual({ encountersSurvived: 1, deepestLevel: 0, vaultsSolved: 0, vaultStars: 0 })
})

test('the deepest level stands, each vault and door counts once, and both outlast a kill', async () => {
  const { game, bus, alex } = gameWithAlex()
  const { player } = alex
  for (const level of [1, 4, 2]) bus.emit('depthReached', { player, level })
  for (const door of [
    undefined,
    undefined,
    { level: 1, x: 2, y: 3 },
    { level: 1, x: 2, y: 3 },
    { level: 2, x: 2, y: 3 },
  ])
    bus.emit('vaultSolved', { player, vault: 'first-steps', turns: 9, door })
  await game.restart()
  expect(recordOf(game, alex)).toEqual({ encountersSurvived: 0, deepestLevel: 4, vaultsSolved: 3, vaultStars: 1 })
})

test('the leaderboard ranks those offline too, shares a rank between equals and shows you your own', async () => {
  const { game, bus, server, clock, alex } = gameWithAlex()
  for (const [name, level] of Object.entries({ Bea: 5, Cy: 9, Di: 5, Ed: 4 })) {
    const other = server.join(name)
    bus.emit('depthReached', { player: other.player, level })
    other.leave()
  }
  bus.emit('depthReached', { player: alex.player, level: 2 })
  alex.choose(7)
  await clock.advance({ seconds: 1 })
  expect(englishLines(alex.notices.at(-1)).map(({ text }) => text)).toEqual([
    ...['Encounters survived', 'Nobody yet.'],
    ...['Deepest level (you: 2, #5)', '#1 Cy 9, #2 Bea 5, #2 Di 5'],
    ...['Vault stars', 'Nobody yet.', ''],
  ])
  expect((await game.console.answer('leaderboard')).slice(2, 4)).toEqual([
    'Deepest level',
    '#1 Cy 9, #2 Bea 5, #2 Di 5',
  ])
})

test('a record and the time of a drag are saved, and a profile with neither stays without', async () => {
  const history = {
    encountersSurvived: 3,
    deepestLevel: 7,
    solvedVaults: ['a "b"', 'door 1 -2 3'],
    draggedAtMs: 1.8e12,
  }
  const memory = emptySavedState()
  memory.profiles.set('a', { ...freshProfile('Alex'), ...history }).set('b', freshProfile('Bea'))
  expect(playersFile.decode(await encodePlayers(memory)).profiles).toStrictEqual(memory.profiles)
})
