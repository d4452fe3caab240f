import type { Translate } from '../../../messages/translate.js'
import { yawTowards } from '../../../core/space.js'
import { directionTo, isSameTile, OFFSETS, type Tile } from '../../../grid/grid.js'
import { tilesApart, type DepthsContent, type MonsterView, type PlayerView } from '../../rules/index.js'
import { pointAt } from '../layout.js'
import { creatureName, withHealth } from '../words/names.js'
import type { MazeObject } from './maze-objects.js'
import { statureOf } from './statures.js'

/** In tiles. Out of sight, a monster gets its body just before it can come round a corner, and keeps it a while. */
const APPEARS = 2
const LINGERS = 4
/** How many monsters out of reach get a body, for each player. Each costs two commands a step. */
const MOST_ONLOOKERS = 3
/** In blocks. A blow carries three, and the next tile's middle is four away, so a monster comes to its edge. */
const LUNGE = 1.3
const KEY_SCALE = 1.25
const GUARDIAN_SCALE = 1.4

export const monsterKey = (id: number): string => `monster ${id}`

const glows = ({ lockId, isGuardian }: MonsterView): boolean => lockId !== undefined || isGuardian

/** A key-monster or a guardian glows through walls, and so has a body as far off as the rules show it. */
export function monstersIn(view: PlayerView, isShown: (key: string) => boolean): MonsterView[] {
  const gap = (monster: MonsterView): number =>
    tilesApart(monster, view) - (isShown(monsterKey(monster.id)) ? LINGERS - APPEARS : 0)
  const isVisible = (monster: MonsterView): boolean => monster.inSight || glows(monster)
  const urgency = (monster: MonsterView): number =>
    Number(isVisible(monster)) + 2 * Number(monster.isGuardian || monster.quarryId === view.id)
  const onlookers = view.monsters
    .filter((monster) => !monster.inReach && (isVisible(monster) || gap(monster) <= APPEARS))
    .sort((a, b) => urgency(b) - urgency(a) || gap(a) - gap(b))
  return [...view.monsters.filter(({ inReach }) => inReach), ...onlookers.slice(0, MOST_ONLOOKERS)]
}

/** `foe` is the tile of the player that it is fighting. */
export function monsterObject(
  t: Translate,
  monster: MonsterView,
  level: number,
  foe: Tile | undefined,
  content: DepthsContent,
): MazeObject {
  const { id, x, y, health, maxHealth, creature } = monster
  const spot = { level, x, y }
  const isOnFoe = foe !== undefined && isSameTile(foe, monster)
  const ahead = OFFSETS[(foe && directionTo(monster, foe)) ?? monster.facing]
  const forward = isOnFoe ? -1 : foe ? LUNGE : 0

  const isKey = monster.lockId !== undefined
  const mob = content.creatures[creature]?.body ?? 'husk'
  const { scale, hover, hitbox } = statureOf(mob, monster.isGuardian ? GUARDIAN_SCALE : isKey ? KEY_SCALE : 1)
  const kind = creatureName(t, content, creature)
  const title = isKey ? t('depths.sign.keyMonster', { creature: kind }) : kind
  // A name tag shows through walls, so a monster gets one only while it is in sight, hurt or glowing.
  const isTagged = monster.inSight || glows(monster) || health < maxHealth
  // A guardian's health is on the boss bar.
  const name = monster.isGuardian ? title : isTagged ? withHealth(title, monster) : ''
  return {
    key: monsterKey(id),
    spot,
    target: { kind: 'monster', id },
    body: {
      look: { kind: 'mob', mob },
      at: pointAt(spot, [ahead.x * forward, hover, ahead.y * forward]),
      yaw: Math.round(yawTowards(pointAt(spot), pointAt(spot, [ahead.x, 0, ahead.y]))),
      name,
      glows: glows(monster),
      scale,
      hitbox,
    },
    decorations: {},
  }
}
