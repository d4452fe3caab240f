import type { Tile } from '../../../grid/grid.js'
import type { VaultEntity, EntityType } from '../entities.js'
import { pairPortals } from '../map.js'
import type { TileBox } from './box.js'
import { PathCosts } from './path-costs.js'
import { BoardTerrain } from './terrain.js'

/** What it takes to undo a span of play. */
export interface Changes {
  /** Entities that were changed or removed, as they were. */
  readonly before: readonly VaultEntity[]
  /** Ids that were not on the board. */
  readonly added: readonly number[]
}

/** What each changed entity was before, by id. It is undefined for one that did not exist. */
export type UndoLog = Map<number, VaultEntity | undefined>

/** An entity as it was at a mark, and as it is. Either is undefined where it does not exist. */
export interface Difference {
  readonly id: number
  readonly was: VaultEntity | undefined
  readonly is: VaultEntity | undefined
}

type Index<Key> = Map<Key, Map<number, VaultEntity>>

/** Every entity but the player. Lists come in order of id, so that nothing depends on how the board came to be. */
export class Board {
  readonly terrain: BoardTerrain
  private readonly byId = new Map<number, VaultEntity>()
  private readonly byTile: Index<number> = new Map()
  private readonly byType: Index<EntityType> = new Map()
  /** Each portal's partner, by tile. It is worked out once, since nothing moves or destroys a portal. */
  private readonly portals = new Map<number, Tile | undefined>()
  private undoLog: UndoLog
  private pathCosts: PathCosts | undefined
  /** What each entity that has changed since `mark` was then. Unlike the undo log, it follows a rewind too. */
  private marked: UndoLog | undefined
  private differing: readonly Difference[] | undefined

  /** `bounds` is the box round the map as it was written. */
  constructor(
    readonly bounds: TileBox,
    entities: readonly VaultEntity[],
    changes: Changes = { before: [], added: [] },
  ) {
    this.terrain = new BoardTerrain(bounds)
    this.undoLog = undoLogOf(changes)
    for (const entity of entities) this.replace(entity.id, entity)
    const portals = this.ofTypes(['portal'])
    const partners = pairPortals(portals)
    for (const portal of portals.reverse()) this.portals.set(this.terrain.keyOf(portal), partners.get(portal))
  }

  /** What hunters follow to the player. It is made when the first of them needs it. */
  get scent(): PathCosts {
    return (this.pathCosts ??= new PathCosts(this.terrain, this.bounds))
  }

  get(id: number): VaultEntity | undefined {
    return this.byId.get(id)
  }

  all(): VaultEntity[] {
    return [...this.byId.values()].sort(byId)
  }

  at(tile: Tile): VaultEntity[] {
    const here = this.byTile.get(this.terrain.keyOf(tile))
    return here ? [...here.values()].sort(byId) : []
  }

  ofTypes(types: readonly EntityType[]): VaultEntity[] {
    const found: VaultEntity[] = []
    for (const type of types) for (const entity of this.byType.get(type)?.values() ?? []) found.push(entity)
    return found.sort(byId)
  }

  count(type: EntityType): number {
    return this.byType.get(type)?.size ?? 0
  }

  hasPortal(tile: Tile): boolean {
    return this.portals.has(this.terrain.keyOf(tile))
  }

  farPortal(tile: Tile): Tile | undefined {
    return this.portals.get(this.terrain.keyOf(tile))
  }

  /** Adds an entity, or replaces the one with its id. */
  put(entity: VaultEntity): void {
    this.remember(entity.id)
    this.replace(entity.id, entity)
  }

  remove(id: number): void {
    this.remember(id)
    this.replace(id, undefined)
  }

  /** What has changed since the last `takeChanges`. */
  changes(): Changes {
    return changesOf(this.undoLog)
  }

  takeChanges(): Changes {
    const changes = this.changes()
    this.undoLog = new Map()
    return changes
  }

  undo({ before, added }: Changes): void {
    for (const id of added) this.replace(id, undefined)
    for (const entity of before) this.replace(entity.id, entity)
  }

  /** Makes the board as it stands the one that `differences` are taken from, so that a search can try many games on it. */
  mark(): void {
    this.marked = new Map()
  }

  /** It is the very same list for as long as nothing changes. */
  differences(): readonly Difference[] {
    if (this.differing) return this.differing
    const found: Difference[] = []
    this.marked?.forEach((was, id) => found.push({ id, was, is: this.byId.get(id) }))
    return (this.differing = found)
  }

  /** Sets the board to the marked one with these differences, and with these changes made since the last tick. */
  setTo(differences: readonly Difference[], changes: Changes): void {
    this.undoLog = undoLogOf(changes)
    if (differences === this.differing) return
    const wanted: UndoLog = new Map(this.marked)
    for (const { id, is } of differences) wanted.set(id, is)
    wanted.forEach((entity, id) => {
      if (this.byId.get(id) !== entity) this.replace(id, entity)
    })
    this.marked = new Map()
    for (const { id, was } of differences) this.marked.set(id, was)
    this.differing = differences
  }

  private remember(id: number): void {
    if (!this.undoLog.has(id)) this.undoLog.set(id, this.byId.get(id))
  }

  private replace(id: number, entity: VaultEntity | undefined): void {
    const old = this.byId.get(id)
    if (this.marked?.has(id) === false) this.marked.set(id, old)
    this.differing = undefined
    if (old) {
      const key = this.terrain.keyOf(old)
      const here = this.byTile.get(key)
      if (here?.size === 1) this.byTile.delete(key)
      else here?.delete(id)
      if (old.type !== entity?.type) this.byType.get(old.type)?.delete(id)
      this.terrain.note(old, -1)
    }
    if (entity) {
      this.byId.set(id, entity)
      enter(this.byTile, this.terrain.keyOf(entity), entity)
      enter(this.byType, entity.type, entity)
      this.terrain.note(entity, 1)
    } else {
      this.byId.delete(id)
    }
  }
}

export function undoLogOf({ before, added }: Changes): UndoLog {
  const undoLog: UndoLog = new Map(before.map((entity) => [entity.id, entity]))
  for (const id of added) undoLog.set(id, undefined)
  return undoLog
}

export function changesOf(undoLog: UndoLog): Changes {
  const before: VaultEntity[] = []
  const added: number[] = []
  undoLog.forEach((entity, id) => (entity ? before.push(entity) : added.push(id)))
  return { before, added }
}

function enter<Key>(index: Index<Key>, key: Key, entity: VaultEntity): void {
  const group = index.get(key)
  if (group) group.set(entity.id, entity)
  else index.set(key, new Map<number, VaultEntity>().set(entity.id, entity))
}

function byId(a: VaultEntity, b: VaultEntity): number {
  return a.id - b.id
}
