import { expect, test } from 'vitest'
import { shippedContent } from '../../../src/testing/index.js'
import { ending, gameWithAlex, summon } from './game.js'

test('the tag ends a scare, refuses another, is named by status, and is never saved', async () => {
  const { game, alex } = gameWithAlex()
  await summon(game, alex)
  alex.setExemptTag(true)
  expect(await ending(game)).toBe('exempt-tag')
  await game.clock.settle()
  expect(await game.console.answer('spawn Alex')).toEqual(['Alex cannot be scared: they have the tag dread.exempt.'])
  expect((await game.console.answer('status Alex')).join()).toContain('they have the tag dread.exempt')
  await game.store.save()
  expect(game.store.saved.profiles.get(alex.uuid)).toMatchObject({ exempt: false })
  expect(JSON.stringify(game.store.saved.profiles.get(alex.uuid))).not.toMatch(/tag|encountersSurvived/i)

  alex.setExemptTag(false)
  await summon(game, alex)
})

test('it holds from the join, and is gone at the next if it was taken off meanwhile', () => {
  const { game, alex } = gameWithAlex()
  for (const isOn of [true, false]) {
    alex.leave()
    alex.setExemptTag(isOn)
    alex.join()
    expect(game.dread.status(alex.uuid).blocker).toBe(isOn ? 'exempt-tag' : undefined)
  }
})

test('it holds in the Depths', async () => {
  const { game, alex } = gameWithAlex({}, { depths: { content: shippedContent() } })
  void game.console.answer('depths Alex')
  await game.clock.advanceUntil(() => game.recorder.of('depthReached').length > 0)
  alex.setExemptTag(true)
  expect(game.dread.force(alex.uuid, 'spawn')).toBe('exempt-tag')
})
