import type { Cell } from '../../core/space.js'
import type * as bodies from './forms/bodies.js'
import type * as building from './forms/building.js'
import type * as gifts from './forms/gifts.js'
import * as forms from './forms/index.js'
import type * as screen from './forms/screen.js'
import type * as travel from './forms/travel.js'
import type { Question } from './question.js'
import type { Command, Dialect } from './syntax.js'

type DungeonForm =
  keyof typeof bodies | keyof typeof building | keyof typeof gifts | keyof typeof screen | keyof typeof travel

export type Example = Command | Question

export interface Values {
  readonly uuid: string
  readonly figureId: number
  readonly dimension: string
  readonly cell: Cell
  readonly yaw: number
}

export function dungeonExamples(d: Dialect, values: Values): Record<DungeonForm, Example[]> {
  const { uuid, figureId: id, dimension, cell, yaw } = values
  const at = { x: cell.x + 0.25, y: cell.y, z: cell.z + 0.25 }
  const box = { from: cell, to: { ...cell, y: cell.y + 2 }, block: 'ladder[facing=north,waterlogged=false]' }
  const clearing = { ...box, block: 'air', replacing: 'soul_wall_torch' }
  const pieces = Array.from({ length: 64 }, (_, index) => index)
  const text = 'Steve\'s "key" \\ 2'
  const cue = { sound: 'minecraft:block.chest.open', volume: 1, pitch: 0.8, harsh: false }

  return {
    readDungeonPack: [forms.readDungeonPack()],
    confirmRiding: [forms.confirmRiding(uuid)],
    findLeaders: [forms.findLeaders(uuid)],
    readPosture: [forms.readPosture(uuid)],
    confirmFloor: [forms.confirmFloor(at)],
    takeIn: [forms.takeIn(d, uuid, { position: at }), forms.takeIn(d, uuid, { position: at, yaw })],
    takeInIfSafe: [undefined, yaw].map((turn) =>
      forms.takeInIfSafe(d, uuid, { position: at, ...(turn !== undefined && { yaw: turn }) }, 12_000),
    ),
    checkDanger: [forms.checkDanger(d, uuid, 200)],
    readDanger: [forms.readDanger()],
    readTravellers: [forms.readTravellers()],
    putPlayer: [forms.putPlayer(d, uuid, at), forms.putPlayer(d, uuid, at, { yaw: -135, pitch: 35 })],
    takeHome: [forms.takeHome(d, uuid, { dimension, position: { ...at, x: cell.x + 1 / 3 }, yaw, pitch: 12.5 })],
    restoreGameMode: [forms.restoreGameMode(d, uuid, 'survival')],
    release: [forms.release(d, uuid)],
    confirmOutside: [forms.confirmOutside(uuid)],
    sendHomeByPack: [forms.sendHomeByPack(d, uuid)],
    findHomes: [forms.findHomes()],
    closeDungeons: [forms.closeDungeons(d)],
    unloadDungeons: [forms.unloadDungeons(d)],

    giveOnce: [forms.giveOnce(d, uuid, { id, item: 'diamond', count: 3 })],
    confirmReceipt: [forms.confirmReceipt(uuid, id)],
    confirmNoReceipt: [forms.confirmNoReceipt(uuid, id)],
    confirmItem: [forms.confirmItem('diamond')],
    dropReceipt: [forms.dropReceipt(d, uuid, id)],

    fillBox: [forms.fillBox(d, box), forms.fillBox(d, clearing)],
    layPieces: [
      forms.layPieces(d, { pattern: 'single', origin: cell, pieces: [1] }),
      forms.layPieces(d, { pattern: 'grid', origin: cell, pieces }),
      forms.layPieces(d, { pattern: 'border', origin: cell, pieces }),
    ],
    confirmBuilt: [forms.confirmBuilt(box), forms.confirmBuilt(clearing)],
    confirmLoaded: [forms.confirmLoaded([cell, cell, cell, cell, cell])],
    forceChunks: [forms.forceChunks(d, 'add', [cell, cell]), forms.forceChunks(d, 'remove', [cell, cell])],
    measureBorder: [forms.measureBorder(d)],
    readBorderWidth: [forms.readBorderWidth()],
    leaseChunks: [forms.leaseChunks(d, 600)],

    summonMob: [forms.summonMob(d, id, 'zombified_piglin', at, yaw)],
    settleMob: [forms.settleMob(d, id)],
    scaleMob: [forms.scaleMob(d, id, 1.25)],
    enrolMob: [forms.enrolMob(d, id)],
    summonItem: [forms.summonItem(d, id, 'skeleton_skull', at, yaw)],
    summonLabel: [forms.summonLabel(d, id, at)],
    settleDisplay: [forms.settleDisplay(d, id, yaw)],
    scaleDisplay: [forms.scaleDisplay(d, id, 0.5)],
    summonHitbox: [forms.summonHitbox(d, id, at, { width: 1.1, height: 2.05 })],
    nameBody: [forms.nameBody(d, id, text)],
    writeLabel: [forms.writeLabel(d, id, text)],
    lightBody: [forms.lightBody(d, id, true)],
    moveBody: [forms.moveBody(d, id, at, yaw)],
    flinchMob: [forms.flinchMob(d, id)],
    flinchDisplay: [forms.flinchDisplay(d, id)],
    killBody: [forms.killBody(d, id)],
    findBodies: [forms.findBodies()],

    addBar: [forms.addBar(d, uuid)],
    nameBar: [forms.nameBar(d, uuid, text)],
    fillBar: [forms.fillBar(d, uuid, 85)],
    colourBar: [forms.colourBar(d, uuid, 'red')],
    showBar: [forms.showBar(d, uuid)],
    removeBar: [forms.removeBar(d, uuid)],
    showText: (['title', 'subtitle', 'actionbar'] as const).map((place) => forms.showText(d, uuid, place, text)),
    playSoundAt: [forms.playSoundAt(d, uuid, cue, at), forms.playSoundAt(d, uuid, cue, undefined)],
    showParticles: [forms.showParticles(d, uuid, { particle: 'smoke', count: 12, spread: 0.4 }, at)],
  }
}
