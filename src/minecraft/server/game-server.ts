import { setTimeout as sleep } from 'node:timers/promises'
import type { Cell, Place, Point, Pose } from '../../core/space.js'
import type { Sighting } from '../../haunting/rules/stalking.js'
import type { Cue } from '../../haunting/rules/fake-outs.js'
import { damageTo, type Harm } from '../../haunting/rules/harm.js'
import { withinEarshot } from '../../haunting/rules/hearing.js'
import { inPairs, type Move } from '../../haunting/rules/paths.js'
import type { Reach } from '../../haunting/rules/reach.js'
import type { Terrain, Torch } from '../../haunting/rules/terrain.js'
import type { TypedMenus } from './typed/typed-menus.js'
import type { TranslatorFor } from '../../messages/languages/languages.js'
import { noticeLines } from '../../messages/notices/notices.js'
import { english } from '../../messages/translate.js'
import type { PlayerCondition, WorldTime } from '../../ports/events.js'
import type { Darkness, Figure, GameServer } from '../../ports/game-server.js'
import type { Messenger, Notice, ServerHealth } from '../../ports/notices.js'
import { fieldsOf, numbersIn, poseIn, uuidsIn } from '../commands/answers.js'
import * as forms from '../commands/forms/index.js'
import { fitting } from '../commands/text.js'
import type { Connection, Sender } from '../transports/transport.js'
import type { OperatorSession } from './operator-session.js'
import { FigureWatcher } from './readings/figure-watcher.js'
import {
  checkGameModes,
  checkPlayer,
  checkVanishAndMode,
  checkVanished,
  checkVanishInside,
} from './readings/player-checks.js'
import { FIGURES } from '../commands/entities.js'
import { FIGURE_HEADS } from '../commands/parts.js'

/**
 * A client takes 1.1 s to blend Darkness in and as long to blend it out, and dims the light for only half of each 4 s.
 * So it lasts for a whole pulse at full strength. Blindness falls at once and lifts over its last second, which covers
 * the wait.
 */
const EFFECT_SECONDS: Record<Darkness, { readonly blindness: number; readonly darkness: number }> = {
  pulse: { blindness: 2, darkness: 7 },
  blackout: { blindness: 3, darkness: 8 },
}
/** A chunk's entities load some time after its blocks. */
const TRIES_FOR_LATE_ENTITIES = 6
const MS_BETWEEN_TRIES = 400

/** Removes whatever there is of a figure, without knowing which body it has or how much of it was made. */
export function sendRemoval(sender: Sender, id: number): void {
  sender.send(forms.killUnfinishedParts, id)
  sender.send(forms.hideMob, FIGURES, id)
  // A mob has no tag of its own until it is settled, and those of the first release never had one.
  sender.send(forms.killFigure, id)
  sender.send(forms.killParts, id)
}

/** The haunting's port, over whichever connection is working. While none is, every answer is "unknown". */
export class MinecraftGameServer implements GameServer, Messenger {
  session: Pick<OperatorSession, 'connection' | 'datapack'> | undefined
  /** The UUIDs of the props and markers that `loadedFigures` last found. */
  sceneryFound: readonly string[] = []
  private lastTime: WorldTime = { gameTime: 0, dayTime: 0, day: 0, dayIsAdvancing: true }
  private readonly watchers = new Map<number, FigureWatcher>()

  constructor(
    private readonly translatorFor: TranslatorFor = () => english,
    private readonly typed?: TypedMenus,
  ) {}

  private get connection(): Connection | undefined {
    return this.session?.connection
  }

  private get sender(): Sender | undefined {
    return this.connection?.channel.scare
  }

  time(): WorldTime {
    this.lastTime = this.connection?.time() ?? this.lastTime
    return this.lastTime
  }

  players(): PlayerCondition[] {
    return this.connection?.players.all() ?? []
  }

  async locate(uuid: string): Promise<Pose | undefined> {
    const { connection } = this
    return connection && checkPlayer(connection.channel.scare, connection.players, uuid)
  }

  async locateAll(): Promise<Map<string, Pose>> {
    const poses = new Map<string, Pose>()
    if (!this.connection) return poses
    const { channel, players } = this.connection
    const [answers] = await Promise.all([
      channel.routine.collect(forms.readPoses),
      checkVanished(channel.routine, players),
      checkGameModes(channel.routine, players),
    ])
    for (const [uuid = '', ...fields] of answers ?? []) {
      const pose = poseIn(fields)
      if (pose) poses.set(uuid, pose)
    }
    // Poses are read of everyone but spectators and those in a dungeon.
    const isAnyoneInside = players
      .all()
      .some(({ player, gameMode }) => gameMode !== 'spectator' && !poses.has(player.uuid))
    if (answers && isAnyoneInside) await checkVanishInside(channel.routine, players)
    return poses
  }

  async survey(place: Place, urgency: 'urgent' | 'routine', reach?: number): Promise<Terrain | undefined> {
    return this.connection?.survey(place, urgency, reach)
  }

