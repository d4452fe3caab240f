// Only the plugin grants these, so they cost the server nothing while it is idle.
import { ADVANCEMENTS, type Advancement } from '../../../haunting/rules/advancements.js'
import type { Translate } from '../../../messages/translate.js'
import { advancementId } from '../../commands/names.js'
import { asPattern } from '../../commands/text.js'
import { isAtLeast } from '../../versions.js'

interface Tile {
  readonly icon: string
  /** The game also draws every tile on the way to an earned one, so a parent is always earned first. */
  readonly parent?: Advancement
  readonly frame?: 'goal' | 'challenge'
}

/** Not an animated texture, such as sculk: all of its frames would be squeezed into each square. */
const BACKGROUND = 'block/deepslate'

const TILES: Readonly<Record<Advancement, Tile>> = {
  root: { icon: 'skeleton_skull' },
  watcher: { icon: 'spyglass', parent: 'root' },
  peeker: { icon: 'dark_oak_door', parent: 'root' },
  window: { icon: 'glass_pane', parent: 'root' },
  stalker: { icon: 'soul_torch', parent: 'root' },
  bedside: { icon: 'black_bed', parent: 'root' },
  mimic: { icon: 'name_tag', parent: 'root' },
  listener: { icon: 'sculk_sensor', parent: 'root' },
  snuffer: { icon: 'torch', parent: 'root' },
  hunt: { icon: 'bell', parent: 'root', frame: 'challenge' },
  ward: { icon: 'soul_campfire', parent: 'root', frame: 'goal' },
  caught: { icon: 'bone', parent: 'root' },
  rescued: { icon: 'lead', parent: 'caught' },
  rescuer: { icon: 'lantern', parent: 'root', frame: 'goal' },
  escort: { icon: 'recovery_compass', parent: 'root', frame: 'goal' },
  lair: { icon: 'echo_shard', parent: 'root', frame: 'challenge' },
}

/** Each advancement's JSON, by its path from the pack's root. */
export function advancementFiles(version: string, t: Translate): [path: string, json: object][] {
  return ADVANCEMENTS.map((each) => [
    `data/${advancementId(each).replace(':', '/advancement/')}.json`,
    definition(each, version, t),
  ])
}

interface TranslatedText {
  readonly translate: string
  readonly fallback: string
}

export function advancementTexts(t: Translate): TranslatedText[] {
  return ADVANCEMENTS.flatMap((each) => [textOf(t, each, 'title'), textOf(t, each, 'description')])
}

/** The resource pack has the key in each language. A player who does not use it reads the fallback. */
function textOf(t: Translate, advancement: Advancement, part: 'title' | 'description'): TranslatedText {
  const fallback = asPattern(t(`advancement.${advancement}.${part}`))
  return { translate: `advancements.dread.${advancement}.${part}`, fallback }
}

function definition(advancement: Advancement, version: string, t: Translate): object {
  const { icon, parent, frame = 'task' } = TILES[advancement]
  const background = isAtLeast(version, '1.21.5') ? `minecraft:${BACKGROUND}` : `minecraft:textures/${BACKGROUND}.png`
  return {
    ...(parent && { parent: advancementId(parent) }),
    display: {
      icon: { id: `minecraft:${icon}` },
      title: textOf(t, advancement, 'title'),
      description: textOf(t, advancement, 'description'),
      frame,
      announce_to_chat: false,
      // Until it is earned, a tile would give away what is to come.
      ...(parent ? { hidden: true } : { background, show_toast: false }),
    },
    criteria: { granted: { trigger: 'minecraft:impossible' } },
  }
}
