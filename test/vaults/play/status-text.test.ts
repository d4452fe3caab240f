import { expect, test } from 'vitest'
import { english } from '../../../src/messages/translate.js'
import { goalText, packText } from '../../../src/vaults/play/status-text.js'
import { content, vault } from '../rules/sketch.js'

test('goals are worded with their counts and brackets', () => {
  const either = { goal: 'OR', subgoals: [{ goal: 'enemies' }, { goal: 'boulders' }] }
  const { view } = vault('@E__S', { goal: { goal: 'AND', subgoals: [{ goal: 'exit' }, either] } })
  expect(goalText(english, view)).toBe('Reach the exit and (beat 1 enemy or weigh down 2 switches)')
})

test('the pack counts like things, and shows numbers, uses and logic', () => {
  const legend = { s: 'sword', x: { type: 'bomb', logic: 'xor' } }
  const { view } = vault('@$$ksxb', { legend }).play('rrrrrr')
  expect(packText(english, view, content)).toBe('Treasure x2, Key 1, Sword (5 uses), Bomb (XOR), Bomb')
})
