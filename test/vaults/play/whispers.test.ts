import { expect, test } from 'vitest'
import { MAX_NAMED_SAVES } from '../../../src/vaults/play/named-saves.js'
import { doorGame, FIRST_STEPS, Seeker } from '../../depths/play/door-games.ts'
import { gameWith, playing, Visitor } from './playing.js'

/** Resolves to what they are told in answer. */
async function whisper(visitor, text) {
  const before = visitor.screen.chat.length
  visitor.game.gateway.news.whispered(visitor.player.uuid, text)
  await visitor.pass()
  return visitor.screen.chat.slice(before).flatMap((line) => line.text ?? [])
}

const storedNames = async ({ game, player }) => (await game.library.saves(player.uuid)).map(({ name }) => name).sort()

test('a name that a slot has replaces no slot, and the save is not ranked', async () => {
  const alex = await playing('@...E', { goal: { goal: 'exit' } })
  await alex.walk('r')
  await alex.click('Save', 'Save in slot 1')
  await alex.walk('r')
  for (const name of ['Slot 1', 'Autosave', 'Behind a door']) await whisper(alex, `save ${name}`)
  await alex.click('Load', 'Load slot 1')
  expect(alex.turn).toBe(1)
  await alex.click('Load', 'Load "Slot 1"')
  expect(alex.turn).toBe(2)
  expect(await storedNames(alex)).toEqual([
    'Autosave',
    'Slot 1',
    'named/Autosave',
    'named/Behind a door',
    'named/Slot 1',
  ])
  await alex.walk('rr')
  expect(alex.game.recorder.of('vaultSolved').map(({ ranked }) => ranked)).toEqual([false])
})

test('an empty, unseen or long name is refused', async () => {
  const alex = await playing('@...')
  const before = await storedNames(alex)
  for (const text of ['save', 'save \u00a0 ', 'save \u200b\u3164', 'remove']) {
    expect(await whisper(alex, text)).toEqual(['A save needs a name.'])
  }
  expect(await whisper(alex, `save ${'a'.repeat(33)}`)).toEqual([expect.stringMatching(/too long.* 32/)])
  expect(await storedNames(alex)).toEqual(before)
  expect(await whisper(alex, `save ${'🗝'.repeat(32)}`)).toEqual([`Saved as "${'🗝'.repeat(32)}".`])
})

test('at the limit a save can be replaced or removed, and its old button then loads nothing', async () => {
  const alex = await playing('@...')
  for (let count = 0; count < MAX_NAMED_SAVES; count++) await whisper(alex, `save Café ${count}`)
  expect(await whisper(alex, 'save More')).toEqual([expect.stringMatching(/at the limit/)])
  expect(await whisper(alex, 'Save  Cafe\u0301  3')).toEqual([expect.stringMatching(/"Café 3", in place of/)])
  await alex.click('Load')
  expect(await whisper(alex, 'remove Café 3')).toEqual(['Removed the save "Café 3".'])
  expect(await whisper(alex, 'remove Autosave')).toEqual(['There is no save called "Autosave".'])
  expect(await whisper(alex, 'save More')).toEqual(['Saved as "More".'])
  await alex.click('Load "Café 3"')
  expect(alex.chat).toContain('You no longer have that save.')
})

test('outside a vault there is nothing to save, and a greeting gets no answer', async () => {
  const alex = new Visitor(gameWith({}), 'Alex')
  expect(await whisper(alex, 'hello')).toEqual([])
  expect(await whisper(alex, 'save Home')).toEqual(['You are not in a vault.'])
})

test('naming is not offered where Dread cannot hear a whisper', async () => {
  const alex = await playing('@...')
  await alex.click('Save')
  expect(alex.chat).toContain('Empty')
  expect(alex.chat).not.toMatch(/name of your own/)
})

test('behind a door a named save can be neither made nor loaded', async () => {
  const alex = new Seeker(doorGame(), 'Alex')
  const say = (text) => alex.game.gateway.news.whispered(alex.uuid, text)
  await alex.wait(1)
  alex.player.choose({ type: 'visit', dungeon: 'vaults' })
  await alex.wait(2)
  for (const label of ['First Steps', 'Standard']) await alex.click(label, 'vaults')
  await alex.walk(FIRST_STEPS.slice(0, -1))
  say('save Nearly')
  await alex.wait(1)
  for (const label of ['Load', 'Leave']) await alex.click(label, 'vaults')

  await alex.goToDoor()
  await alex.goThrough()
  say('save Inside')
  await alex.click('Load "Nearly"', 'vaults')
  expect(alex.chat.match(/You came by a door/g)).toHaveLength(2)
  expect(alex.screen.actionBar).toMatch(/^Turn 0/)
})
