import type { Point } from '../../core/space.js'
import type { Sighting } from '../../haunting/encounter.js'
import type { Figure } from '../../plugin/game-server.js'
import { readChase, readFacing, readPlayerData } from '../commands/forms/index.js'
import { OUT_OF_SIGHT_Y } from '../commands/names.js'
import { fieldsOf, pointIn, uuidsIn } from '../connection/answers.js'
import type { Sender } from '../connection/channel.js'

/** With four reads of the victim a second, this keeps an encounter to five, however large the crowd. */
const MS_BETWEEN_ONLOOKER_READS = 1000

interface Onlooker {
  position: Point | undefined
  readAtMs: number
}

/** Watches one figure. Who faces it is known at every look; where onlookers stand is read one at a time. */
export class Lookout {
  private onlookers = new Map<string, Onlooker>()
  private lastReadAtMs = -Infinity

  constructor(
    private readonly sender: Sender,
    private readonly figure: Figure,
    private readonly canSee: (uuid: string) => boolean,
  ) {}

  async look(viewAngle: number): Promise<Sighting | 'gone' | undefined> {
    const { sender, figure } = this
    const [, facingAnswers, chase] = await Promise.all([
      this.readStalestOnlooker(),
      sender.collect(readFacing, figure.id, viewAngle),
      sender.ask(readChase, figure),
    ])
    if (chase === 'none') return 'gone'
    const [figureField, victimField, nearbyField] = fieldsOf(chase)
    const figureAt = pointIn(figureField)
    // A removed figure is still found there while it dies.
    if (figureAt?.y === OUT_OF_SIGHT_Y) return 'gone'
    if (!facingAnswers || !figureAt) return undefined

    const facing = facingAnswers.flatMap(([field]) => uuidsIn(field))
    const others = facing.filter((uuid) => uuid !== figure.victim && this.canSee(uuid))
    const unknown = (): Onlooker => ({ position: undefined, readAtMs: 0 })
    this.onlookers = new Map(others.map((uuid) => [uuid, this.onlookers.get(uuid) ?? unknown()]))
    return {
      figure: figureAt,
      victim: uuidsIn(nearbyField).includes(figure.victim) ? pointIn(victimField) : undefined,
      victimIsFacing: facing.includes(figure.victim),
      onlookers: [...this.onlookers.values()].map(({ position }) => position),
    }
  }

  private async readStalestOnlooker(): Promise<void> {
    const [stalest] = [...this.onlookers].sort(([, a], [, b]) => a.readAtMs - b.readAtMs)
    const nowMs = performance.now()
    if (!stalest || nowMs - this.lastReadAtMs < MS_BETWEEN_ONLOOKER_READS) return
    const [uuid, onlooker] = stalest
    this.lastReadAtMs = onlooker.readAtMs = nowMs
    onlooker.position = pointIn(fieldsOf(await this.sender.ask(readPlayerData, uuid, 'Pos'))[0])
  }
}
