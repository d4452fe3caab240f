import type { Log } from '../../../core/log.js'
import { distance, type Pose } from '../../../core/space.js'
import type { GameMode } from '../../../haunting/rules/eligibility.js'
import { createEventBus } from '../../../ports/bus.js'
import { fieldsOf, poseIn } from '../../commands/answers.js'
import { readPose, readScores } from '../../commands/forms/index.js'
import { isSpellableId } from '../../commands/syntax.js'
import {
  beginUnlessAborted,
  MaintenanceSession,
  NOT_ANSWERING,
  type Readiness,
  type SessionOptions,
} from '../../maintenance/session.js'
import { GAME_MODES } from '../player-list.js'
import type { BotConnection } from './bot-connection.js'
import * as forms from './forms.js'
import { join } from './join.js'

/** The server sends the bot's rights a moment after its login. */
const RIGHTS_PATIENCE_MS = 3000
/** Paper may load the chunk before it moves the bot there. */
const ARRIVAL_PATIENCE_MS = 3000

/** The bot's stay on the server for the doctor or an uninstall. It can put the bot back as it found it. */
export class BotSession extends MaintenanceSession<BotConnection> {
  private found: { readonly pose: Pose | undefined; readonly gameMode: GameMode | undefined } | undefined

  /** Rejects with a ConnectionFault. */
  static async begin({ server, log, signal }: SessionOptions): Promise<BotSession> {
    // The doctor provokes refusals on purpose, so only a sign-in's warnings are passed on.
    const quietened: { -readonly [Key in keyof Log]: Log[Key] } = { ...log }
    const { connection, hangUp } = await beginUnlessAborted(signal, (leaving) =>
      join(server, { log: quietened, bus: createEventBus(log), signal: leaving }),
    )
    quietened.warn = log.debug
    return new BotSession(connection, hangUp)
  }

  /** Nothing is sent until this has resolved to true: anyone else would be kicked for spam. */
  async hasRights(): Promise<boolean> {
    const areEnough = await this.eventually(() => this.connection.rights.areEnough, RIGHTS_PATIENCE_MS)
    if (areEnough && !this.fault) this.connection.queue.open()
    return areEnough
  }

  async prepare(): Promise<Readiness> {
    if (!(await this.hasRights())) {
      return { ok: false, refusal: `The bot is not an operator. Run "op ${this.connection.name}" on the server.` }
    }
    return (await this.enterSpectatorMode()) ? { ok: true } : { ok: false, refusal: NOT_ANSWERING }
  }

  /** The bot's own, read as the census reads a player's. A score that is not set is undefined. */
  async ownScores(...objectives: readonly string[]): Promise<(number | undefined)[]> {
    const rows = await this.sender.collect(readScores, objectives)
    const [, ...scores] = rows?.find(([uuid]) => uuid === this.connection.uuid) ?? []
    return objectives.map((_, index) => (scores[index] ? Number(scores[index]) : undefined))
  }

  async ownPose(): Promise<Pose | undefined> {
    return poseIn(fieldsOf((await this.sender.collect(readPose, this.connection.uuid))?.[0]))
  }

  moveTo(pose: Pose): Promise<boolean> {
    this.sender.send(forms.takePose, pose)
    return this.eventually(async () => {
      const now = await this.ownPose()
      return now?.dimension === pose.dimension && distance(now.position, pose.position) < 0.1
    }, ARRIVAL_PATIENCE_MS)
  }

  /** Notes how the bot was found, then makes it a spectator. Until this is true, it is not safe to move. */
  async enterSpectatorMode(): Promise<boolean> {
    const [pose, ...isIn] = await Promise.all([this.ownPose(), ...GAME_MODES.map((mode) => this.isIn(mode))])
    this.found ??= { pose, gameMode: GAME_MODES[isIn.indexOf(true)] }
    this.sender.send(forms.becomeSpectator)
    return this.isIn('spectator')
  }

  /** A bot that cannot be put back stays a spectator, since it would fall or suffocate where it is. */
  async restore(): Promise<boolean> {
    if (!this.found) return true
    const { pose, gameMode } = this.found
    // A crash leaves the tag on the account.
    this.sender.send(forms.tagAsBot, 'remove')
    await this.stopLoadingTerrain()
    if (!pose || !gameMode || !isSpellableId(pose.dimension) || !(await this.moveTo(pose))) return false
    this.sender.send(forms.setOwnGameMode, gameMode)
    return this.isIn(gameMode)
  }

  /** The terrain loader would take the bot home some seconds after its last request, whatever it was doing by then. */
  async stopLoadingTerrain(): Promise<void> {
    await this.answers()
    await new Promise(setImmediate)
    this.connection.terrainLoader.abandonAll()
  }

  private isIn(mode: GameMode): Promise<boolean> {
    return this.sender.confirm(forms.confirmOwnGameMode, mode)
  }
}
