import { createHash } from 'node:crypto'
import { expect, test } from 'vitest'
import { InputError } from '../../../../src/core/errors.js'
import { COMMON_BLOCKS } from '../../../../src/minecraft/commands/names.js'
import { datapackFor, datapackObjectives, generateDatapack } from '../../../../src/minecraft/packs/datapack/index.js'
import { KNOWN_VERSIONS, NEWEST_KNOWN, releaseOfSave } from '../../../../src/minecraft/packs/datapack/releases.js'

const functionsOf = (version: string): [string, string][] =>
  [...generateDatapack(version)].filter(([path]) => path.endsWith('.mcfunction'))

function namesAfter(pattern: RegExp, version: string): (string | undefined)[] {
  return functionsOf(version).flatMap(([, text]) => [...text.matchAll(pattern)].map((match) => match[1]))
}

test.each([
  ['1.21.1', 1060, { pack_format: 48 }],
  ['1.21.2', 1084, { pack_format: 57 }],
  ['1.21.3', 1084, { pack_format: 57 }],
  ['1.21.4', 1095, { pack_format: 61 }],
  ['1.21.5', 1104, { pack_format: 71 }],
  ['1.21.6', 1105, { pack_format: 80 }],
  ['1.21.7', 1105, { pack_format: 81 }],
  ['1.21.8', 1105, { pack_format: 81 }],
  ['1.21.9', 1166, { min_format: [88, 0], max_format: 88 }],
  ['1.21.10', 1166, { min_format: [88, 0], max_format: 88 }],
  ['1.21.11', 1166, { min_format: [94, 1], max_format: 94 }],
  ['26.1', 1168, { min_format: [101, 1], max_format: 101 }],
  ['26.1.2', 1168, { min_format: [101, 1], max_format: 101 }],
  ['26.2', 1196, { min_format: [107, 1], max_format: 107 }],
  ['26.3', 1286, { min_format: [121, 0], max_format: 121 }],
  ['26.3.1', 1286, { min_format: [121, 0], max_format: 121 }],
  ['26.4', 1286, { min_format: [121, 0], max_format: 2147483647 }],
  ['27.1.1', 1286, { min_format: [121, 0], max_format: 2147483647 }],
])('%s has its format, and watches and folds each of its %i blocks once', (version, blocks, formats) => {
  expect(JSON.parse(generateDatapack(version).get('pack.mcmeta') ?? '')).toEqual({
    pack: { description: expect.stringContaining(version), ...formats },
  })
  expect(datapackFor(version).blocks).toBe(blocks)

  const watched = namesAfter(/minecraft\.mined:minecraft\.(\w+)$/gm, version)
  expect(new Set(watched).size).toBe(blocks)
  expect(watched).toEqual(expect.arrayContaining([...COMMON_BLOCKS]))
  const objectives = datapackObjectives(version).sort()
  expect(namesAfter(/^scoreboard objectives add (\S+)/gm, version).sort()).toEqual(objectives)
  const others = ['dread.mined', 'dread.pack', 'dread', 'dread.kept.opt', 'dread.kept.gentle']
  expect([...namesAfter(/\{kind:"(.+)"\}/g, version), ...others].sort()).toEqual(objectives)
})

test('the longest block list keeps every second within 120 lines', () => {
  const files = [...generateDatapack(NEWEST_KNOWN, { dungeons: true })]
  const longestIn = (folder: string) =>
    Math.max(...files.filter(([path]) => path.includes(folder)).map(([, text]) => text.trimEnd().split('\n').length))
  const lines = longestIn('/function/turn/') + 2 * longestIn('/function/common/')
  expect(lines).toBeGreaterThan(COMMON_BLOCKS.length)
  expect(lines).toBeLessThanOrEqual(120)
})

test('the objective of a renamed block goes when the world is upgraded, and not before', () => {
  const removed = /^scoreboard objectives remove (\S+)/gm
  expect(namesAfter(removed, '1.21.8')).toEqual([])
  const kept = new Set(datapackObjectives(NEWEST_KNOWN))
  const earlier = new Set(KNOWN_VERSIONS.flatMap(datapackObjectives))
  expect(namesAfter(removed, NEWEST_KNOWN)).toEqual([...earlier].filter((name) => !kept.has(name)))
})

test('the functions change only together with the revision', () => {
  const digest = createHash('sha256')
    .update(JSON.stringify(functionsOf('1.21.4')))
    .digest('hex')
  expect([datapackFor('1.21.4').revision, digest.slice(0, 12)]).toEqual([10, '2a6d4be6261b'])
})

test.each(['1.21', '1.20.6', '1.8.9'])('%s is too old', (version) => {
  expect(() => generateDatapack(version)).toThrow(`Minecraft ${version} is too old`)
})

test.each(['', 'latest', '1.21.12', '1.22', '21.4', '26', '26.0', '26.1.x', '26.1\n', '999.1', '25w14a', 'toString'])(
  '%j is no release',
  (version) => {
    for (const ask of [generateDatapack, datapackFor, datapackObjectives])
      expect(() => ask(version)).toThrow(InputError)
    expect(() => generateDatapack(version)).toThrow('is not a Minecraft Java release')
  },
)

test.each([
  ['1.21.8', 4440, '1.21.8'],
  ['1.21.9 Pre-Release 2', 4550, '1.21.9'],
  ['1.21.11-rc1', undefined, '1.21.11'],
  ['26.1 Snapshot 3', 4767, '26.1'],
  ['25w03a', 4304, '1.21.5'],
  ['23w45a', 3685, '1.20.3'],
  ['99w01a', 99_999, undefined],
  ['25w03a', undefined, undefined],
])('a world saved by %s (data version %s) is taken for %s', (name, dataVersion, release) => {
  expect(releaseOfSave(name, dataVersion)).toBe(release)
})
