import { cellOf, shifted, type Place, type Point } from '../../../core/space.js'
import type { Reach } from '../../../haunting/rules/reach.js'
import { WATCH_RANGE, type Figure } from '../../../ports/game-server.js'
import { FIGURES } from '../entities.js'
import { EXEMPT_TAG, INSIDE_TAG, OBJECTIVES } from '../names.js'
import type { AnswerField, Question } from '../question.js'
import { SCENERY_TAG, SCENERY_TYPE } from '../scenery-entities.js'
import { absolute, blockPredicate, decimal, player, relativeTo, resource } from '../syntax.js'

const SELF: AnswerField = { selector: '@s' }
const NEARBY = `@a[distance=..${WATCH_RANGE}]`

const score = (name: string, objective: string): AnswerField => ({ score: { name, objective } })
const poseOf = (entity: string): AnswerField[] => ['Pos', 'Rotation', 'Dimension'].map((nbt) => ({ nbt, entity }))
const INVISIBILITY_TICKS: AnswerField = { nbt: "active_effects[{id:'minecraft:invisibility'}].duration", entity: '@s' }

/** Always answered, so it shows that every command before it has run. */
export function ping(): Question {
  return {}
}

/** One answer for each living player: `@a` would take in the dead. The datapack reports clicks in a dungeon. */
export function readLiving(): Question {
  const fields = [SELF, score('@s', OBJECTIVES.mined), score(`@s[tag=!${INSIDE_TAG}]`, OBJECTIVES.menu)]
  return { clauses: ['as @e[type=player]'], fields }
}

export function readScores(objectives: readonly string[]): Question {
  return { clauses: ['as @a'], fields: [SELF, ...objectives.map((name) => score('@s', name))] }
}

/** What the datapack says of itself. */
export function readDatapack(): Question {
  return { fields: ['#beat', '#revision', '#blocks'].map((name) => score(name, OBJECTIVES.pack)) }
}

/** The datapack's beat and one of its two other scores, then who is asleep, and who has the tag that exempts them. */
export function readPulse(packScore: '#revision' | '#blocks'): Question {
  const players = [`@a[scores={${OBJECTIVES.rest}=0}]`, `@a[tag=${EXEMPT_TAG}]`].map((selector) => ({ selector }))
  return { fields: [score('#beat', OBJECTIVES.pack), score(packScore, OBJECTIVES.pack), ...players] }
}

/** A player's pose, and then their health. */
export function readPose(uuid: string): Question {
  const fields = [...poseOf('@s'), { nbt: 'Health', entity: '@s' }]
  return { clauses: [`as ${player(uuid)}`], fields }
}

/** How long a player's invisibility has to run, if they have any, and the id of their game mode. */
export function readVanishAndMode(uuid: string): Question {
  const fields = [INVISIBILITY_TICKS, { nbt: 'playerGameType', entity: '@s' }]
  return { clauses: [`as ${player(uuid)}`], fields }
}

/** The first of those alone, for one read of their NBT. Not answered for a spectator, or for a victim in creative mode. */
export function readVanish(uuid: string, role: 'victim' | 'onlooker'): Question {
  const modes = role === 'victim' ? 'gamemode=!spectator,gamemode=!creative' : 'gamemode=!spectator'
  return { clauses: [`as ${player(uuid)}`, `as @s[${modes}]`], fields: [INVISIBILITY_TICKS] }
}

/** The same for each player in a dungeon, after their UUID. */
export function readVanishInside(): Question {
  return { clauses: [`as @a[tag=${INSIDE_TAG}]`], fields: [SELF, INVISIBILITY_TICKS] }
}

/** Who is in creative, adventure and spectator mode, in that order. Everyone else is in survival. */
export function readGameModes(): Question {
  const modes = ['creative', 'adventure', 'spectator']
  return { fields: modes.map((mode) => ({ selector: `@a[gamemode=${mode}]` })) }
}

export function readPoses(): Question {
  return { clauses: [`as @a[gamemode=!spectator,tag=!${INSIDE_TAG}]`], fields: [SELF, ...poseOf('@s')] }
}

