// What both soaks put in the data folder.
import fs from 'node:fs'
import path from 'node:path'
import { SHIPPED_VAULTS } from '../dist/vaults/play/library.js'

export const REWARD = { item: 'emerald', count: 1, price: 2 }

const read = (file) => fs.readFileSync(new URL(`../${file}`, import.meta.url), 'utf8')

/** Every vault is First Steps under another name, so that one known walk solves whichever a door leads to. */
export function writeContent(dataFolder) {
  fs.mkdirSync(path.join(dataFolder, 'vaults'), { recursive: true })
  for (const id of SHIPPED_VAULTS) {
    fs.writeFileSync(path.join(dataFolder, 'vaults', `${id}.json`), read('world-data/vaults/first-steps.json'))
  }
  const loot = { ...JSON.parse(read('world-data/loot.json')), rewards: [REWARD] }
  fs.writeFileSync(path.join(dataFolder, 'loot.json'), JSON.stringify(loot))
}
