import { expect, test } from 'vitest'
import { generateDatapack } from '../../../../src/minecraft/packs/datapack/index.js'
import { idsIn } from '../../../../src/minecraft/registries.js'

function advancementsOf(version: string) {
  const files = [...generateDatapack(version)].filter(([path]) => path.includes('/advancement/'))
  return files.map(([, text]) => JSON.parse(text))
}

test('none is announced or earned by itself, and only the root shows before it is earned', () => {
  const all = advancementsOf('1.21.4')
  expect(all).toHaveLength(16)
  for (const { parent, display, criteria } of all) {
    expect(display.announce_to_chat).toBe(false)
    expect(display.hidden ?? false).toBe(parent !== undefined)
    expect(Object.values(criteria)).toEqual([{ trigger: 'minecraft:impossible' }])
  }
})

test.each([
  ['1.21.1', 'minecraft:textures/block/deepslate.png'],
  ['1.21.4', 'minecraft:textures/block/deepslate.png'],
  ['1.21.5', 'minecraft:block/deepslate'],
  ['26.1', 'minecraft:block/deepslate'],
])('on %s every icon exists, and the background is %s', (version, background) => {
  const displays = advancementsOf(version).map(({ display }) => display)
  expect(displays.flatMap((each) => each.background ?? [])).toEqual([background])
  expect(idsIn('item', version)).toEqual(expect.arrayContaining(displays.map(({ icon }) => icon.id.split(':')[1])))
})
