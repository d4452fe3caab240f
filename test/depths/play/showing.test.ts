// What a player who looks at a monster can see of a fight.
import { expect, test } from 'vitest'
import { distance, groundDistance } from '../../../src/core/space.js'
import { pointAt } from '../../../src/depths/play/layout.js'
import { addMonster, hubOf, wayTo } from './arranging.ts'
import { depths } from './delving.ts'

async function facing(fields) {
  const { enter, world, stage } = depths()
  const alex = await enter('Alex')
  const [here, next] = wayTo(world(), hubOf(1), (_, steps) => steps >= 6).slice(-2)
  await alex.walkTo(here)
  const monster = addMonster(world(), next, fields)
  await alex.wait(2.5)
  const puffOf = (kind) => alex.screen.particles.find(({ particle }) => particle === kind).at
  return { alex, monster, stage, puffOf, here: pointAt(here), next: pointAt(next) }
}

test('a blow and a shot are shown between the player and the monster', async () => {
  const { puffOf, here, next } = await facing({ creature: 'slinger' })
  for (const at of ['flame', 'crit'].map(puffOf)) {
    expect(groundDistance(here, at) + groundDistance(at, next)).toBeCloseTo(4)
    expect(groundDistance(here, at)).toBeGreaterThan(0.5)
    expect(at.y - here.y).toBeGreaterThan(0.5)
  }
})

test.each([300, 301, 302])('monster %d stands in the middle of the passage, where no arch hides it', async (id) => {
  const { stage, here, next } = await facing({ id })
  const { at } = stage.bodies.get(`monster ${id}`)
  expect(distance(here, at) + distance(at, next)).toBeCloseTo(4)
})

test("an ambush is told in chat, where its first blow's warning cannot replace it", async () => {
  const { alex } = await facing({ creature: 'lurker', ambush: 'waiting' })
  expect(alex.chat).toContain('Ambush! The Lurker was lying in wait.')
})

test("a guardian's health is on the boss bar, and no other monster's", async () => {
  const [guarded, plain] = [await facing({ creature: 'gaoler', health: 15 }), await facing({})]
  expect(guarded.alex.screen.bar.text).toMatch(/^Health \d+\/100 \| Gaoler 15\/20$/)
  expect(guarded.stage.bodies.get(`monster ${guarded.monster.id}`).name).toBe('Gaoler')
  expect(plain.alex.screen.bar.text).toMatch(/^Health \d+\/100$/)
})
