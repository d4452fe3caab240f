import { tilesApart, type DepthsContent, type PlayerView } from '../../rules/index.js'
import type { Translate } from '../../../messages/translate.js'
import type { Body, DungeonStage } from '../../../ports/dungeon-stage.js'
import type { MazeBuilder } from '../building/maze-builder.js'
import { monsterKey, monsterObject, monstersIn } from './monsters.js'
import { fixturesIn, type MazeObject, type Target } from './maze-objects.js'
import { Poses } from './poses.js'
import { vaultDoorsIn } from './vault-doors.js'

/** An object appears within the first distance in tiles, and goes past the second, so pacing about costs nothing. */
const APPEARS = 4
const LINGERS = 6
/** Each puff of particles is a command, so a player is shown only the nearest few secrets. */
const MOST_HINTS = 2
const HINT_MS = 1000

/** Keeps the stage's bodies and the doors' bars in step with what the players have round them. */
export class MazeScenery {
  private objects = new Map<string, MazeObject>()
  private bodies = new Set<string>()
  private readonly poses = new Poses()
  private hintedAtMs = -Infinity

  constructor(
    /** Every player sees the same signs, so they are in the server's language. */
    private readonly t: Translate,
    private readonly stage: DungeonStage,
    private readonly builder: MazeBuilder,
    private readonly isTyping: (uuid: string) => boolean,
  ) {}

  targetOf(key: string): Target | undefined {
    return this.objects.get(key)?.target
  }

  refresh(views: readonly PlayerView[], content: DepthsContent, nowMs: number): void {
    const { t } = this
    const typistsLevels = new Set(views.filter(({ id }) => this.isTyping(id)).map(({ level }) => level))
    const objectsIn = (view: PlayerView): MazeObject[] => [
      ...fixturesIn(t, view, typistsLevels.has(view.level)),
      ...vaultDoorsIn(t, view, views, LINGERS),
    ]
    const known = new Map(views.map((view) => [view, objectsIn(view)]))
    const isHidden = ({ key, spot, secret }: MazeObject): boolean =>
      secret !== undefined &&
      [...known].some(
        ([view, theirs]) =>
          view.level === spot.level && tilesApart(view, spot) <= LINGERS && !theirs.some((each) => each.key === key),
      )
    const isHintDue = nowMs - this.hintedAtMs >= HINT_MS
    if (isHintDue) this.hintedAtMs = nowMs

    this.poses.keepOnly(views)
    const objects = new Map<string, MazeObject>()
    for (const [view, fixtures] of known) {
      const gap = ({ spot }: MazeObject): number => tilesApart(view, spot)
      const near = fixtures.filter((each) => gap(each) <= (this.objects.has(each.key) ? LINGERS : APPEARS))
      const hidden = near.filter(isHidden).sort((a, b) => gap(a) - gap(b))
      for (const object of near)
        objects.set(object.key, hidden.includes(object) ? { ...object, decorations: {} } : object)
      const hints = [...hidden.flatMap(({ secret }) => secret ?? []), ...near.flatMap(({ aura }) => aura ?? [])]
      for (const { puff, at } of isHintDue ? hints.slice(0, MOST_HINTS) : []) {
        this.stage.showParticles(view.id, puff, at)
      }
      for (const monster of monstersIn(view, (key) => this.objects.has(key))) {
        const foe = monster.inReach && monster.quarryId === view.id ? view : undefined
        const key = monsterKey(monster.id)
        // Whoever can see it decides, so that it keeps its name for them.
        const isBestSeen = monster.inSight && !objects.get(key)?.body?.name
        if (!foe && !isBestSeen && objects.has(key)) continue
        const object = monsterObject(t, monster, view.level, foe, content)
        objects.set(key, this.poses.settle(view, monster, this.objects.get(key), object, nowMs))
      }
      for (const door of view.doors) this.builder.setDoorBars({ ...door, level: view.level }, door.lock !== undefined)
    }
    this.show([...objects.values()].filter(({ spot }) => this.builder.isBuilt(spot)))
  }

  private show(objects: readonly MazeObject[]): void {
    const bodies = new Map<string, Body>()
    for (const { key, body, decorations } of objects) {
      if (body) bodies.set(key, body)
      for (const [part, each] of Object.entries(decorations)) bodies.set(`${key} ${part}`, each)
    }
    for (const key of this.bodies) if (!bodies.has(key)) this.stage.remove(key)
    for (const [key, body] of bodies) this.stage.show(key, body)
    this.bodies = new Set(bodies.keys())
    this.objects = new Map(objects.map((object) => [object.key, object]))
  }
}
