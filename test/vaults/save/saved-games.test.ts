import { gunzipSync, gzipSync } from 'node:zlib'
import nbt from 'prismarine-nbt'
import { describe, expect, it } from 'vitest'
import { playScript, snapshot, startGame, statusOf } from '../../../src/vaults/rules/index.js'
import { fromNbt, toNbt } from '../../../src/storage/nbt/plain.js'
import { SHIPPED_VAULTS } from '../../../src/vaults/play/library.js'
import { MAX_SAVES } from '../../../src/vaults/save/saved-games.js'
import { ALEX } from '../../storage/raw-nbt.js'
import { content, scratchLibrary, shippedVault } from './scratch-library.js'

const { map } = await shippedVault('first-steps')
const fresh = (vaultId = 'first-steps') => ({ vaultId, game: startGame(map, 'hard', 1, content) })
const refusal = (code: string) => ({ ok: false, refusal: { code } })
const edited = (fields: object) => (bytes: Buffer) =>
  gzipSync(toNbt({ ...(fromNbt(gunzipSync(bytes)) as object), ...fields }))

describe('saved vaults', () => {
  it.each(SHIPPED_VAULTS)('resume %s exactly, rewinds and dice included', async (id) => {
    const { library } = scratchLibrary()
    const { map, steps } = await shippedVault(id)
    const game = startGame(map, 'standard', 1, content)
    const cut = Math.floor(steps.length / 3)
    playScript(game, steps.slice(0, cut), content)
    const saving = library.save(ALEX, 'part', { vaultId: id, game })
    playScript(game, steps.slice(cut), content)
    await saving
    const loaded = await library.load(ALEX, 'part')
    if (!loaded.ok) throw new Error(loaded.refusal.code)
    playScript(loaded.game, steps.slice(cut), content)
    expect(snapshot(loaded.game)).toEqual(snapshot(game))
    expect([loaded.vaultId, statusOf(loaded.game)]).toEqual([id, 'won'])
  })

  it('keep whether they are ranked, and on which map', async () => {
    const { library } = scratchLibrary()
    await library.save(ALEX, 'one', { ...fresh(), isRanked: true, layout: 2 ** 32 - 1 })
    expect(await library.load(ALEX, 'one')).toMatchObject({ isRanked: true, layout: 2 ** 32 - 1 })
  })

  it('are not replaced by a game that would not load', async () => {
    const { library } = scratchLibrary()
    const saved = fresh()
    await library.save(ALEX, 'a', saved)
    saved.game.player.health = 2 ** 20
    expect(await library.save(ALEX, 'a', saved)).toMatchObject({ ok: false })
    expect(await library.load(ALEX, 'a')).toMatchObject({ ok: true })
  })

  it('are gzipped NBT with a version', async () => {
    const { folder, library } = scratchLibrary()
    await library.save('terminal', 'a', fresh())
    const root = nbt.parseUncompressed(gunzipSync(folder.read(folder.files()[0]!)))
    expect(nbt.simplify(root)).toMatchObject({ formatVersion: 1, game: { mode: 'hard' } })
  })

  it('take any name for a name, each in a plain file of its own', async () => {
    const { folder, library } = scratchLibrary()
    const names = [
      '..',
      '../../x',
      '/x',
      'a\\b',
      'a\0b',
      'CON',
      'con',
      'nul.dat',
      '日本',
      '\ud800',
      '\ud801',
      'x'.repeat(70_000),
    ]
    await Promise.all(names.map((name, index) => library.save(ALEX, name, fresh(`v${index}`))))
    for (const [index, name] of names.entries()) {
      expect(await library.load(ALEX, name)).toMatchObject({ vaultId: `v${index}` })
    }
    expect((await library.saves(ALEX)).map(({ name }) => name).sort()).toEqual(names.toSorted())
    const plain = new RegExp(`^vault-saves/${ALEX}/[a-z0-9-]{25,60}\\.dat$`)
    expect(folder.files().filter((file) => plain.test(file))).toHaveLength(names.length)
  })

  it('belong to their owner, whatever it is called', async () => {
    const { folder, library } = scratchLibrary()
    await library.save('../other', 'a', fresh())
    expect(await library.load(ALEX, 'a')).toMatchObject(refusal('unknown-save'))
    expect(await library.saves(ALEX)).toEqual([])
    expect(folder.files()).toEqual([expect.stringMatching(/^vault-saves\/other-/)])
  })

  it('are replaced and removed in the order asked', async () => {
    const { library } = scratchLibrary()
    void library.save(ALEX, 'é', fresh('old'))
    void library.save(ALEX, ' e\u0301 ', fresh('new'))
    expect(await library.saves(ALEX)).toMatchObject([{ name: 'é', vaultId: 'new', mode: 'hard', tick: 0, health: 80 }])
    expect(await library.remove(ALEX, 'é')).toEqual({ ok: true })
    expect(await library.remove(ALEX, 'é')).toMatchObject(refusal('unknown-save'))
  })

  it('refuse an empty name', async () => {
    const { folder, library } = scratchLibrary()
    for (const name of ['', ' \t']) expect(await library.save(ALEX, name, fresh())).toMatchObject(refusal('empty-name'))
    expect(folder.files()).toEqual([])
  })

  it.each<[string, string, (bytes: Buffer) => Buffer]>([
    ['cut short', 'damaged-save', (bytes) => bytes.subarray(0, 40)],
    ['empty', 'damaged-save', () => Buffer.alloc(0)],
    ['foreign', 'damaged-save', () => toNbt({ other: 1 })],
    ['unsound', 'damaged-save', edited({ game: { tick: 1 } })],
    ['newer', 'newer-save', edited({ formatVersion: 2 })],
  ])('leave a file that is %s alone', async (_, code, spoil) => {
    const { folder, library, problems } = scratchLibrary()
    await library.save(ALEX, 'a', fresh())
    const file = folder.files()[0]!
    folder.write(file, spoil(folder.read(file)))
    const before = folder.fingerprint()
    const outcomes = [library.load(ALEX, 'a'), library.save(ALEX, 'a', fresh()), library.remove(ALEX, 'a')]
    expect(await Promise.all(outcomes)).toMatchObject(Array(3).fill(refusal(code)))
    expect(folder.fingerprint()).toEqual(before)
    expect(problems[0]).toContain(file)
    await library.save(ALEX, 'b', fresh())
    expect(await library.saves(ALEX)).toContainEqual(expect.objectContaining({ name: 'b' }))
  })

  it('stop at the limit, but can still be saved over', async () => {
    const { folder, library } = scratchLibrary()
    await library.save(ALEX, 'a', fresh())
    const bytes = folder.read(folder.files()[0]!)
    for (let copy = 1; copy < MAX_SAVES; copy++) folder.write(`vault-saves/${ALEX}/${copy}.dat`, bytes)
    expect(await library.save(ALEX, 'b', fresh())).toMatchObject(refusal('too-many-saves'))
    expect(await library.save(ALEX, 'a', fresh())).toEqual({ ok: true })
  })

  it('refuse when the disk will not have them, and log why', async () => {
    const { folder, library, problems } = scratchLibrary()
    folder.write('vault-saves', 'a file')
    expect(await library.save(ALEX, 'a', fresh())).toMatchObject(refusal('disk-failure'))
    expect(problems).toEqual([expect.stringContaining('a file stands where a folder should be')])
  })
})
