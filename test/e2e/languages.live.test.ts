import fs from 'node:fs'
import path from 'node:path'
import { expect } from 'vitest'
import { chatOf, trigger } from '../live/chat.ts'
import { withDungeons } from '../live/dungeon.ts'
import { test } from '../live/fixtures.ts'
import { until } from '../live/waiting.ts'
import { Walker } from '../vaults/play/walker.ts'

/** Longer than a command, in three-byte characters, with all that a macro or a quoted string could trip on. */
const HINT = `${'鍵は扉を開く。'.repeat(48)}"\\'$(t)😱`
const TITLE = `最初の一歩"\\'$(t)😱${'歩'.repeat(16)}`
const JAPANESE = {
  'menu.help': 'ヘルプ',
  'menu.enter.vaults': '宝物庫に入る',
  'language.chosen': '言語：{language}',
  'vault.first-steps.title': TITLE,
  'vault.first-steps.hint': HINT,
  'vaults.bar.turn': '{turn}ターン',
  'item.key': '鍵',
}
const POLISH = { 'menu.help': 'Pomoc', 'menu.language': 'Język', 'language.chosen': 'Język: {language}' }

function write(world, code, name, messages) {
  fs.mkdirSync(path.join(world.data, 'languages'), { recursive: true })
  fs.writeFileSync(path.join(world.data, 'languages', `${code}.json`), JSON.stringify({ name, messages }, null, 2))
}

for (const transport of ['bot', 'rcon']) {
  test.concurrent(`two players read two languages, over ${transport}`, { timeout: 180_000 }, async ({ openWorld }) => {
    const world = await openWorld((folder) => ({ ...withDungeons(folder), transport }))
    write(world, 'ja_jp', '日本語', JAPANESE)
    write(world, 'pl_pl', 'Polski', POLISH)
    const alex = new Walker(await world.join('Alex', { x: 3, z: 7 }))
    const steve = new Walker(await world.join('Steve', { x: 9, z: 7 }))
    const plugin = await world.startPlugin({ language: 'pl_pl' })
    await until('the dungeons to open', () => plugin.dungeons.offered().length > 0)
    const menuOf = ({ client }, help) => trigger(client, '/trigger dread', new RegExp(`\\[${help}]`))

    await menuOf(alex, 'Pomoc')
    expect(await alex.click('Język', /Polski, in use/)).toMatch(/\[English][^]*\[日本語][^]*\[Polski]/)
    await alex.click('日本語', /言語：日本語/)
    await menuOf(alex, 'ヘルプ')
    await menuOf(steve, 'Pomoc')

    await alex.click('宝物庫に入る', /Small maze/)
    expect((await alex.click(TITLE, /\[Standard]/)).replaceAll('\n', '')).toContain(HINT)
    await alex.click('Standard', /\[Leave]/)
    await until('the title and the bar', () => alex.titles.includes(TITLE) && alex.actionBar.startsWith('0ターン'))
    await until('the name of the key', () =>
      Object.values(alex.bot.entities).some((entity) => String(entity.getCustomName()) === '鍵 1'),
    )
    expect(await steve.click('Enter the Vaults', /Small maze/)).toContain('[First Steps]')
    expect(chatOf(steve.client).join()).not.toMatch(/\p{Script=Han}/u)

    write(world, 'pl_pl', 'Polski', { 'menu.help': 'Pomoc {x}' })
    const refused = await plugin.admin.carryOut({ type: 'reload' })
    expect(refused).toMatchObject({ type: 'not-reloaded', cause: expect.stringContaining('pl_pl.json:4:18') })
    await menuOf(steve, 'Pomoc')
    world.configure({ language: 'ja_jp' })
    write(world, 'pl_pl', 'Polski', POLISH)
    expect(await plugin.admin.carryOut({ type: 'reload' })).toEqual({ type: 'reloaded', needsRestart: [] })
    await menuOf(steve, 'ヘルプ')

    // These buttons are from before the reload.
    await alex.click('Polski', /Język: Polski/)
    expect(plugin.store.memory.profiles.get(alex.client.uuid).language).toBe('pl_pl')
    await alex.click("The server's", /言語：日本語/)
    expect(plugin.store.memory.profiles.get(alex.client.uuid).language).toBeUndefined()
  })
}
