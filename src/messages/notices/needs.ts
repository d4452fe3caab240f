// A behaviour says what it needs in English, for the console. These are the same words as keys, for the admin's menu.
import { english, type Translate } from '../translate.js'

// prettier-ignore
const BUILT_IN = [
  'alone', 'bareWall', 'bed', 'corner', 'darkPlace', 'door', 'dryGround', 'floorAside', 'floorBehind', 'floorFar',
  'floorNear', 'mining', 'rock', 'torches', 'underGround', 'window',
] as const

/** An add-on's own words are shown as it wrote them. */
export function needsText(t: Translate, needs: string): string {
  // Some name distances from the settings.
  const [least = '', most = ''] = needs.match(/\d+(\.\d+)?/g) ?? []
  const written = english('admin.scare.needs', { needs })
  const name = BUILT_IN.find((each) => english(`admin.scare.needs.${each}`, { least, most }) === written)
  return name ? t(`admin.scare.needs.${name}`, { least, most }) : t('admin.scare.needs', { needs })
}
