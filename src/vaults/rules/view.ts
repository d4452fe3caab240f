import type { Content } from '../../grid/content.js'
import type { Tile } from '../../grid/grid.js'
import type { TileBox } from './board/box.js'
import { isAlly, isDoor, isHunter, type VaultEntity, type EntityType, type ItemType, type Traits } from './entities.js'
import { isDead, turnsTaken, type Carried, type VaultGame, type VaultPlayer } from './game.js'
import { MODE_RULES, type Mode } from './modes.js'
import { materialsFor, RECIPES } from './turn/building.js'
import { goalsOf, statusOf, type VaultStatus } from './turn/goals.js'
import { interactionWith, type Interaction } from './turn/interacting.js'
import { held, usesLeft } from './turn/inventory.js'
import { isUsable } from './turn/using.js'
import type { Subject } from './steps.js'

export interface VaultEntityView extends Tile, Traits {
  /** The same for as long as the entity lasts, and again if a rewind brings it back. */
  readonly id: number
  readonly type: EntityType
  /** Doors and switch doors. */
  readonly open?: boolean
  /** Switches, wires and bulbs. */
  readonly on?: boolean
  /** Bombs. */
  readonly placed?: boolean
  /** Mercenaries and assassins. */
  readonly ally?: boolean
  /** Only while it is under mind control. */
  readonly controlTicksLeft?: number
}

export interface ItemView extends Omit<Carried, 'wear'> {
  /** Weapons and defence pieces. */
  readonly usesLeft?: number
}

export interface View {
  readonly status: VaultStatus
  readonly mode: Mode
  readonly tick: number
  /** All the turns taken, rewound ones too. */
  readonly turns: number
  readonly goals: string
  /** The box round the map as it was written. On an open map, things may leave it. */
  readonly bounds: TileBox
  readonly player: Tile & {
    readonly health: number
    readonly fullHealth: number
    readonly potion: VaultPlayer['potion']
  }
  /** How many are held of each type that is. */
  readonly inventory: Readonly<Partial<Record<ItemType, number>>>
  readonly items: readonly ItemView[]
  /** Everything but the player, in order of id. */
  readonly entities: readonly VaultEntityView[]
  /** These four are the steps that would be accepted now. */
  readonly buildable: readonly ItemType[]
  readonly usable: readonly ItemType[]
  readonly interactable: readonly (Subject & Tile & { readonly action: Interaction['action'] })[]
  readonly canRewind: boolean
}

export function viewOf(game: VaultGame, content: Content): View {
  const { mode, tick, board, player } = game
  const inventory: Partial<Record<ItemType, number>> = {}
  for (const { type } of player.inventory) inventory[type] = (inventory[type] ?? 0) + 1
  return {
    status: statusOf(game),
    mode,
    tick,
    turns: turnsTaken(game),
    goals: goalsOf(game),
    bounds: board.bounds,
    player: { ...player.tile, health: player.health, fullHealth: MODE_RULES[mode].fullHealth, potion: player.potion },
    inventory,
    items: player.inventory.map((item) => itemView(item, content)),
    entities: board.all().map((entity) => entityView(entity, tick)),
    ...(isDead(game) ? { buildable: [], usable: [], interactable: [], canRewind: false } : choicesOf(game, content)),
  }
}

export function choicesOf(
  game: VaultGame,
  content: Content,
): Pick<View, 'buildable' | 'usable' | 'interactable' | 'canRewind'> {
  return {
    buildable: RECIPES.filter((recipe) => materialsFor(game, recipe).ok).map(({ item }) => item),
    usable: [...new Set(game.player.inventory.map(({ type }) => type))].filter((type) => isUsable(content, type)),
    interactable: game.board.ofTypes(['mercenary', 'assassin', 'zombie_toast_spawner']).flatMap((target) => {
      const { id, type, x, y } = target
      const interaction = interactionWith(game, target, content)
      return interaction.ok ? [{ id, type, x, y, action: interaction.action }] : []
    }),
    canRewind: held(game.player, 'time_turner') !== undefined,
  }
}

function itemView(item: Carried, content: Content): ItemView {
  const left = usesLeft(content, item)
  return { type: item.type, ...traitsOf(item), ...(left !== undefined && { usesLeft: left }) }
}

function entityView(entity: VaultEntity, tick: number): VaultEntityView {
  const { id, type, x, y, active = false, controlledUntilTick = 0 } = entity
  return {
    id,
    type,
    x,
    y,
    ...traitsOf(entity),
    ...(isDoor(entity) && { open: active }),
    ...((type === 'switch' || type === 'wire' || type.startsWith('light_bulb')) && { on: active }),
    ...(type === 'bomb' && { placed: entity.placed ?? false }),
    ...(isHunter(entity) && { ally: isAlly(entity) }),
    ...(controlledUntilTick > 0 && { controlTicksLeft: controlledUntilTick - tick }),
  }
}

function traitsOf({ key, colour, movementFactor, logic }: Traits): Traits {
  return {
    ...(key !== undefined && { key }),
    ...(colour !== undefined && { colour }),
    ...(movementFactor !== undefined && { movementFactor }),
    ...(logic && { logic }),
  }
}
