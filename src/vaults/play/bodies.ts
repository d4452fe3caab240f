// The bodies that stand for whatever moves, can be picked up, can be clicked or needs a name.
import { shifted, yawTowards, type Point } from '../../core/space.js'
import type { Content } from '../../grid/content.js'
import { stepsApart, tileKey } from '../../grid/grid.js'
import type { Translate } from '../../messages/translate.js'
import { isItemType, type VaultEntityView, type View } from '../rules/index.js'
import type { Body } from '../../ports/dungeon-stage.js'
import { isInArena, middleOf, type Arena } from './arena.js'
import { capitalised, colourName, nameOf, numbered, plainName, withLogic } from './names.js'

/** Only the nearest are shown, so that a crowded map cannot crowd the server. */
const MAX_BODIES = 80
/** The floor under the player, where a right click waits a turn and a left click brings the buttons back. */
export const FEET = 'feet'

/** An item is flat, so it is turned diagonally to be seen from along any corridor. */
const ITEM_YAW = 45
const BOULDER_SCALE = 1.5
/** From the middle of a full-sized item to just over its top. */
const LABEL_RISE = 0.6
const TALL_HITBOX = { width: 1.3, height: 2.1 }

/**
 * The bodies to show, nearest first. Each one's key starts with its entity's id. `spellsOut` is for a player who may be
 * on Bedrock, where an item's display is not shown and a label is.
 */
export function bodiesOf(
  t: Translate,
  arena: Arena,
  { entities, player }: View,
  content: Content,
  spellsOut = false,
): Map<string, Body> {
  const walls = new Set(entities.filter(({ type }) => type === 'wall').map(tileKey))
  const bodiesOnTile = new Map([[tileKey(player), 1]])
  // Sunk a little, so that the server never takes it for another hitbox on the same tile.
  const feet: Body = { look: { kind: 'spot' }, at: middleOf(arena, player, -0.1), hitbox: { width: 3, height: 0.15 } }
  const bodies = new Map<string, Body>()
  const shown = entities.filter((entity) => entity.type !== 'wall' && isInArena(arena, entity))
  for (const entity of shown.sort((a, b) => stepsApart(a, player) - stepsApart(b, player))) {
    if (bodies.size >= MAX_BODIES) break
    const key = tileKey(entity)
    const middle = middleOf(arena, entity, walls.has(key) ? 1 : 0)
    // Things that share a tile are spread over its corners.
    const ownPlace = (): Point => {
      const others = bodiesOnTile.get(key) ?? 0
      bodiesOnTile.set(key, others + 1)
      return others === 0 ? middle : shifted(middle, others % 2 ? 1 : -1, 0, others % 4 < 2 ? 1 : -1)
    }
    const parts =
      fixtureOf(t, entity, middle) ??
      itemOf(t, entity, ownPlace, content) ??
      creatureOf(t, entity, ownPlace, content, middleOf(arena, player))
    const seen = spellsOut ? parts.flatMap((body) => spelledOut(t, entity, body)) : parts
    seen.forEach((body, index) => bodies.set(`${entity.id}.${index}`, body))
  }
  return bodies.set(FEET, feet)
}

function spelledOut(t: Translate, { type }: VaultEntityView, body: Body): Body[] {
  if (body.look.kind !== 'item') return [body]
  const { name = capitalised(plainName(t, type)), ...unnamed } = body
  return [unnamed, { look: { kind: 'label', text: name }, at: shifted(body.at, 0, LABEL_RISE * (body.scale ?? 1), 0) }]
}

function fixtureOf(t: Translate, entity: VaultEntityView, at: Point): Body[] | undefined {
  const { type, key, colour, open, logic, placed } = entity
  const name = capitalised(plainName(t, type))
  const label = (text = name): Body => ({
    look: { kind: 'label', text: withLogic(t, text, logic) },
    at: shifted(at, 0, 2.2, 0),
  })
  const sign = (item: string, text = name): Body[] => [{ ...floating(item, at, 1.3), name: text, glows: true }]
  const clickable: Body = { look: { kind: 'spot' }, at, hitbox: TALL_HITBOX }
  switch (type) {
    case 'exit':
      return sign('nether_star')
    case 'portal':
      return sign('ender_eye', colour ? t('vaults.label.colouredPortal', { colour: colourName(t, colour) }) : name)
    case 'time_travelling_portal':
      return sign('recovery_compass')
    case 'boulder':
      return [
        {
          look: { kind: 'item', item: 'mossy_cobblestone' },
          at: shifted(at, 0, BOULDER_SCALE / 2, 0),
          scale: BOULDER_SCALE,
        },
        { ...clickable, hitbox: { width: BOULDER_SCALE, height: BOULDER_SCALE } },
      ]
    case 'door':
      return open ? [] : [label(numbered(t, name, key)), clickable]
    case 'zombie_toast_spawner':
      return [label(), clickable]
    case 'switch_door':
    case 'light_bulb_off':
    case 'light_bulb_on':
      return [label()]
    case 'switch':
    case 'wire':
      return logic ? [label()] : []
    case 'bomb':
      return placed ? [{ look: { kind: 'item', item: 'tnt' }, at: shifted(at, 0, 0.5, 0), glows: true }] : undefined
    default:
      return undefined
  }
}

function itemOf(t: Translate, entity: VaultEntityView, place: () => Point, content: Content): Body[] | undefined {
  const { type, key, logic } = entity
  const item = isItemType(type) ? content.items[type] : undefined
  if (!item) return undefined
  const name = withLogic(t, numbered(t, nameOf(t, type, content), key), logic)
  return [{ ...floating(item.look, place(), 1.1), name, scale: 0.8 }]
}

function creatureOf(
  t: Translate,
  entity: VaultEntityView,
  place: () => Point,
  content: Content,
  player: Point,
): Body[] {
  const { type, ally } = entity
  const mob = type === 'older_player' ? 'zombie' : content.creatures[type]?.body
  if (!mob) return []
  const name = nameOf(t, type, content)
  const at = place()
  return [
    {
      look: { kind: 'mob', mob },
      at,
      // Rounded to quarter turns, so that a creature which stands still seldom needs a command to turn it.
      yaw: Math.round(yawTowards(at, player) / 90) * 90 || 0,
      name: ally ? t('vaults.label.ally', { name }) : name,
      glows: ally === true || type === 'older_player',
      ...(ally !== undefined && { hitbox: TALL_HITBOX }),
    },
  ]
}

function floating(item: string, at: Point, height: number): Body {
  return { look: { kind: 'item', item }, at: shifted(at, 0, height, 0), yaw: ITEM_YAW }
}
