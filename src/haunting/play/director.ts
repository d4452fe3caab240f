import { ticksOfHours, TICKS_PER_SECOND } from '../../core/time.js'
import type { OnlinePlayer } from '../../players/online-player.js'
import type { PlayerSenses } from '../../ports/player-senses.js'
import type { StoryStatus } from '../../ports/player-status.js'
import type { SavedState } from '../../ports/saved-state.js'
import type { HauntingDice } from '../rules/dice.js'
import { actOf, endStory } from '../rules/director/acts.js'
import type { DirectorRules } from '../rules/director/direction.js'
import { habitsOf } from '../rules/director/habits.js'
import { beginStory, tensionOf } from '../rules/director/rhythm.js'
import { countPlay, freshStory, holdFor, peaceTicksLeft, type Story } from '../rules/director/story.js'
import { ACT_NAMES } from '../rules/director/terms.js'
import type { Blocker } from '../rules/eligibility.js'

/** A night spent idle or in creative mode must not bring the last act, nor use up a peace. */
const STOPS_THE_CLOCK: ReadonlySet<Blocker> = new Set([
  'idle',
  'opted-out',
  'exempt',
  'exempt-tag',
  'creative',
  'spectator',
  'in-vanish',
  'paused',
  'outside-hours',
  'awaiting-network',
])

/** Keeps the stories of those online going. It asks the server nothing. */
export class Director {
  constructor(
    private readonly saved: SavedState,
    private readonly senses: PlayerSenses | undefined,
    private readonly dice: HauntingDice,
  ) {}

  /** Counts the play since the last check. Returns their story, unless it stands still. */
  follow(
    online: OnlinePlayer,
    blocker: Blocker | undefined,
    spanTicks: number,
    rules: DirectorRules,
  ): Story | undefined {
    if (blocker && STOPS_THE_CLOCK.has(blocker)) return undefined
    const story = online.story ?? this.begin(online, rules)
    countPlay(story, spanTicks)
    if (story.hold === 'awaiting-sleep' && this.isInBed(online)) holdFor(story, 'awaiting-sleep', 0)
    return story
  }

  endStory(online: OnlinePlayer, rules: DirectorRules): void {
    endStory(online.story ?? this.begin(online, rules), rules.acts)
  }

  private begin(online: OnlinePlayer, rules: DirectorRules): Story {
    online.story = beginStory(rules.rhythm, this.dice)
    this.saved.stories ??= new Map()
    this.saved.stories.set(online.player.uuid, online.story)
    return online.story
  }

  private isInBed({ player }: OnlinePlayer): boolean {
    return (this.senses?.sleepOf(player.uuid) ?? 'awake') !== 'awake'
  }
}

/** With the director off a story counts only for its peace, which can be won in the lair under any settings. */
export function storyInForce({ story }: OnlinePlayer, rules: { readonly enabled: boolean }): Story | undefined {
  return story && (rules.enabled || peaceTicksLeft(story) > 0) ? story : undefined
}

export function storyStatusOf({ story = freshStory(0) }: OnlinePlayer, rules: DirectorRules): StoryStatus {
  const act = actOf(story, rules.acts)
  return {
    act,
    actName: ACT_NAMES[act],
    tension: tensionOf(story),
    habits: habitsOf(story, rules.habits),
    hoursPlayed: story.playedTicks / ticksOfHours(1),
    lastScare: story.lastScare,
    waitReason: story.kept?.reason,
    peaceSeconds: Math.ceil(peaceTicksLeft(story) / TICKS_PER_SECOND),
  }
}
