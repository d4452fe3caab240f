import { execFile } from 'node:child_process'
import { createHash } from 'node:crypto'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { strFromU8, unzipSync } from 'fflate'
import { PNG } from 'pngjs'
import { beforeAll, describe, expect, test, vi } from 'vitest'
import { resourcePackCommand } from '../../src/cli/resource-pack.js'
import { shippedScares } from '../../src/haunting/content/shipped-scares.js'
import { encodeZip } from '../../src/minecraft/packs/resource-pack/index.js'
import { folderWith } from '../config/files/scratch.js'
import { outputOf } from './in-process.js'

/** The built program, in which the synthesiser is several times quicker than under the test runner. */
const MAIN = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url))

describe('the pack', () => {
  let output: string
  let zip: Buffer
  let files: Record<string, Uint8Array>
  const json = (name: string) => JSON.parse(strFromU8(files[`assets/dread/${name}.json`]))

  beforeAll(async () => {
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'dread-pack-'))
    fs.mkdirSync(path.join(folder, 'world-data/languages'), { recursive: true })
    const messages = { 'pack.subtitle.breath': 'Coś oddycha w 100%', 'advancement.caught.title': 'Za późno' }
    fs.writeFileSync(path.join(folder, 'world-data/languages/pl_pl.json'), JSON.stringify({ name: 'Polski', messages }))
    const call = [MAIN, 'resource-pack', '--minecraft', '1.21.4', '--out', 'our#pack.zip']
    output = (await promisify(execFile)(process.execPath, call, { cwd: folder })).stdout
    zip = fs.readFileSync(path.join(folder, 'our#pack.zip'))
    files = unzipSync(zip)
    fs.rmSync(folder, { recursive: true })
  }, 120_000)

  test('is under 5 MB, and its SHA-1 is printed with the lines for server.properties', () => {
    const sha1 = createHash('sha1').update(zip).digest('hex')
    expect(zip.length).toBeLessThan(5_000_000)
    expect(output.split('\n')).toEqual(
      expect.arrayContaining([`resource-pack-sha1=${sha1}`, 'resource-pack=https://example.com/our%23pack.zip']),
    )
  })

  test('has the same bytes on every Node, until its sounds or its face are changed on purpose', () => {
    const untranslated = Object.entries(files).filter(([name]) => !name.includes('/lang/'))
    expect(
      createHash('sha1')
        .update(encodeZip(new Map(untranslated)))
        .digest('hex'),
    ).toBe('730288fff882ec580c0c0e43240faffe5f6aba3e')
  })

  test('has a file for each language, with the subtitles and the advancements', () => {
    expect(Object.keys(json('lang/pl_pl'))).toEqual(Object.keys(json('lang/en_us')))
    expect(json('lang/pl_pl')).toMatchObject({
      'subtitles.dread.breath': 'Coś oddycha w 100%%',
      'subtitles.dread.scream': 'Something screams',
      'advancements.dread.caught.title': 'Za późno',
    })
  })

  test.each(['Pacific/Kiritimati', 'America/St_Johns'])('has the same bytes in %s', (zone) => {
    vi.stubEnv('TZ', zone)
    const again = encodeZip(new Map(Object.entries(files)))
    vi.unstubAllEnvs()
    expect(zip.equals(again)).toBe(true)
  })

  test('holds the sounds that the shipped cues name and no others, each with a subtitle', () => {
    const named = Object.values(shippedScares().cues).flatMap(({ pack }) => pack?.sound ?? [])
    expect(new Set(Object.keys(json('sounds')).map((name) => `dread:${name}`))).toEqual(new Set(named))
    for (const { subtitle } of Object.values(json('sounds'))) expect(json('lang/en_us')[subtitle]).toMatch(/\w \w/)
  })

  test("replaces nothing of the game's own", () => {
    expect(Object.keys(files).filter((name) => !name.startsWith('assets/dread/'))).toEqual(['pack.mcmeta'])
  })

  test('has a pale face, and one that is dark but for the mouth, each small enough for a glyph', () => {
    const [whole, mouth] = ['whole', 'mouth'].map((face) => {
      const letter = json('lang/en_us')[`dread.${face}`]
      const { file } = json('font/face').providers.find(({ chars }) => chars[0] === letter)
      const { width, height, data } = PNG.sync.read(
        Buffer.from(files[file.replace('dread:', 'assets/dread/textures/')]),
      )
      expect(Math.max(width, height)).toBeLessThanOrEqual(256)
      const greens = data.filter((_, at) => at % 4 === 1)
      const paleShare = (half) => half.filter((green) => green > 100).length / half.length
      return {
        upper: paleShare(greens.subarray(0, 0.4 * greens.length)),
        lower: paleShare(greens.subarray(greens.length / 2)),
      }
    })
    expect(Math.min(whole.upper, whole.lower)).toBeGreaterThan(0.15)
    expect(mouth.upper).toBe(0)
    expect(mouth.lower).toBeGreaterThan(0.05)
  })
})

test.each([
  ['--minecraft 1.20.6 --out pack.zip', /1\.20\.6 is too old/],
  ['--minecraft latest --out pack.zip', /"latest" is not a Minecraft Java release/],
  ['--minecraft 1.21.4', /required option '--out/],
])('%s is refused, and writes nothing', async (line, message) => {
  const folder = folderWith()
  await expect(outputOf(resourcePackCommand(), folder, line)).rejects.toThrow(message)
  expect(fs.readdirSync(folder)).toEqual([])
})
