import { Cadence } from '../../core/cadence.js'
import type { Log } from '../../core/log.js'
import type { Settings } from '../../config/settings/index.js'
import type { OnlinePlayer } from '../../players/online-player.js'
import type { WorldTime } from '../../ports/events.js'
import type { HauntingDice } from '../rules/dice.js'
import { holdOn } from '../rules/director/rhythm.js'
import { blockerOf, type Lull } from '../rules/eligibility.js'
import { chancePerCheck, rollCheck, type ScareKind } from '../rules/spawn-probability.js'
import { storyInForce, type Director } from './director.js'
import { dayFor } from './status.js'

type Rules = Settings['dread']

/** Rolls for each player at each check, unless something blocks it or the director is keeping a hit for them. */
export class Checks {
  private readonly cadence = new Cadence()
  private lastTick = 0

  constructor(
    private readonly online: ReadonlyMap<string, OnlinePlayer>,
    private readonly director: Director,
    private readonly ports: { readonly dice: HauntingDice; readonly log: Log },
    private readonly onHit: (victim: OnlinePlayer, kind: ScareKind) => void,
  ) {}

  isDue(now: number, rules: Rules): boolean {
    return this.cadence.isDue(now, rules.checkIntervalTicks)
  }

  run(time: WorldTime, lull: Lull | undefined, rules: Rules): void {
    const now = time.gameTime
    const isLogged = this.ports.log.isLevelEnabled('debug')
    const { lastTick } = this
    this.lastTick = now
    for (const online of this.online.values()) {
      const blocker = blockerOf(online, now, lull, rules)
      const playedTicks = Math.max(0, now - Math.max(lastTick, online.joinedTick))
      const isFollowed = rules.director.enabled || storyInForce(online, rules.director) !== undefined
      const story = isFollowed ? this.director.follow(online, blocker, playedTicks, rules.director) : undefined
      if (blocker || (story && holdOn(story))) continue
      const outcome = story?.kept?.kind ?? this.roll(online, time, rules, isLogged)
      if (outcome !== 'miss') this.onHit(online, outcome)
    }
  }

  private roll(online: OnlinePlayer, time: WorldTime, rules: Rules, isLogged: boolean): ScareKind | 'miss' {
    const { dice, log } = this.ports
    const day = dayFor(online, time, rules)
    const chance = chancePerCheck(rules, day, online.state.blocksMined, online.depth)
    const outcome = rollCheck(rules, chance, dice)
    if (isLogged) log.debug({ player: online.player.name, chance, day, outcome }, 'Rolled')
    return outcome
  }
}
