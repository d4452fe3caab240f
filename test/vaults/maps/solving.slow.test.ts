import { expect, test } from 'vitest'
import { finish, searchForWin, startGame, turnsOfSolution } from '../../../src/vaults/rules/index.js'
import { content, shippedVault } from '../save/scratch-library.js'

const PROVED = [
  'first-steps',
  'dead-weight',
  'four-winds',
  'one-coin',
  'the-long-night',
  'the-sceptre',
  'three-draughts',
  'hide-and-seek',
  'lamplighter',
  'many-heads',
  'second-thoughts',
]
const BY_TIME_TRAVEL = ['borrowed-time']

test.each([...PROVED, ...BY_TIME_TRAVEL])('the solver wins %s in par', async (id) => {
  const { map } = await shippedVault(id)
  const win = finish(searchForWin(startGame(map, 'standard', 1, content), content, { maxStates: 200_000 }))
  expect(win).toMatchObject({ outcome: 'won', turns: turnsOfSolution(map, content), isShortest: PROVED.includes(id) })
})
