// Each player's record, kept from the bus, and the leaderboard.
import { messageOf } from '../core/errors.js'
import { DOOR_PREFIX, starsOfEach } from '../core/vault-bests.js'
import { isSurvival } from '../haunting/rules/survival.js'
import type { DreadEvents } from '../ports/events.js'
import { FEATS, type PlayerRecord, type Ranking, type Standing } from '../ports/player-status.js'
import type { Log } from '../core/log.js'
import type { SavedState, Profile, Store } from '../ports/saved-state.js'

/** Chat shows ten lines until it is opened, and three names fit on one. */
const LEADERS = 3

/** Vaults are ranked by their stars, since one easy vault stands behind many doors. */
const RANKED = FEATS.filter((feat) => feat !== 'vaultsSolved')

export function recordOf(profile: Profile): Required<PlayerRecord> {
  const { encountersSurvived = 0, deepestLevel = 0, solvedVaults } = profile
  const vaultStars = [...starsOfEach(profile).values()].reduce((total, each) => total + each, 0)
  return { encountersSurvived, deepestLevel, vaultsSolved: solvedVaults?.length ?? 0, vaultStars }
}

export function recordKeepers(store: Store, log: Log): Partial<DreadEvents> {
  const { profiles } = store.memory
  return {
    encounterEnd({ player, reason }) {
      const profile = profiles.get(player.uuid)
      if (profile && isSurvival(reason)) profile.encountersSurvived = (profile.encountersSurvived ?? 0) + 1
    },
    depthReached({ player, level }) {
      const profile = profiles.get(player.uuid)
      if (profile) profile.deepestLevel = Math.max(profile.deepestLevel ?? 0, level)
    },
    // Playing the same one again adds nothing.
    vaultSolved({ player, vault, door }) {
      const profile = profiles.get(player.uuid)
      const key = door ? `${DOOR_PREFIX}${door.level} ${door.x} ${door.y}` : vault
      if (profile) profile.solvedVaults = [...new Set(profile.solvedVaults).add(key)]
      // At once, as its prize is.
      store.save().catch((error: unknown) => log.warn({ cause: messageOf(error) }, "Could not save a player's record"))
    },
  }
}

/** The best at each feat, of everyone who has ever played, and where one player stands. */
export function leaderboardOf({ profiles }: SavedState, uuid?: string): Ranking[] {
  const records = [...profiles].map(([id, each]) => ({ player: { uuid: id, name: each.name }, record: recordOf(each) }))
  return RANKED.map((feat) => {
    const scorers = records.filter(({ record }) => record[feat] > 0).sort((a, b) => b.record[feat] - a.record[feat])
    const standingOf = ({ player, record }: (typeof scorers)[number]): Standing => {
      const score = record[feat]
      return { player, score, rank: 1 + scorers.findIndex((each) => each.record[feat] === score) }
    }
    const own = scorers.find(({ player }) => player.uuid === uuid)
    return { feat, leaders: scorers.slice(0, LEADERS).map(standingOf), own: own && standingOf(own) }
  })
}
