import type { Scares } from '../../haunting/content/scares.js'
import { ADVANCEMENTS } from '../../haunting/rules/advancements.js'
import { layersOf } from '../../haunting/rules/layers.js'
import type { Reach } from '../../haunting/rules/reach.js'
import type { Torch } from '../../haunting/rules/terrain.js'
import { button, heading, plain } from '../../messages/notices/lines.js'
import type { ChatButton } from '../../ports/chat.js'
import type { Choice } from '../../ports/choices.js'
import { GAME_RULES, ruleName, SKY_Y, TRIAL_OBJECTIVES } from '../maintenance/doctor/names.js'
import { bodyExamples } from './body-examples.js'
import { dungeonExamples, type Example } from './dungeon-examples.js'
import * as forms from './forms/index.js'
import {
  COMMON_BLOCKS,
  DUNGEON_STORAGE,
  KEPT_CHOICES,
  minedObjective,
  OBJECTIVES,
  RCON_STORAGE,
  ROW_KEYS,
} from './names.js'
import { sceneryExamples } from './scenery-examples.js'
import { playerExamples } from './player-examples.js'
import type { Dialect } from './syntax.js'
import { BODIES, FIGURES } from './entities.js'

/** The values that examples are spelt with. */
export interface SampleValues {
  readonly uuid: string
  readonly figureId: number
  readonly dimension: string
  readonly cell: { readonly x: number; readonly y: number; readonly z: number }
  readonly block: string
  readonly yaw: number
}

export const SHARED_SAMPLE: SampleValues = {
  uuid: 'f81d4fae-7dec-11d0-a765-00a0c91e6bf6',
  figureId: 48_210,
  dimension: 'minecraft:overworld',
  cell: { x: -120, y: 12, z: 348 },
  block: 'cave_air',
  yaw: -90,
}