export function readPlayerData(uuid: string, nbt: 'Pos' | 'Rotation' | 'Health'): Question {
  return { fields: [{ nbt, entity: player(uuid) }] }
}

/** With a mob's health, because a UUID still finds a killed mob for the second that its death takes. */
export function findFigure(id: number): Question {
  return { fields: [{ selector: FIGURES.uuid(id) }, { nbt: 'Health', entity: FIGURES.uuid(id) }] }
}

/** Answers only if the entities round the place have loaded, and the figure is not among them. */
export function confirmFigureAbsent(id: number, { dimension, position }: Place): Question {
  const there = [`in ${resource(dimension)}`, `positioned ${absolute(cellOf(position))}`, 'if loaded ~ ~ ~']
  return { clauses: [...there, `unless entity ${FIGURES.uuid(id)}`] }
}

/** And then the scenery, which is sought as often and would otherwise cost a command of its own. */
export function findFigures(): Question {
  return {
    fields: [{ selector: `@e[tag=${FIGURES.tag}]` }, { selector: `@e[type=${SCENERY_TYPE},tag=${SCENERY_TAG}]` }],
  }
}

/**
 * One answer for each player near a figure, naming them only if they face it. No player's NBT is read: from their
 * feet it steps one block away from the figure and then one along their look, which comes back to their feet when
 * the two are opposite. How near it comes is the chord of the angle between them.
 */
export function readFacing(id: number, viewAngle: number): Question {
  const steps = 'facing entity @s feet positioned as @s positioned ^ ^ ^1 rotated as @s positioned ^ ^ ^1'
  return { clauses: [`at ${FIGURES.uuid(id)}`, `as ${NEARBY}`, steps], fields: [withinChord(viewAngle)] }
}

/** The same for one player. It has one answer, so no ping has to follow it. */
export function readFacingOf(uuid: string, id: number, viewAngle: number): Question {
  const steps = `facing entity ${FIGURES.uuid(id)} feet positioned ^ ^ ^-1 rotated as @s positioned ^ ^ ^1`
  return { clauses: [`as ${player(uuid)}`, 'at @s', steps], fields: [withinChord(viewAngle)] }
}

function withinChord(viewAngle: number): AnswerField {
  return { selector: `@s[distance=..${decimal(2 * Math.sin((viewAngle * Math.PI) / 720), 1)}]` }
}

/** Where a figure and its victim are, and who is near it. Not answered if the figure is gone. */
export function readChase({ id, victim }: Figure): Question {
  const fields = [
    { nbt: 'Pos', entity: FIGURES.uuid(id) },
    { nbt: 'Pos', entity: player(victim) },
    { selector: NEARBY },
  ]
  return { clauses: [`at ${FIGURES.uuid(id)}`], fields }
}

/** Answers if the cells of a reach are still open. */
export function confirmOpenTo(victim: string, reach: Reach): Question {
  const { victimCell, through } = reach
  const guards = through.map(({ cell, name }) => `if block ${relativeTo(victimCell, cell)} ${blockPredicate(name)}`)
  const inCell = [`at ${player(victim)}`, `positioned ${absolute(victimCell)}`]
  return { clauses: [...inCell, ...guards] }
}

/** Answers with the living players whose bodies are in the cell, if the figure has really got next to it. */
export function findWithinReach(id: number, reach: Reach): Question {
  const origin = ({ x, y, z }: Point): string => `x=${decimal(x)},y=${decimal(y)},z=${decimal(z)}`
  const ownCell = reach.through[0]?.cell ?? reach.victimCell
  const fields = [{ selector: `@e[type=player,${origin(reach.victimCell)},dx=0]` }]
  // A display has no size, so the test is that its feet are in the middle of that cell or of the one below.
  const isThere = `at @s[${origin(shifted(ownCell, 0.5, -0.5, 0.5))},distance=..0.7]`
  return { clauses: [`as ${FIGURES.uuid(id)}`, isThere], fields }
}
