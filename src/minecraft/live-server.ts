import { setTimeout as sleep } from 'node:timers/promises'
import type { Cell, Place, Point, Pose } from '../core/space.js'
import type { Sighting } from '../haunting/encounter.js'
import type { Cue } from '../haunting/fake-outs.js'
import { damageTo, type Harm } from '../haunting/harm.js'
import type { Move } from '../haunting/paths.js'
import type { Reach } from '../haunting/reach.js'
import type { Terrain, Torch } from '../haunting/terrain.js'
import type { PlayerCondition, WorldTime } from '../plugin/events.js'
import type { Darkness, Figure, GameServer } from '../plugin/game-server.js'
import type { Messenger, Notice, ServerHealth } from '../plugin/menus/notices.js'
import * as forms from './commands/forms/index.js'
import { figureIdOf } from './commands/names.js'
import { fieldsOf, numbersIn, poseIn, uuidsIn } from './connection/answers.js'
import type { Sender } from './connection/channel.js'
import type { Link } from './connection/link.js'
import type { Shift } from './shift.js'
import { linesOf } from './wording/notices.js'
import { Lookout } from './world/lookout.js'

const DARKNESS_SECONDS: Record<Darkness, number> = { pulse: 3, blackout: 6 }
const BLINDNESS_SECONDS = 2
const TRIES_FOR_LATE_ENTITIES = 6
const MS_BETWEEN_TRIES = 400

/** The plugin's port, on whichever link is working. While none is, every answer is "unknown". */
export class LiveServer implements GameServer, Messenger {
  shift: Shift | undefined
  private lastTime: WorldTime = { gameTime: 0, dayTime: 0, day: 0, dayIsAdvancing: true }
  private readonly lookouts = new Map<number, Lookout>()

  private get link(): Link | undefined {
    return this.shift?.link
  }

  private get sender(): Sender | undefined {
    return this.link?.channel.scare
  }

  time(): WorldTime {
    return (this.lastTime = this.link?.clock.read(performance.now()) ?? this.lastTime)
  }

  players(): PlayerCondition[] {
    return this.link?.players.all() ?? []
  }

  async locate(uuid: string): Promise<Pose | undefined> {
    return poseIn((await this.sender?.collect(forms.readPose, uuid))?.[0] ?? [])
  }

  async locateAll(): Promise<Map<string, Pose>> {
    const poses = new Map<string, Pose>()
    for (const [uuid = '', ...fields] of (await this.link?.channel.routine.collect(forms.readPoses)) ?? []) {
      const pose = poseIn(fields)
      if (pose) poses.set(uuid, pose)
    }
    return poses
  }

  async survey(place: Place, urgency: 'urgent' | 'routine'): Promise<Terrain | undefined> {
    return this.link?.surveyor.survey(place, urgency)
  }

  async showFigure(figure: Figure, cell: Cell, yaw: number): Promise<boolean> {
    const { sender } = this
    // Before 1.21.9 the summon works on Peaceful, and the mob is gone a tick later.
    if (!sender || this.link?.isPeaceful) return false
    sender.send(forms.summonFigure, figure, cell)
    sender.send(forms.scaleFigure, figure.id)
    sender.send(forms.turnFigure, figure.id, yaw)
    sender.send(forms.settleFigure, figure.id)
    sender.send(forms.enrolFigure, figure.id)
    return this.exists(figure.id)
  }

  async watch(figure: Figure, viewAngle: number): Promise<Sighting | 'gone' | undefined> {
    const { link } = this
    if (!link) return undefined
    const canSee = (uuid: string): boolean => {
      const condition = link.players.find(uuid)
      return condition !== undefined && condition.alive && condition.gameMode !== 'spectator'
    }
    const lookout = this.lookouts.get(figure.id) ?? new Lookout(link.channel.scare, figure, canSee)
    this.lookouts.set(figure.id, lookout)
    return lookout.look(viewAngle)
  }

  moveFigure({ id }: Figure, moves: readonly Move[], yaw: number): void {
    if (moves.length === 0) this.sender?.send(forms.turnFigure, id, yaw)
    for (const move of moves) this.sender?.send(forms.moveFigure, id, move, yaw)
  }

  async isInReach({ id, victim }: Figure, reach: Reach): Promise<boolean> {
    const [isOpen, answers] = await Promise.all([
      this.sender?.confirm(forms.confirmOpenTo, victim, reach),
      this.sender?.collect(forms.findWithinReach, id, reach),
    ])
    return isOpen === true && uuidsIn(answers?.[0]?.[0]).includes(victim)
  }

  async removeFigure(id: number): Promise<boolean> {
    this.lookouts.delete(id)
    const wasThere = this.exists(id)
    this.sender?.send(forms.hideFigure, id)
    this.sender?.send(forms.killFigure, id)
    const [isFound, hasRun] = await Promise.all([wasThere, this.sender?.ask(forms.ping)])
    return isFound && typeof hasRun === 'object'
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
    const [field] = fieldsOf(await this.sender?.ask(forms.findFigures))
    return uuidsIn(field).flatMap((uuid) => figureIdOf(uuid) ?? [])
  }

  turnTorchBlue(dimension: string, torch: Torch): void {
    this.sender?.send(forms.turnTorchBlue, dimension, torch)
  }

  async restoreTorch(dimension: string, torch: Torch): Promise<boolean> {
    this.sender?.send(forms.restoreTorch, dimension, torch)
    return (await this.sender?.confirm(forms.confirmTorchRestored, dimension, torch)) === true
  }

  playSound(uuid: string, cue: Cue, offset: Point): void {
    this.sender?.send(forms.playSound, uuid, cue, offset)
  }

  darken(uuid: string, darkness: Darkness): void {
    this.sender?.send(forms.giveEffect, uuid, 'darkness', DARKNESS_SECONDS[darkness])
    if (darkness === 'blackout') this.sender?.send(forms.giveEffect, uuid, 'blindness', BLINDNESS_SECONDS)
  }

  async hurt(uuid: string, harm: Harm): Promise<void> {
    const [health = 0] = numbersIn(fieldsOf(await this.sender?.ask(forms.readPlayerData, uuid, 'Health'))[0])
    const points = health > 0 ? damageTo(health, harm) : 0
    if (points > 0) this.sender?.send(harm.mayKill ? forms.damage : forms.damageSparingly, uuid, points)
  }

  tell(uuid: string, notice: Notice): void {
    const channel = this.link?.channel
    if (!channel) return
    for (const command of linesOf(notice).flatMap((line) => forms.tellLine(channel.dialect(), uuid, line))) {
      channel.send('routine', command)
    }
  }

  health(): ServerHealth | undefined {
    const { shift } = this
    return shift?.datapack && { isPeaceful: shift.link.isPeaceful, datapack: shift.datapack }
  }

  private async isAbsent(id: number, place: Place): Promise<boolean> {
    return (await this.sender?.confirm(forms.confirmFigureAbsent, id, place)) === true
  }

  private async exists(id: number): Promise<boolean> {
    const [, health] = fieldsOf(await this.sender?.ask(forms.findFigure, id))
    return (numbersIn(health)[0] ?? 0) > 0
  }
}
