import { Cadence } from '../../../core/cadence.js'
import type { Advancement } from '../../../haunting/rules/advancements.js'
import type { Languages } from '../../../messages/languages/languages.js'
import type { Translate } from '../../../messages/translate.js'
import type { Travel } from '../../../ports/dungeon.js'
import { ACTIONS_A_DUNGEON, type ChatLine } from '../../../ports/dungeon-stage.js'
import type { Player } from '../../../ports/events.js'
import type { GameServer } from '../../../ports/game-server.js'
import type { Messenger } from '../../../ports/notices.js'
import { isEmbodied } from '../../../ports/player-senses.js'
import type { SavedState } from '../../../ports/saved-state.js'
import { handleOf } from '../../../travel/click-log.js'
import { matesOf, type DepthsPlayer, type MazeSpot } from '../../rules/index.js'
import type { Depths } from '../depths.js'
import { CUES, PUFFS } from '../showing/cues.js'
import { showTrail } from '../showing/trail.js'
import { bearing } from '../words/names.js'
import { CALL_MS, hasFound, outcomeOf, type Call, type CallOutcome } from './call.js'

/** The code of the button that answers a call. The maze's own verbs count up from 0. */
export const FOLLOW = ACTIONS_A_DUNGEON - 1
const REVIEW_MS = 500
const TRAIL_MS = 1000

export interface RescuesPorts {
  readonly depths: Depths
  readonly travel: Travel
  readonly server: Pick<GameServer, 'players'> & Pick<Messenger, 'tell'>
  readonly memory: SavedState
  readonly languages: Languages
  readonly award: (uuid: string, advancement: Advancement) => void
}

/** Tells a dragged player's friends, takes those who answer down to them, and sees them all home again. */
export class Rescues {
  /** By the victim's UUID. */
  private readonly calls = new Map<string, Call>()
  /** The call that each friend who is on their way down has answered. */
  private readonly answered = new Map<string, Call>()
  /** Those who were on a rescue when the plugin stopped, and have yet to go home. */
  private readonly stranded = new Set<string>()
  private readonly reviews = new Cadence()
  private readonly trails = new Cadence()

  constructor(private readonly ports: RescuesPorts) {
    const { simulation } = ports.depths
    // No call outlasts the plugin, so whoever was on a rescue when it stopped has their own life back.
    for (const { id, beforeRescue } of Object.values(simulation.world.core.players)) {
      if (!beforeRescue) continue
      simulation.befall(id, { type: 'rescueEnded' })
      if (ports.travel.dungeonOf(id)) this.stranded.add(id)
    }
  }

  isRescuing(uuid: string): boolean {
    return this.stranded.has(uuid) || this.ports.depths.simulation.player(uuid)?.beforeRescue !== undefined
  }

  /** Their friends are their party, and the `witnesses` who were near them at the catch. */
  call(victim: Player, spot: MazeSpot, witnesses: readonly string[]): void {
    const { depths, server, memory, travel } = this.ports
    const { simulation } = depths
    const record = simulation.player(victim.uuid)
    const known = new Set([...witnesses, ...(record ? matesOf(simulation.world, record) : [])])
    const told = server
      .players()
      .filter(({ player: { uuid } }) => known.has(uuid) && uuid !== victim.uuid && !memory.profiles.get(uuid)?.optedOut)
    const mayCome = told.filter(({ player }) => travel.refusalFor(player.uuid) !== 'only-dragged')
    const friends = new Set(mayCome.map(({ player }) => player.uuid))
    const earlier = this.calls.get(victim.uuid)
    if (earlier) this.end(earlier, { type: 'lost' })
    this.calls.set(victim.uuid, { victim, spot, endMs: simulation.nowMs() + CALL_MS, friends, rescuers: new Map() })

    for (const { uuid } of told.map(({ player }) => player)) {
      this.say(uuid, (t) => {
        const follow = { label: t('rescue.button.follow'), code: FOLLOW, argument: handleOf(victim.uuid) }
        const text = t('rescue.call', { victim: victim.name, level: spot.level })
        return { tone: 'warning', text, buttons: friends.has(uuid) ? [follow] : [] }
      })
    }
    // Staff in vanish must not be given away.
    if (mayCome.some(isEmbodied)) this.say(victim.uuid, (t) => ({ text: t('rescue.friendsTold') }))
  }

  /** It is a visit by their own choice, so every entry rule holds. */
  async answer({ uuid }: Player, handle: number): Promise<void> {
    const call = [...this.calls.values()].find((each) => handleOf(each.victim.uuid) === handle)
    if (this.answered.has(uuid) || call?.rescuers.has(uuid)) return
    if (!call?.friends.has(uuid)) this.refuse(uuid, 'tooLate')
    else if (this.ports.travel.dungeonOf(uuid)) this.refuse(uuid, 'alreadyInside')
    else await this.takeDown(uuid, call)
  }

