import { createHash } from 'node:crypto'
import path from 'node:path'
import { Command, type CommandUnknownOpts } from '@commander-js/extra-typings'
import { readLanguages } from '../app/content/language-folders.js'
import { dataFolderOf, loadSettings } from '../app/setup.js'
import { writeAtomically } from '../storage/disk/atomic-write.js'
import { configOption, dataOption } from './options.js'
import { print } from './output.js'

/** A client keeps one download for each id, so a new build of the pack replaces the last. */
const PACK_ID = '7c1d5e0a-64b2-4f3d-9a58-d2ead0fa4ce5'

export function resourcePackCommand(): CommandUnknownOpts {
  return new Command('resource-pack')
    .description("write the optional resource pack, with Dread's own face and sounds")
    .requiredOption('--minecraft <version>', "the version of the players' game, such as 1.21.8")
    .requiredOption('--out <file>', 'the zip to write')
    .addOption(configOption())
    .addOption(dataOption())
    .action(async ({ minecraft, out, ...folders }) => {
      const setup = { ...(await loadSettings(folders)), dataFolder: dataFolderOf(folders) }
      const languages = await readLanguages(setup)
      const { language } = setup.settings
      const { encodeZip, generateResourcePack } = await import('../minecraft/packs/resource-pack/index.js')
      const zip = encodeZip(await generateResourcePack(minecraft, languages, language))
      const file = path.resolve(out)
      await writeAtomically(file, zip)
      const sha1 = createHash('sha1').update(zip).digest('hex')
      print(
        `Wrote ${file} (${Math.ceil(zip.length / 1000)} kB), for Minecraft ${minecraft}.`,
        `SHA-1: ${sha1}`,
        '',
        'Put it where players can download it. Then set these in server.properties, with its own address, and restart:',
        '',
        `resource-pack=https://example.com/${encodeURIComponent(path.basename(file))}`,
        `resource-pack-sha1=${sha1}`,
        `resource-pack-id=${PACK_ID}`,
        `resource-pack-prompt=${JSON.stringify({ text: languages.translatorOf(language)('pack.prompt') })}`,
        'require-resource-pack=false',
        '',
        "Last, set dread.resourcePack to true in Dread's settings.",
      )
    })
}
