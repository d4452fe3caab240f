// What the datapack's census leaves in storage.
import { TICKS_PER_DAY } from '../../../core/time.js'
import type { GameMode } from '../../../haunting/rules/eligibility.js'
import { CENSUS_MARK, RCON_STORAGE, rconFunction } from '../../commands/names.js'
import { GAME_MODES } from '../player-list.js'
import type { StoredReading } from './requests.js'
import { entriesOf, numberAt, type Tag } from './snbt.js'

export interface CensusReading {
  /** The game version and the revision that the datapack's functions were made for. */
  readonly version: string
  readonly madeAs: number
  readonly gameTime: number
  readonly dayTime: number
  readonly isPeaceful: boolean
  readonly living: readonly CountedPlayer[]
  /** Only in a whole census. */
  readonly pack: PackReading | undefined
}

export interface CountedPlayer {
  /** 0 for someone who has none. */
  readonly number: number
  readonly mined: number
  /** Undefined for someone whose menu has never been enabled. */
  readonly menu: number | undefined
  readonly gameMode: GameMode
  readonly isRested: boolean
  readonly hasExemptTag: boolean
}

export interface PackReading {
  readonly ticksSinceBeat: number
  readonly revision: number
  readonly blocks: number
}

export function censusRequest(extent: 'players' | 'whole'): StoredReading {
  const parts = extent === 'whole' ? ['players', 'pack'] : ['players']
  const functions = parts.map((part) => rconFunction(`census/${part}`))
  return { functions, storage: RCON_STORAGE, path: 'census', mark: CENSUS_MARK }
}

export function readCensus(census: Tag): CensusReading {
  const at = (key: string): number => numberAt(census, key)
  const pack = {
    ticksSinceBeat: at('gameTime') - at('beat'),
    revision: at('revision'),
    blocks: at('blocks'),
  }
  return {
    version: census.fields.get('version')?.text ?? '',
    madeAs: at('madeAs'),
    gameTime: at('gameTime'),
    dayTime: at('day') * TICKS_PER_DAY + at('timeOfDay'),
    isPeaceful: at('difficulty') === 0,
    living: entriesOf(census.fields.get('players')).map((each, index) => readPlayer(each, index < at('tagged'))),
    pack: census.fields.has('beat') ? pack : undefined,
  }
}

function readPlayer(player: Tag, hasExemptTag: boolean): CountedPlayer {
  const menu = numberAt(player, 'menu')
  return {
    number: numberAt(player, 'number'),
    mined: numberAt(player, 'mined'),
    // The datapack writes the score only if it is not 0, and one that is not set is stored as 0.
    menu: player.fields.has('menu') && menu === 0 ? undefined : menu,
    gameMode: GAME_MODES.find((mode) => mode === player.fields.get('mode')?.text) ?? 'survival',
    isRested: player.fields.has('rested'),
    hasExemptTag,
  }
}
