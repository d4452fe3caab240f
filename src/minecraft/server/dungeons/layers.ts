import { MS_PER_TICK } from '../../../core/time.js'
import type { Box, PieceLayer } from '../../../ports/dungeon-stage.js'
import * as forms from '../../commands/forms/index.js'
import { linesRunBy } from '../../packs/datapack/dungeons/building.js'
import type { Connection } from '../../transports/transport.js'
import { chunksUnder } from './boxes.js'
import type { HeldChunks } from './held-chunks.js'

/** Of the datapack's lines. A layer runs some 250, and this leaves a third of a tick's 2,000 for all else. */
const MOST_LINES_AT_ONCE = 1300
const FAILED_CALL = /^arguments\.function\.unknown|^commands\.function\.instantiationFailure/

/**
 * Has the datapack lay its pieces. That takes few commands and someone is running towards the place, so they go with
 * the bodies' commands, ahead of all other building.
 */
export class LayerSender {
  private lastTurn = Promise.resolve()
  /** The lines that the server could yet run in one tick. */
  private linesSent = 0

  constructor(
    private readonly connection: Connection,
    private readonly chunks: HeldChunks,
  ) {}

  /** `fills` are the blocks that the layers come to. */
  async lay(layers: readonly PieceLayer[], fills: readonly Box[]): Promise<boolean> {
    const { events, channel } = this.connection
    const sender = channel.stage
    const chunks = fills.flatMap(chunksUnder)
    const failures: string[] = []
    const noteFailure = (key: string): void => void failures.push(key)
    events.on('failure', noteFailure)
    const isLaid = await this.chunks.whileLoaded({ sender, inTurn: (_, send) => send() }, chunks, async () => {
      await Promise.all(layers.map((layer) => (this.lastTurn = this.lastTurn.then(() => this.send(layer)))))
      // A function's fills fail in silence, so only asking shows that a chunk was let go under it.
      const checks = fills.slice(-1).map((last) => sender.confirm(forms.confirmBuilt, last))
      return (await Promise.all([...checks, this.chunks.areLoaded(sender, chunks)])).every(Boolean)
    })
    events.off('failure', noteFailure)
    return isLaid && !failures.some((key) => FAILED_CALL.test(key))
  }

  /**
   * No clock of ours can pace them: a server that has fallen behind runs all that has gathered in one tick. So the next
   * lot waits until the server has answered for the last, and has had time to begin another tick.
   */
  private async send(layer: PieceLayer): Promise<void> {
    const sender = this.connection.channel.stage
    const lines = linesRunBy(layer)
    if (this.linesSent + lines > MOST_LINES_AT_ONCE) {
      await sender.ping()
      await new Promise((done) => setTimeout(done, MS_PER_TICK))
      this.linesSent = 0
    }
    this.linesSent += lines
    sender.send(forms.layPieces, layer)
  }
}
