import { OVERWORLD, type Place, type Point } from '../../core/space.js'
import type { Sleep } from '../../haunting/behaviours/behaviour.js'
import { COMPANY_RANGE, isEmbodied, type PlayerSenses, type Situation } from '../../ports/player-senses.js'
import { dimensionIn, fieldsOf, numbersIn, pointIn, uuidsIn, type Answer } from '../commands/answers.js'
import * as forms from '../commands/forms/index.js'
import type { Connection } from '../transports/transport.js'
import type { OperatorSession } from './operator-session.js'
import { isVanish } from './readings/player-checks.js'

/** A bed costs up to four reads of the player, and is seldom moved. */
const BED_KEPT_MS = 600_000

/** What players are doing, over whichever connection is working. While none is, every answer is "unknown". */
export class MinecraftSenses implements PlayerSenses {
  private readonly beds = new Map<string, { readonly bed: Place | undefined; readonly readAtMs: number }>()

  constructor(private readonly session: () => Pick<OperatorSession, 'connection' | 'census'> | undefined) {}

  private get connection(): Connection | undefined {
    return this.session()?.connection
  }

  async readSituation(uuid: string): Promise<Situation | undefined> {
    const { connection } = this
    if (!connection?.players.find(uuid)) return undefined
    const [danger, bed, near] = await Promise.all([
      readDanger(connection, uuid),
      this.readBed(connection, uuid),
      this.playersNear(uuid, COMPANY_RANGE),
    ])
    return near && { danger, bed, companions: near.filter((each) => each !== uuid) }
  }

  async readPosition(uuid: string): Promise<Point | undefined> {
    return pointIn(fieldsOf(await this.connection?.channel.scare.ask(forms.readPlayerData, uuid, 'Pos'))[0])
  }

  async readLook(uuid: string): Promise<{ readonly yaw: number; readonly pitch: number } | undefined> {
    const [field] = fieldsOf(await this.connection?.channel.scare.ask(forms.readPlayerData, uuid, 'Rotation'))
    const [yaw, pitch] = numbersIn(field)
    return yaw === undefined || pitch === undefined ? undefined : { yaw, pitch }
  }

  async sneakersNear(uuid: string, radius: number): Promise<string[] | undefined> {
    const { connection } = this
    if (!connection?.players.find(uuid)) return undefined
    return this.embodiedIn(
      await connection.channel.scare.collect(forms.findSneakersNear, connection.version, uuid, radius),
    )
  }

  async playersNear(uuid: string, radius: number): Promise<string[] | undefined> {
    const { connection } = this
    if (!connection?.players.find(uuid)) return undefined
    const answer = await connection.channel.scare.ask(forms.findPlayersNear, uuid, radius)
    return typeof answer === 'object' ? this.embodiedIn([answer]) : undefined
  }

  async playersAt(place: Place, radius: number): Promise<string[] | undefined> {
    const answer = await this.connection?.channel.scare.ask(forms.findPlayersAt, place, radius)
    return typeof answer === 'object' ? this.embodiedIn([answer]) : undefined
  }

  async playersFacing(figureId: number, viewAngle: number, among: readonly string[]): Promise<string[] | undefined> {
    const sender = this.connection?.channel.scare
    if (!sender) return undefined
    const answers = await Promise.all(among.map((uuid) => sender.ask(forms.readFacingOf, uuid, figureId, viewAngle)))
    return answers.includes(undefined) ? undefined : this.embodiedIn(answers.map(fieldsOf))
  }

  async isInPlainSight(uuid: string): Promise<boolean> {
    const { connection } = this
    const [answer] = (await connection?.channel.scare.collect(forms.readVanish, uuid, 'onlooker')) ?? []
    if (answer) connection?.players.correct(uuid, { vanished: isVanish(answer[0]) })
    return answer !== undefined && this.isEmbodied(uuid)
  }

  sleepOf(uuid: string): Sleep {
    const sleep = this.session()?.census?.sleepers.sleepOf(uuid) ?? 'awake'
    if (sleep !== 'awake') this.beds.delete(uuid)
    return sleep
  }

  private async readBed({ channel, version }: Connection, uuid: string): Promise<Place | undefined> {
    const readAtMs = performance.now()
    for (const [owner, kept] of this.beds) if (readAtMs - kept.readAtMs > BED_KEPT_MS) this.beds.delete(owner)
    const kept = this.sleepOf(uuid) === 'awake' && this.beds.get(uuid)
    if (kept) return kept.bed

    const answer = await channel.scare.ask(forms.readBed, version, uuid)
    if (typeof answer !== 'object') return undefined
    const [dimension, ...coordinates] = answer
    const position = pointIn(coordinates.join())
    const bed = position && { dimension: dimensionIn(dimension) ?? OVERWORLD, position }
    this.beds.set(uuid, { bed, readAtMs })
    return bed
  }

  private embodiedIn(answers: readonly Answer[] | undefined): string[] | undefined {
    return answers?.flatMap(([field]) => uuidsIn(field)).filter((uuid) => this.isEmbodied(uuid))
  }

  private isEmbodied(uuid: string): boolean {
    const condition = this.connection?.players.find(uuid)
    return condition !== undefined && isEmbodied(condition)
  }
}

/** The statistics of damage do not say when it was done, and watching them would add to the idle load. */
async function readDanger({ channel: { scare }, version }: Connection, uuid: string): Promise<Situation['danger']> {
  const [isFlying, isFalling, isBurning, isAttacked, attackers] = await Promise.all([
    scare.confirm(forms.confirmState, version, uuid, 'flying'),
    scare.confirm(forms.confirmState, version, uuid, 'falling'),
    scare.confirm(forms.confirmState, version, uuid, 'burning'),
    scare.confirm(forms.confirmAttacked, uuid),
    scare.collect(forms.findAttackersNear, uuid),
  ])
  if (isFlying) return 'flying'
  if (isFalling) return 'falling'
  const isAttacking = attackers?.some(([field]) => uuidsIn(field).includes(uuid))
  return isBurning || isAttacked || isAttacking ? 'fighting' : undefined
}