  private async takeDown(uuid: string, call: Call): Promise<void> {
    const { depths, travel, server } = this.ports
    const isOpen = (): boolean => this.calls.get(call.victim.uuid) === call
    this.answered.set(uuid, call)
    const refusal = travel.refusalFor(uuid) ?? (await depths.admit(uuid, call.spot, () => Promise.resolve(isOpen())))
    this.answered.delete(uuid)
    if (refusal === undefined) return
    const waitSeconds = travel.secondsToWait?.(uuid, refusal)
    if (isOpen()) server.tell(uuid, { type: 'not-entered', dungeon: 'depths', refusal, waitSeconds })
    else this.refuse(uuid, 'tooLate')
  }

  /** Takes in a friend who has just landed in answer to a call. False for anyone else. */
  receive(player: Player): boolean {
    const { depths, travel } = this.ports
    const { uuid, name } = player
    const call = this.answered.get(uuid)
    if (!call) return false
    depths.simulation.befall(uuid, { type: 'rescueBegan' })
    depths.entered(player)
    call.friends.delete(uuid)
    call.rescuers.set(uuid, 'searching')
    const visit = depths.visitOf(uuid)
    if (!visit || this.calls.get(call.victim.uuid) !== call) {
      void travel.sendHome(uuid, 'interrupted')
      return true
    }
    const { t } = visit
    const victim = call.victim.name
    visit.hear({ title: [t('rescue.title'), victim], lines: [{ text: t('rescue.task', { victim }) }] })
    visit.screen.brief([{ text: t('rescue.nothingAtStake') }])
    this.say(call.victim.uuid, (words) => ({ text: words('rescue.coming', { rescuer: name }) }))
    return true
  }

  /** For a rescuer who has left, by whatever way. They carry nothing, so it is never fleeing. */
  release(player: Player): void {
    const { depths } = this.ports
    for (const { rescuers } of this.calls.values()) rescuers.delete(player.uuid)
    this.stranded.delete(player.uuid)
    depths.left(player, 'interrupted')
    depths.simulation.befall(player.uuid, { type: 'rescueEnded' })
    void depths.save()
  }

  tick(nowMs: number): void {
    if (!this.reviews.isDue(nowMs, REVIEW_MS)) return
    const isTrailDue = this.trails.isDue(nowMs, TRAIL_MS)
    for (const call of this.calls.values()) this.review(call, isTrailDue)
  }

  private review(call: Call, isTrailDue: boolean): void {
    const { depths } = this.ports
    const { simulation } = depths
    const victim = simulation.player(call.victim.uuid)
    const escorts: DepthsPlayer[] = []
    for (const [uuid, state] of call.rescuers) {
      const visit = depths.visitOf(uuid)
      if (!visit || !victim) continue
      const { player, t } = visit
      if (player.health === 0 || player.level !== call.spot.level) this.dismiss(call, uuid, 'fell')
      else if (state === 'escorting') escorts.push(player)
      else if (hasFound(player, victim)) this.join(call, player)
      else if (isTrailDue) {
        visit.hear({ flash: t('rescue.hud.find', { victim: victim.name, bearing: bearing(t, player, victim) }) })
        showTrail(depths.placement.stage, simulation.world, player, victim, PUFFS.guide)
      }
    }
    const outcome = outcomeOf(call, victim, escorts, simulation.nowMs())
    if (outcome) this.end(call, outcome)
  }

  private join({ victim, rescuers }: Call, rescuer: DepthsPlayer): void {
    rescuers.set(rescuer.id, 'escorting')
    for (const visit of [rescuer.id, victim.uuid].flatMap((uuid) => this.ports.depths.visitOf(uuid) ?? [])) {
      const { t, screen, player } = visit
      const key = player === rescuer ? 'rescue.found' : 'rescue.wasFound'
      screen.isGuided = true
      visit.hear({ cues: [CUES.chime], lines: [{ text: t(key, { victim: victim.name, rescuer: rescuer.name }) }] })
    }
  }

  private end(call: Call, outcome: CallOutcome): void {
    const { travel, award } = this.ports
    const { victim } = call
    this.calls.delete(victim.uuid)
    if (outcome.type === 'brought-out') {
      const names = outcome.escorts.map(({ name }) => name)
      for (const { id } of outcome.escorts) {
        award(id, 'escort')
        this.say(id, (t) => ({ text: t('rescue.broughtOut', { victim: victim.name }) }))
        void travel.sendHome(id, 'finished')
      }
      this.say(victim.uuid, (t) => ({ text: t('rescue.wasBroughtOut', { rescuers: t.list(names) }) }))
      void travel.sendHome(victim.uuid, 'finished')
    }
    for (const uuid of call.rescuers.keys()) this.dismiss(call, uuid, outcome.type === 'lost' ? 'lost' : 'safe')
  }

  private dismiss({ victim }: Call, uuid: string, why: 'safe' | 'lost' | 'fell'): void {
    this.say(uuid, (t) => ({ text: t(`rescue.ended.${why}`, { victim: victim.name }) }))
    void this.ports.travel.sendHome(uuid, 'finished')
  }

  private refuse(uuid: string, why: 'tooLate' | 'alreadyInside'): void {
    this.say(uuid, (t) => ({ tone: 'warning', text: t(`rescue.${why}`) }))
  }

  private say(uuid: string, line: (t: Translate) => ChatLine): void {
    const { depths, languages } = this.ports
    depths.placement.stage.say(uuid, [line(languages.translatorFor(uuid))])
  }
}