  async showFigure(figure: Figure, cell: Cell, yaw: number): Promise<boolean> {
    const { sender } = this
    // Before 1.21.9 the summon works on Peaceful, and the mob is gone a tick later.
    if (!sender || this.connection?.isPeaceful) return false
    sender.send(forms.summonFigure, figure, cell, yaw)
    sender.send(forms.scaleFigure, figure.id)
    sender.send(forms.settleFigure, figure.id)
    sender.send(forms.enrolFigure, figure.id)
    return this.exists(figure.id)
  }

  async watch(figure: Figure, viewAngle: number): Promise<Sighting | 'gone' | undefined> {
    const { connection } = this
    if (!connection) return undefined
    const watcher =
      this.watchers.get(figure.id) ??
      new FigureWatcher(connection.channel.scare, connection.players, figure, connection.version)
    this.watchers.set(figure.id, watcher)
    return watcher.look(viewAngle)
  }

  moveFigure({ id }: Figure, moves: readonly Move[], yaw: number): void {
    const channel = this.connection?.channel
    if (!channel) return
    if (moves.length === 0) channel.scare.send(forms.turnFigure, id, yaw)
    const fits = (move: Move): boolean => !!fitting(() => forms.moveFigure(channel.dialect(), id, move, yaw))
    for (const move of inPairs(moves, fits)) channel.scare.send(forms.moveFigure, id, move, yaw)
  }

  async isInReach({ id, victim }: Figure, reach: Reach): Promise<boolean> {
    if (!this.connection) return false
    const { channel, players } = this.connection
    const [isOpen, answers, isChecked] = await Promise.all([
      channel.scare.confirm(forms.confirmOpenTo, victim, reach),
      channel.scare.collect(forms.findWithinReach, id, reach),
      checkVanishAndMode(channel.scare, players, victim),
    ])
    return isOpen && isChecked && uuidsIn(answers?.[0]?.[0]).includes(victim)
  }

  async removeFigure(id: number): Promise<boolean> {
    this.watchers.delete(id)
    const wasThere = this.exists(id)
    if (this.sender) sendRemoval(this.sender, id)
    const [isFound, hasRun] = await Promise.all([wasThere, this.sender?.ping()])
    return isFound && hasRun === true
  }

  async clearFigure(id: number, place: Place): Promise<boolean> {
    for (let tries = 0; this.sender && tries < TRIES_FOR_LATE_ENTITIES; tries++) {
      if (tries > 0) await sleep(MS_BETWEEN_TRIES)
      const proofs = await Promise.all([this.removeFigure(id), this.isAbsent(id, place)])
      if (proofs.includes(true)) return true
    }
    return false
  }

  async loadedFigures(): Promise<number[]> {
    const [field, scenery] = fieldsOf(await this.sender?.ask(forms.findFigures))
    this.sceneryFound = uuidsIn(scenery)
    return [...new Set(uuidsIn(field).flatMap((uuid) => FIGURES.idOf(uuid) ?? FIGURE_HEADS.idOf(uuid) ?? []))]
  }

  turnTorchBlue(dimension: string, torch: Torch): void {
    this.sender?.send(forms.turnTorchBlue, dimension, torch)
  }

  async restoreTorch(dimension: string, torch: Torch): Promise<boolean> {
    this.sender?.send(forms.restoreTorch, dimension, torch)
    return (await this.sender?.confirm(forms.confirmTorchRestored, dimension, torch)) === true
  }

  playSound(uuid: string, cue: Cue, offset: Point): void {
    const placed = withinEarshot(cue, offset)
    this.sender?.send(forms.playSound, uuid, placed.cue, placed.offset)
  }

  darken(uuid: string, darkness: Darkness): void {
    for (const effect of ['blindness', 'darkness'] as const) {
      this.sender?.send(forms.giveEffect, uuid, effect, EFFECT_SECONDS[darkness][effect])
    }
  }

  async hurt(uuid: string, harm: Harm): Promise<void> {
    const [health = 0] = numbersIn(fieldsOf(await this.sender?.ask(forms.readPlayerData, uuid, 'Health'))[0])
    const points = health > 0 ? damageTo(health, harm) : 0
    if (points > 0) this.sender?.send(harm.mayKill ? forms.damage : forms.damageSparingly, uuid, points)
  }

  tell(uuid: string, notice: Notice): void {
    const channel = this.connection?.channel
    if (!channel) return
    const lines = noticeLines(this.translatorFor(uuid), notice)
    const shown = this.typed?.numbered(uuid, lines, 'always') ?? lines
    for (const command of shown.flatMap((line) => forms.tellLine(channel.dialect(), uuid, line))) {
      channel.send('routine', command)
    }
  }

  valueOfShortNumber(uuid: string, number: number): number | undefined {
    return this.typed?.standsFor(uuid, number)
  }

  health(): ServerHealth | undefined {
    const { session } = this
    return session?.datapack && { isPeaceful: session.connection.isPeaceful, datapack: session.datapack }
  }

  private async isAbsent(id: number, place: Place): Promise<boolean> {
    return (await this.sender?.confirm(forms.confirmFigureAbsent, id, place)) === true
  }

  private async exists(id: number): Promise<boolean> {
    const [found, health] = fieldsOf(await this.sender?.ask(forms.findFigure, id))
    return uuidsIn(found).length > 0 && numbersIn(health)[0] !== 0
  }
}
