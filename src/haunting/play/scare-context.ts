import type { Pose } from '../../core/space.js'
import { ticks, TICKS_PER_DAY } from '../../core/time.js'
import type { Behaviour, Scene } from '../behaviours/behaviour.js'
import type { Vetoes } from './vetoes.js'
import type { OnlinePlayer } from '../../players/online-player.js'
import type { DreadPorts } from './dread-ports.js'
import type { Scare } from './scare.js'
import type { Scares } from '../content/scares.js'
import type { Settings } from '../../config/settings/index.js'
import type { WorldJournal } from './world-journal.js'
import type { HauntedDepths } from '../../ports/haunted-depths.js'

const STILL_MINING_TICKS = ticks(15)

/** What any scare that began now would be played with. */
export interface ScareMeans extends DreadPorts {
  readonly rules: Settings['dread']
  readonly scares: Scares
  readonly behaviours: readonly Behaviour[]
  readonly vetoes: Vetoes
  readonly sharing: { admit(context: ScareContext, pose: Pose): Promise<boolean> } | undefined
  /** Everyone who is online, by UUID. */
  readonly online: ReadonlyMap<string, OnlinePlayer>
  readonly depths: HauntedDepths | undefined
  readonly journal: WorldJournal
  /** Game time. */
  readonly now: () => number
  readonly steadyMs: () => number
}

/** What one scare is played with. It keeps the settings that it began under. */
export interface ScareContext extends ScareMeans {
  readonly victim: OnlinePlayer
  readonly scare: Scare
}

export function sceneOf(context: ScareContext, pose: Pose, behaviour?: Behaviour): Scene {
  const { victim, scare, server, senses, dice, now } = context
  return {
    // A copy, so that a behaviour cannot change what the runner knows.
    victim: { ...pose, position: { ...pose.position } },
    victimName: victim.player.name,
    sleep: senses?.sleepOf(victim.player.uuid) ?? 'awake',
    isAlone: scare.situation?.companions.length === 0,
    get otherNames() {
      return namesToBorrow(context)
    },
    isInDepths: scare.level !== undefined,
    timesUnnoticed: (behaviour && victim.story?.timesUnnoticed.get(behaviour.id)) ?? 0,
    isMining: now() - victim.minedTick <= STILL_MINING_TICKS,
    timeOfDay: server.time().dayTime % TICKS_PER_DAY,
    dice,
  }
}

/** A name over Dread's head would give away someone who is hidden, and involve someone who wants no part in it. */
function namesToBorrow({ online, victim }: ScareContext): string[] {
  const isWilling = ({ profile, hasExemptTag, vanished, gameMode }: OnlinePlayer): boolean =>
    !profile.optedOut && !profile.exempt && !hasExemptTag && !vanished && gameMode !== 'spectator'
  return [...online.values()].filter((each) => each !== victim && isWilling(each)).map(({ player }) => player.name)
}
