import { shifted, type Point } from '../../../core/space.js'
import { DUNGEON_HEIGHTS } from '../../../ports/dimension.js'
import type { Box, PieceLayer } from '../../../ports/dungeon-stage.js'
import * as forms from '../../commands/forms/index.js'
import { UNPARSED, type Connection } from '../../transports/transport.js'
import { areTouching, boundsOf, chunkAt, chunksUnder, inGroupsOf, withinFillLimit, type Bounds } from './boxes.js'
import { BuildTurns, COMMANDS_PER_TURN, type BuildJob } from './build-turns.js'
import { HeldChunks } from './held-chunks.js'
import { LayerSender } from './layers.js'

/** Few enough that their chunks are soon let go, and that a slow server is never sent much more than it has done. */
const BOXES_PER_BATCH = 250
/** A build up to this size is sent in one turn. */
const SMALL_BUILD_BOXES = 160
/** What the server says of a `fill` that it could not make. One that changed nothing has not failed. */
const FAILED_FILL = /^argument\.(block|pos)\.|^commands\.fill\.toobig/

interface Build {
  readonly reach: Bounds
  readonly outcome: Promise<boolean>
}

/** Sets blocks in the dungeon dimension over one connection. Builds go on side by side, unless they touch. */
export class Builder {
  private readonly chunks: HeldChunks
  private readonly turns: BuildTurns
  private readonly layers: LayerSender
  private readonly unfinished = new Set<Build>()
  private builds = 0
  /** Whether one has failed since the server last finished a turn. */
  private hasFillFailed = false

  constructor(private readonly connection: Connection) {
    this.chunks = new HeldChunks(connection)
    this.layers = new LayerSender(connection, this.chunks)
    this.turns = new BuildTurns(connection.queue, connection.queue.perSecond)
  }

  /** Sends the layers in place of the boxes, if there are any. Throws at once for what no command can spell. */
  build(boxes: readonly Box[], layers: readonly PieceLayer[] = []): Promise<boolean> {
    const dialect = this.connection.channel.dialect()
    const fills = boxes.flatMap(withinFillLimit)
    const isLayered = layers.length > 0
    if (isLayered) for (const layer of layers) forms.layPieces(dialect, layer)
    else for (const box of fills) forms.fillBox(dialect, box)
    const bounds = boundsOf(fills)
    if (bounds.from.y < DUNGEON_HEIGHTS.min || bounds.to.y > DUNGEON_HEIGHTS.max) return Promise.resolve(false)
    // Nothing hangs on the outside of a patch's floor or ceiling, so the levels above and below need not wait for it.
    const reach = isLayered ? { from: shifted(bounds.from, 0, 1, 0), to: shifted(bounds.to, 0, -1, 0) } : bounds
    const earlier = [...this.unfinished].filter((each) => areTouching(each.reach, reach))
    const job = { number: this.builds++, isLarge: fills.length > SMALL_BUILD_BOXES, boxesLeft: fills.length }
    const outcome = Promise.all(earlier.map((each) => each.outcome))
      .then(() => (isLayered ? this.layers.lay(layers, fills) : this.fillAll(job, fills)))
      .finally(() => {
        this.unfinished.delete(build)
        if (this.unfinished.size === 0) this.connection.events.off('failure', this.noteFailure)
      })
    const build = { reach, outcome }
    if (this.unfinished.size === 0) this.connection.events.on('failure', this.noteFailure)
    this.unfinished.add(build)
    return outcome
  }

  hasFloor(feet: Point): Promise<boolean> {
    const { routine } = this.connection.channel
    const loading = { sender: routine, inTurn: (_: number, send: () => void) => send() }
    return this.chunks.whileLoaded(loading, [chunkAt(feet)], () => routine.confirm(forms.confirmFloor, feet))
  }

  /** Keeps a point's chunk loaded until the returned function is called. */
  keepLoaded(at: Point): () => void {
    return this.chunks.keepLoaded(at)
  }

  tidy(): void {
    this.chunks.tidy()
  }

  private async fillAll(job: BuildJob, fills: readonly Box[]): Promise<boolean> {
    const loading = {
      sender: this.connection.channel.building,
      inTurn: (commands: number, send: () => void) => this.turns.take(job, commands, send),
    }
    for (const batch of inGroupsOf(BOXES_PER_BATCH, fills)) {
      const isFilled = await this.chunks.whileLoaded(loading, batch.flatMap(chunksUnder), () => this.fill(job, batch))
      if (!isFilled) return false
    }
    return true
  }

  private async fill(job: BuildJob, batch: readonly Box[]): Promise<boolean> {
    const { building } = this.connection.channel
    const shares = inGroupsOf(job.isLarge ? COMMANDS_PER_TURN : SMALL_BUILD_BOXES, batch)
    const checks: Promise<boolean>[] = []
    const progress = { hasFailed: false }
    const noteTurn = (isDone: boolean): boolean => {
      if (!isDone) progress.hasFailed = true
      return !progress.hasFailed
    }
    for (const share of shares) {
      if (progress.hasFailed) break
      await this.turns.take(job, share.length + 1, () => {
        for (const box of share) building.send(forms.fillBox, box)
        job.boxesLeft -= share.length
        const last = share === shares.at(-1) && share.at(-1)
        if (last) checks.push(building.ask(forms.confirmBuilt, last).then((answer) => typeof answer === 'object'))
        // Where a fill fails in silence, this is the only sign that a chunk was let go under it.
        if (last && this.connection.hidesFailures)
          checks.push(this.chunks.areLoaded(building, batch.flatMap(chunksUnder)))
        checks.push(this.endTurn().then(noteTurn))
      })
    }
    return (await Promise.all(checks)).every(Boolean)
  }

  /** A failure does not name its command, but it comes before the answer to the ping that follows its turn. */
  private async endTurn(): Promise<boolean> {
    let isDone = false
    await this.connection.channel.building.checkpoint(() => {
      isDone = !this.hasFillFailed
      this.hasFillFailed = false
    })
    return isDone
  }

  private readonly noteFailure = (key: string): void => {
    this.hasFillFailed ||= key === UNPARSED || FAILED_FILL.test(key)
  }
}
