// Finds the one whom a shared Dread should go to.
import { distance, type Point } from '../../../core/space.js'
import type { OnlinePlayer } from '../../../players/online-player.js'
import type { PlayerSenses } from '../../../ports/player-senses.js'
import { mayTakeOver } from '../../rules/director/rhythm.js'
import { blockerOf, type Lull } from '../../rules/eligibility.js'
import { furtherOut } from '../../rules/strays.js'
import { storyInForce } from '../director.js'
import type { ScareContext } from '../scare-context.js'
import type { Group } from './group.js'

/** Each costs a read of a player. */
const MAX_POSITIONS_READ = 8
/** Someone who is further off than this has not wandered there, but teleported. */
const MAX_STRAY_DISTANCE = 96

export class StrayFinder {
  constructor(
    private readonly senses: PlayerSenses,
    private readonly lull: () => Lull | undefined,
  ) {}

  /** For a hit that has just been rolled. Undefined if it should stay with whoever was rolled. */
  async furthestOut(group: Group): Promise<OnlinePlayer | undefined> {
    const { context, members, origin } = group
    const others = [...members].filter((each) => each !== context.victim).slice(0, MAX_POSITIONS_READ)
    // Of two, neither is further from the other.
    if (others.length < 2 || !others.some((each) => this.isOpen(each, context))) return undefined
    const positions = new Map<OnlinePlayer, Point>([[context.victim, origin.position]])
    const read = await Promise.all(others.map(({ player }) => this.senses.readPosition(player.uuid)))
    others.forEach((member, index) => read[index] && positions.set(member, read[index]))
    const furthest = furtherOut(positions, context.victim).find((each) => this.isOpen(each, context))
    return furthest && (await this.isStillOpen(furthest, group)) ? furthest : undefined
  }

  /** Those who are worth asking about, given who is still with the victim. */
  suspects({ members, spared, context }: Group, withVictim: readonly string[]): OnlinePlayer[] {
    const isAway = (member: OnlinePlayer): boolean => !withVictim.includes(member.player.uuid) && !spared.has(member)
    return [...members].filter((each) => isAway(each) && this.isOpen(each, context))
  }

  /** They have left both everyone else and the place where it began. Someone whom the victim has run from has not. */
  async hasWanderedOff(member: OnlinePlayer, group: Group): Promise<boolean> {
    const { uuid } = member.player
    const { strayDistance } = group.context.rules.sharing
    const [company, stayers] = await Promise.all([
      this.senses.playersNear(uuid, strayDistance),
      this.senses.playersAt(group.origin, strayDistance),
    ])
    if (!company || !stayers || company.some((each) => each !== uuid) || stayers.includes(uuid)) return false
    if (await this.isStillOpen(member, group)) return true
    group.spared.add(member)
    return false
  }

  /** Nothing but their group keeps them from a scare, as far as is known. */
  isOpen(member: OnlinePlayer, { online, rules, vetoes, now }: ScareContext): boolean {
    const story = storyInForce(member, rules.director)
    return (
      online.get(member.player.uuid) === member &&
      blockerOf(member, now(), this.lull(), rules) === 'shared-dread' &&
      (!story || mayTakeOver(story)) &&
      vetoes.reasonAgainst(member) === undefined
    )
  }

  /** What is known of someone's place can be half a minute old, and vanish shows only to whoever asks. */
  private async isStillOpen(member: OnlinePlayer, { context, origin }: Group): Promise<boolean> {
    const pose = await context.server.locate(member.player.uuid)
    if (!pose) return false
    member.observe(pose, context.now(), context.rules)
    const isNear = pose.dimension === origin.dimension && distance(pose.position, origin.position) <= MAX_STRAY_DISTANCE
    return isNear && this.isOpen(member, context)
  }
}
