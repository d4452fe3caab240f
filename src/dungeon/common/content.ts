import type { Creature } from './creatures.js'
import type { Item } from './items.js'

/** The creatures and items of both dungeons, by id. */
export interface Content {
  readonly creatures: Readonly<Record<string, Creature>>
  readonly items: Readonly<Record<string, Item>>
}
