import type { Content } from '../../grid/content.js'
import { isSameTile, stepsApart, tileKey, type Tile } from '../../grid/grid.js'
import type { Translate } from '../../messages/translate.js'
import type { View } from '../rules/index.js'
import type { Body, Box, DungeonStage } from '../../ports/dungeon-stage.js'
import { costOfBody, isAlike, type VisitBudget } from './command-budget.js'
import { bodiesOf } from './bodies.js'
import { boxesForVault, boxesOfRun, boxesToClear, runsOf } from './fill-boxes.js'
import { isInFloor, pieceKey, sceneryOf, type Piece } from './scenery.js'
import { tilePositionOf, type Arena } from './arena.js'

/** One change that is waiting to be drawn. */
interface Update {
  readonly near: Tile
  readonly commands: number
  readonly draw: () => void
}

/** Draws one vault. It remembers the blocks and bodies that it has sent, and sends only what has changed. */
export class VaultRenderer {
  private pieces = new Map<string, Piece>()
  private readonly bodies = new Map<string, Body>()
  private updates: Update[] = []
  private player: Tile = { x: 0, y: 0 }

  constructor(
    private readonly t: Translate,
    private readonly stage: DungeonStage,
    private readonly arena: Arena,
    private readonly owner: string,
    private readonly content: Content,
    private readonly isTyping: () => boolean,
  ) {}

  build(view: View): Promise<boolean> {
    this.pieces = sceneryOf(this.arena, view)
    return this.stage.build(boxesForVault(this.arena, this.pieces.values()))
  }

  /** Replaces whatever was still waiting to be drawn. */
  plan(view: View, marks: ReadonlyMap<string, Body>): void {
    this.player = view.player
    const updates = [...this.blockUpdates(view), ...this.bodyUpdates(view, marks)]
    this.updates = updates.sort((a, b) => stepsApart(a.near, view.player) - stepsApart(b.near, view.player))
  }

  /** Draws the nearest changes first, until the budget is spent. Without a budget it draws them all. */
  draw(budget?: VisitBudget, withinSteps = Infinity): void {
    while (!budget?.isSpent) {
      const [update] = this.updates
      if (!update || stepsApart(update.near, this.player) > withinSteps) return
      this.updates.shift()
      budget?.spend(update.commands)
      update.draw()
    }
  }

  /** The name in `bodiesOf` of a body on the stage, if it is one of this vault's. */
  ownName(key: string): string | undefined {
    return key.startsWith(`${this.owner} `) ? key.slice(this.owner.length + 1) : undefined
  }

  removeBodies(): void {
    for (const name of this.bodies.keys()) this.stage.remove(`${this.owner} ${name}`)
    this.bodies.clear()
    this.updates = []
  }

  private blockUpdates(view: View): Update[] {
    const { arena, pieces } = this
    const wanted = sceneryOf(arena, view)
    const update = (near: Tile, boxes: Box[], remember: () => void): Update => ({
      near,
      commands: boxes.length,
      draw: () => {
        this.stage.redraw(boxes)
        remember()
      },
    })
    const gone = [...pieces].filter(([key, { shape }]) => wanted.get(key)?.shape !== shape)
    // Clearing one line of a wire clears its whole tile, so the other is then drawn again.
    const cleared = new Set(gone.filter(([, piece]) => isInFloor(piece)).map(([, piece]) => tileKey(piece)))
    const changed = [...wanted].filter(([key, piece]) => {
      const before = pieces.get(key)
      return (
        before?.shape !== piece.shape ||
        before.block !== piece.block ||
        (isInFloor(piece) && cleared.has(tileKey(piece)))
      )
    })
    // A piece that replaces one of another shape joins no run, which might be sorted ahead of the old one's clearing.
    const isReshaped = (piece: Piece): boolean => gone.some(([, old]) => isSameTile(old, piece))
    const fresh = changed.map(([, piece]) => piece)
    const runs = [
      ...runsOf(fresh.filter((each) => !isReshaped(each))),
      ...fresh.filter(isReshaped).flatMap((each) => runsOf([each])),
    ]
    return [
      ...gone.map(([key, piece]) => update(piece, boxesToClear(arena, piece), () => pieces.delete(key))),
      ...runs.map((run) =>
        update(run.piece, boxesOfRun(arena, run), () => {
          for (const member of run.pieces) pieces.set(pieceKey(member), member)
        }),
      ),
    ]
  }

  private bodyUpdates(view: View, marks: ReadonlyMap<string, Body>): Update[] {
    const { bodies, stage } = this
    const wanted = new Map([...bodiesOf(this.t, this.arena, view, this.content, this.isTyping()), ...marks])
    return [...new Set([...bodies.keys(), ...wanted.keys()])].flatMap((name) => {
      const before = bodies.get(name)
      const after = wanted.get(name)
      const at = (after ?? before)?.at
      if (!at || isAlike(before, after)) return []
      const draw = (): void => {
        if (after) {
          stage.show(`${this.owner} ${name}`, after)
          bodies.set(name, after)
        } else {
          stage.remove(`${this.owner} ${name}`)
          bodies.delete(name)
        }
      }
      return [{ near: tilePositionOf(this.arena, at), commands: costOfBody(before, after), draw }]
    })
  }
}
