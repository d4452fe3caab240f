import type { Box, PieceLayer } from '../../../ports/dungeon-stage.js'
import * as forms from '../../commands/forms/index.js'
import type { Connection } from '../../transports/transport.js'
import { chunksUnder } from './boxes.js'
import type { HeldChunks } from './held-chunks.js'

/** A layer runs some 250 of the datapack's lines. This keeps them to three layers in a tick. */
const LAYER_MS = 18
/** A lane that never empties must not stop the building. */
const LONGEST_WAIT_MS = 30
const FAILED_CALL = /^arguments\.function\.unknown|^commands\.function\.instantiationFailure/

/**
 * Has the datapack lay its pieces. That takes few commands and someone is running towards the place, so they go with
 * the bodies' commands, ahead of all other building.
 */
export class LayerSender {
  private lastTurn = Promise.resolve()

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
      await Promise.all(layers.map((layer) => this.inTurn(() => sender.send(forms.layPieces, layer))))
      // A function's fills fail in silence, so only asking shows that a chunk was let go under it.
      const checks = fills.slice(-1).map((last) => sender.confirm(forms.confirmBuilt, last))
      return (await Promise.all([...checks, this.chunks.areLoaded(sender, chunks)])).every(Boolean)
    })
    events.off('failure', noteFailure)
    return isLaid && !failures.some((key) => FAILED_CALL.test(key))
  }

  /** Layers that gathered in the queue would leave it together, so each waits here while the lane is backed up. */
  private inTurn(send: () => void): Promise<void> {
    const sent = this.lastTurn.then(send)
    this.lastTurn = sent.then(async () => {
      let waitedMs = 0
      do await new Promise((done) => setTimeout(done, LAYER_MS))
      while (this.connection.queue.waitingIn('stage') > 0 && (waitedMs += LAYER_MS) < LONGEST_WAIT_MS)
    })
    return sent
  }
}
