import { expect } from 'vitest'
import {
  playScriptStep,
  startGame,
  viewOf,
  type ItemType,
  type Mode,
  type MapEntity,
  type ScriptStep,
  type VaultEvent,
  type VaultMap,
  type VaultRoll,
} from '../../../src/vaults/rules/index.js'
import { readContent } from '../../../src/app/content/content-files.js'
import { shippedFile } from '../../../src/config/files/shipped.js'

export const content = await readContent(shippedFile('world-data'))

type Thing = MapEntity['type'] | 'player' | Omit<MapEntity, 'x' | 'y'>

const LEGEND: Record<string, Thing | Thing[]> = {
  '.': [],
  '@': 'player',
  '#': 'wall',
  E: 'exit',
  O: 'boulder',
  _: 'switch',
  '*': ['switch', 'boulder'],
  '-': 'wire',
  L: 'light_bulb_off',
  G: 'switch_door',
  D: { type: 'door', key: 1 },
  k: { type: 'key', key: 1 },
  P: { type: 'portal', colour: 'blue' },
  T: 'time_travelling_portal',
  '~': { type: 'swamp_tile', movementFactor: 3 },
  N: 'zombie_toast_spawner',
  S: 'spider',
  Z: 'zombie_toast',
  M: 'mercenary',
  A: 'assassin',
  H: 'hydra',
  $: 'treasure',
  b: 'bomb',
}
const MOVES: Record<string, ScriptStep> = { u: 'up', d: 'down', l: 'left', r: 'right', '.': 'wait' }
const MISS = 0.999999

export interface Setting extends Partial<Pick<VaultMap, 'goal' | 'spawns' | 'drops'>> {
  legend?: Record<string, Thing | Thing[]>
  mode?: Mode
  holding?: ItemType[]
  health?: number
  /** With a seed the game rolls its own dice. Without, these come first, and then every chance misses. */
  seed?: number
  rolls?: Partial<Record<VaultRoll, number[]>>
}

/** Rows are parted by white space. Timed spawns are off unless asked for. */
export function mapOf(sketch: string, { legend, goal, spawns = false, drops }: Setting = {}): VaultMap {
  const things = sketch
    .trim()
    .split(/\s+/)
    .flatMap((row, y) =>
      [...row].flatMap((mark, x) =>
        [{ ...LEGEND, ...legend }[mark]].flat().map((thing) => {
          if (!thing) throw new Error(`${mark} is not in the legend.`)
          return { ...(typeof thing === 'string' ? { type: thing } : thing), x, y }
        }),
      ),
    )
  const { x, y } = things.find(({ type }) => type === 'player')!
  return {
    entry: { x, y },
    entities: things.filter(({ type }) => type !== 'player') as MapEntity[],
    goal,
    spawns,
    ...(drops === false && { drops }),
  }
}

export class Vault {
  readonly game
  readonly log: VaultEvent[] = []
  private readonly dice

  constructor(sketch: string, setting: Setting = {}) {
    const { mode = 'standard', holding = [], health, seed, rolls = {} } = setting
    this.game = startGame(mapOf(sketch, setting), mode, seed ?? 0, content)
    this.game.player.inventory = holding.map((type) => ({ type, wear: 0 }))
    this.game.player.health = health ?? this.game.player.health
    this.dice = seed === undefined ? { roll: (purpose: VaultRoll) => rolls[purpose]?.shift() ?? MISS } : undefined
  }

  get view() {
    return viewOf(this.game, content)
  }

  get player() {
    return [this.game.player.tile.x, this.game.player.tile.y]
  }

  /** Text is moves: u, d, l, r, and a dot to wait. Every step must be accepted. */
  play(...steps: (string | ScriptStep)[]) {
    for (const step of steps.flatMap((each) => (typeof each === 'string' ? [...each].map((c) => MOVES[c]!) : each))) {
      const outcome = playScriptStep(this.game, step, content, this.dice)
      if (!outcome.ok) expect.fail(`${JSON.stringify(step)} was refused: ${outcome.refusal.code}`)
      this.log.push(...outcome.events)
    }
    return this
  }

  wait(ticks: number) {
    return this.play('.'.repeat(ticks))
  }

  refusalOf(step: ScriptStep) {
    const outcome = playScriptStep(this.game, step, content, this.dice)
    return outcome.ok ? undefined : outcome.refusal.code
  }

  all(type: string) {
    return this.view.entities.filter((entity) => entity.type === type)
  }

  where(type: string) {
    return this.all(type).map(({ x, y }) => [x, y])
  }

  events<Kind extends VaultEvent['kind']>(kind: Kind) {
    return this.log.filter((event): event is Extract<VaultEvent, { kind: Kind }> => event.kind === kind)
  }

  /** The rounds of every battle so far, as what the player and the enemy lost. */
  get losses() {
    return this.events('battle').flatMap(({ rounds }) => rounds.map((round) => [round.playerLost, round.enemyLost]))
  }
}

export function vault(sketch: string, setting?: Setting): Vault {
  return new Vault(sketch, setting)
}

/** The share of seeds for which something happens. */
export function frequency(happens: (seed: number) => boolean, runs = 1500): number {
  return Array.from({ length: runs }, (_, seed) => happens(seed)).filter(Boolean).length / runs
}