/** Real examples of every shared form. The compiler refuses this list if it leaves one out. */
export function sharedExamples(
  d: Dialect,
  scares: Scares,
  sample: SampleValues,
): Record<keyof typeof forms, Example[]> {
  const { uuid, figureId: id, dimension, cell, yaw } = sample
  const figure = { id, victim: uuid }
  const near = (x: number, y: number): SampleValues['cell'] => ({ ...cell, x: cell.x + x, y: cell.y + y })
  const ways = [sample.block, '#doors[open=true]', '#fence_gates[open=true]']
  const moves = ways.map((name) => ({
    from: cell,
    to: near(-1, 0),
    through: [0, 1].map((y) => ({ cell: near(-1, y), name })),
  }))
  const corner = [near(-1, 0), near(-1, 1)].flatMap((at) => [at, { ...at, z: at.z - 1 }])
  const diagonal = {
    from: cell,
    to: { ...near(-1, 0), z: cell.z - 1 },
    through: corner.map((at) => ({ cell: at, name: 'air' })),
  }
  const reaches = ways.map((name): Reach => ({
    victimCell: cell,
    through: [near(-1, 0), cell].map((at) => ({ cell: at, name })),
  }))
  const torches = (['up', 'north'] as const).map((facing): Torch => ({ cell, facing }))
  const cues = [...Object.values(scares.cues), ...scares.sounds.flatMap(({ beats }) => beats.map(({ cue }) => cue))]
  const buttons = ['Wait', 'Use "it"', 'Leave'].map(actButton)
  const lines = [
    { text: 'Your turn:', buttons },
    ...ROW_KEYS.map((_, last) => ({ buttons: ['N', 'E', 'S', 'W', 'Up', 'Down'].slice(0, last + 1).map(actButton) })),
    heading('Dread'),
    button('Help', { type: 'help' }),
    button('Banish', { type: 'banish', uuid }, 'Now'),
    plain('"Steve"'),
  ]

  return {
    addTeam: [forms.addTeam(d)],
    stopTeamCollisions: [forms.stopTeamCollisions(d)],
    removeTeam: [forms.removeTeam(d)],
    addObjective: [
      forms.addObjective(d, OBJECTIVES.mined, 'dummy'),
      forms.addObjective(d, OBJECTIVES.health, 'health'),
      forms.addObjective(d, OBJECTIVES.rest, 'minecraft.custom:minecraft.time_since_rest'),
      forms.addObjective(d, OBJECTIVES.menu, 'trigger'),
    ],
    addMinedObjective: COMMON_BLOCKS.map((block) => forms.addMinedObjective(d, minedObjective(block), block)),
    removeObjective: [forms.removeObjective(d, OBJECTIVES.mined)],

    ping: [forms.ping()],
    readLiving: [forms.readLiving()],
    readScores: [3, 2, 1].map((count) => forms.readScores(COMMON_BLOCKS.slice(-count).map(minedObjective))),
    readDatapack: [forms.readDatapack()],
    readPulse: [forms.readPulse('#revision'), forms.readPulse('#blocks')],
    readPose: [forms.readPose(uuid)],
    readVanishAndMode: [forms.readVanishAndMode(uuid)],
    readVanish: [forms.readVanish(uuid, 'victim'), forms.readVanish(uuid, 'onlooker')],
    readVanishInside: [forms.readVanishInside()],
    readGameModes: [forms.readGameModes()],
    readPoses: [forms.readPoses()],
    readPlayerData: (['Pos', 'Rotation', 'Health'] as const).map((nbt) => forms.readPlayerData(uuid, nbt)),
    findFigure: [forms.findFigure(id)],
    confirmFigureAbsent: [forms.confirmFigureAbsent(id, { dimension, position: cell })],
    findFigures: [forms.findFigures()],
    readFacing: [forms.readFacing(id, 120), forms.readFacing(id, 100)],
    readFacingOf: [forms.readFacingOf(uuid, id, 70)],
    readChase: [forms.readChase(figure)],
    confirmOpenTo: reaches.map((reach) => forms.confirmOpenTo(uuid, reach)),
    findWithinReach: reaches.map((reach) => forms.findWithinReach(id, reach)),

    summonFigure: [forms.summonFigure(d, figure, cell, yaw)],
    scaleFigure: [forms.scaleFigure(d, id)],
    settleFigure: [forms.settleFigure(d, id)],
    enrolFigure: [forms.enrolFigure(d, id)],
    veilMobFigure: [true, false].map((isHidden) => forms.veilMobFigure(d, id, isHidden)),
    nameMobFigure: ['Steve', ''].map((name) => forms.nameMobFigure(d, id, name)),
    confrontWithMob: [forms.confrontWithMob(d, figure)],
    holdVictim: [forms.holdVictim(d, uuid)],
    jumpFigure: [forms.jumpFigure(d, id, cell, yaw)],
    turnFigure: [forms.turnFigure(d, id, yaw)],
    moveFigure: [...moves, diagonal, { from: cell, to: near(-1, 0), through: [] }].map((move) =>
      forms.moveFigure(d, id, move, yaw),
    ),
    hideMob: [forms.hideMob(d, FIGURES, id), forms.hideMob(d, BODIES, id)],
    killFigure: [forms.killFigure(d, id)],
    ...bodyExamples(d, sample),

    turnTorchBlue: torches.map((torch) => forms.turnTorchBlue(d, dimension, torch)),
    restoreTorch: torches.map((torch) => forms.restoreTorch(d, dimension, torch)),
    confirmTorchRestored: torches.map((torch) => forms.confirmTorchRestored(dimension, torch)),

    playSound: cues
      .flatMap((cue) => layersOf(cue, { withPack: true }))
      .map((cue) => forms.playSound(d, uuid, cue, { x: -3.54, y: 1.6, z: -13.25 })),
    award: ADVANCEMENTS.map((each) => forms.award(d, uuid, each)),
    stopMusic: [forms.stopMusic(d, uuid)],
    giveEffect: [forms.giveEffect(d, uuid, 'darkness', 7), forms.giveEffect(d, uuid, 'blindness', 2)],
    damage: [forms.damage(d, uuid, 8)],
    damageSparingly: [forms.damageSparingly(d, uuid, 8)],

    ...sceneryExamples(d, sample),
    ...playerExamples(d, sample),
    ...dungeonExamples(d, sample),

    tellLine: lines.flatMap((line) => forms.tellLine(d, uuid, line)),
    enableMenu: [forms.enableMenu(d)],
    clearMenuChoice: [forms.clearMenuChoice(d, uuid)],
    readKeptChoices: [forms.readKeptChoices()],
    forgetKeptChoice: [...new Set(KEPT_CHOICES.values())].map((each) => forms.forgetKeptChoice(d, uuid, each)),

    setPlayerScore: [forms.setPlayerScore(d, uuid, OBJECTIVES.act, 2)],
    clearOutcome: [forms.clearOutcome(d)],
    runAdminCommand: [forms.runAdminCommand(d, uuid, 'give @s minecraft:diamond 3')],
    readOutcome: [forms.readOutcome(uuid)],

    confirmObjective: [forms.confirmObjective(OBJECTIVES.pack)],
    setTrialScore: [forms.setTrialScore(d, TRIAL_OBJECTIVES.scratch, 7)],
    resetTrialScore: [forms.resetTrialScore(d, TRIAL_OBJECTIVES.scratch)],
    readTrialScore: [forms.readTrialScore(TRIAL_OBJECTIVES.scratch)],
    storeGameRule: GAME_RULES.map((rule) =>
      forms.storeGameRule(d, TRIAL_OBJECTIVES.scratch, ruleName(rule, d.version), dimension),
    ),
    setGameRule: [
      forms.setGameRule(d, ruleName('sendCommandFeedback', d.version), false, dimension),
      ...[false, true].map((value) =>
        forms.setGameRule(d, ruleName('announceAdvancements', d.version), value, dimension),
      ),
    ],
    confirmBlock: [forms.confirmBlock(cell, sample.block)],
    confirmCellLoaded: [forms.confirmCellLoaded(cell)],
    findDrops: [forms.findDrops({ ...cell, y: SKY_Y })],
    removeDrops: [forms.removeDrops(d, { ...cell, y: SKY_Y })],
    readParts: [forms.readParts(id)],
    readFigureIn: [forms.readFigureIn(id, dimension)],
    confirmAnyLeftover: [forms.confirmAnyLeftover(FIGURES.tag)],
    confirmStored: [forms.confirmStored(DUNGEON_STORAGE, 'homes[0]')],
    removeStored: [forms.removeStored(d, RCON_STORAGE, 'work')],
    stopScanning: [forms.stopScanning(d)],
    clearSchedule: ['dread:turn/0', 'dread:common/0'].map((each) => forms.clearSchedule(d, each)),
    rescanDatapacks: [forms.rescanDatapacks(d)],
    disableDatapack: [forms.disableDatapack(d, 'dread'), forms.disableDatapack(d, 'dread.zip')],
  }
}

function actButton(label: string, code: number): ChatButton<Choice> {
  return { label, type: 'act', dungeon: 'depths', code, argument: 1 }
}

/** As a Paper server wants them: it offers every command under its `minecraft:` name too. */
export const EVERY_NAME: Dialect['namespaced'] = { has: () => true }
export const NO_NAME: Dialect['namespaced'] = { has: () => false }
