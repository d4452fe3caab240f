import { TICKS_PER_SECOND } from '../core/time.js'
import { playersInside } from '../depths/rules/index.js'
import { expectedWaitTicks } from '../haunting/rules/waits.js'
import type { Settings } from '../config/settings/index.js'
import { actText, storyNotes } from '../messages/notices/story.js'
import { english } from '../messages/translate.js'
import type { PlayerStatus } from '../ports/player-status.js'
import { eventOf, type Feed } from './event-streams.js'
import { sampleOf, SPAN_MS, type DashboardHistory } from './history.js'
import { byName, isFound, listingOf, MAX_PLAYERS } from './listing.js'
import type { DashboardPorts } from './ports.js'
import type { Frame, LiveEvents, PlayerCard } from './wire.js'
import { BLOCKERS, NO_CHANCE, ROLLED } from './words.js'

const event = eventOf<LiveEvents>()

/** Makes the snapshots of the plugin that the page's live view shows. */
export class Frames {
  private settings: Settings
  private revision = 0
  private latest: { readonly beat: number; readonly text: string } | undefined

  constructor(
    private readonly ports: DashboardPorts,
    private readonly history: DashboardHistory,
  ) {
    this.settings = ports.dread.settings
  }

  /** The feed for one page. Each frame is made once, however many pages are open, unless they search. */
  feed(search = ''): Feed {
    const { timeline } = this.history
    let seen: number | undefined
    return (beat) => {
      const isNew = seen === undefined
      const past = isNew ? event('past', this.history.past()) : ''
      const entries = seen === timeline.revision ? '' : event('timeline', timeline.entries)
      seen = timeline.revision
      if (search) return past + entries + event('frame', this.frame(search))
      if (isNew || this.latest?.beat !== beat) this.latest = { beat, text: event('frame', this.frame('')) }
      return past + entries + this.latest.text
    }
  }

  private frame(search: string): Frame {
    const { dread, server, dungeons, depths } = this.ports
    const { eventCounts, startedMs, pulses, lostPlayers } = this.history
    const nowMs = this.ports.nowMs()
    const connection = this.ports.connection()
    if (dread.settings !== this.settings) this.revision++
    this.settings = dread.settings

    const inside = playersInside(depths.world)
    const occupied = [...new Set(inside.map(({ level }) => level))]
      .sort((a, b) => a - b)
      .map((level) => ({ level, players: inside.filter((player) => player.level === level).length }))
    const online = server.players().length
    const { statuses, unlisted } = listingOf(this.ports, search)
    const lost = lostPlayers.unknown()
    const lostAndFound = lost.filter((player) => isFound(player, search))
    const hunts = dread
      .scaresUnderWay()
      .flatMap(({ player, isReal, figureBelow }) =>
        isReal && figureBelow ? { ...player, level: figureBelow.level } : [],
      )
    const whyOf = ({ player }: PlayerStatus): { why: string } | undefined => {
      const hunt = hunts.find(({ uuid }) => uuid === player.uuid)
      return hunt && { why: `Dread is hunting them on level ${hunt.level} of the Depths.` }
    }
    return {
      nowMs,
      startedMs,
      spanMs: SPAN_MS,
      connection,
      pulse: pulses.at(-1),
      revision: this.revision,
      day: connection.state === 'working' ? server.time().day : undefined,
      pauseSeconds: dread.pauseSecondsLeft(),
      online,
      players: statuses.map((status) => ({ ...cardOf(status, dread.settings, nowMs), ...whyOf(status) })),
      lost: lostAndFound.slice(0, MAX_PLAYERS).sort(byName),
      isCrowded: Math.max(online, lost.length) > MAX_PLAYERS,
      search,
      unlisted: unlisted + Math.max(0, lostAndFound.length - MAX_PLAYERS),
      hunts,
      totals: {
        spawns: eventCounts.total('spawns'),
        fakeOuts: eventCounts.total('fakeOuts'),
        blocks: eventCounts.total('blocks'),
      },
      depths: { isOpen: dungeons.offered().includes('depths'), levels: depths.world.core.plan.levels, occupied },
    }
  }
}

function cardOf(status: PlayerStatus, settings: Settings, nowMs: number): PlayerCard {
  const { player, state, chancePerCheck: chance, blocker, blockedSeconds, cooldownSeconds, day, gentle, depth } = status
  const { story } = status
  const isDue = !blocker && chance > 0
  return {
    uuid: player.uuid,
    name: player.name,
    chance,
    day,
    gentle,
    depth,
    blocker,
    blockedSeconds,
    cooldownSeconds,
    sample: sampleOf(status, nowMs),
    blocksMined: state.blocksMined,
    fakeOuts: state.fakeoutCount,
    why: status.vetoReason ?? (blocker ? BLOCKERS[blocker] : isDue ? ROLLED : NO_CHANCE),
    expectedSeconds: isDue ? expectedWaitTicks(settings.dread, chance) / TICKS_PER_SECOND : undefined,
    record: status.record,
    story: story && { act: actText(english, story), tension: story.tension, notes: storyNotes(english, story) },
  }
}
