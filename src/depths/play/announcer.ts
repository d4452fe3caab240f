import { matesOf, tilesApart, type DepthsEvent, type Lock, type PlayerEvent } from '../rules/index.js'
import type { GameServer } from '../../ports/game-server.js'
import type { DungeonStage } from '../../ports/dungeon-stage.js'
import type { Panel, PanelContext } from './controls.js'
import { CUES } from './showing/cues.js'
import { monsterKey } from './showing/monsters.js'
import type { DepthsSimulation } from './simulation.js'
import type { DepthsVisit } from './visit.js'
import { briefingFor, type Arrival } from './words/briefing.js'
import { feedbackFor, levelTitle } from './words/feedback.js'
import { noticeForOthers } from './words/notices.js'
import { panelOf } from './words/panels.js'

/** In tiles. */
const EARSHOT = 10

/** Gives the feedback for each event to the players whom it concerns, and shows them their panels. */
export class Announcer {
  constructor(
    private readonly simulation: DepthsSimulation,
    private readonly stage: DungeonStage,
    private readonly visits: ReadonlyMap<string, DepthsVisit>,
    private readonly server: Pick<GameServer, 'players'>,
  ) {}

  announce(event: DepthsEvent): void {
    if ('playerId' in event) this.report(event)
    else if (event.type === 'unlocked') this.reportUnlocking(event.lock, event.byId)
  }

  greet(visit: DepthsVisit, arrival: Arrival, isFirstVisit: boolean): void {
    const { t, player, screen } = visit
    const view = visit.view()
    const isDragged = arrival === 'dragged'
    visit.hear({ title: isDragged ? [t('depths.title.dragged'), t('depths.subtitle.dragged')] : levelTitle(t, player) })
    if (view) screen.brief(briefingFor(t, view, arrival, isFirstVisit))
  }

  showPanel(visit: DepthsVisit, panel: Panel, page = 0): void {
    // It would only say again what they have now asked to read.
    if (panel === 'help') visit.screen.brief([])
    const context = this.panelContextOf(visit)
    if (context) visit.hear({ lines: panelOf(visit.t, panel, page, context) })
  }

  panelContextOf(visit: DepthsVisit): PanelContext | undefined {
    const view = visit.view()
    const vanished = this.server.players().flatMap(({ player, vanished }) => (vanished ? [player.uuid] : []))
    const others = [...this.visits.values()]
      .filter((other) => other !== visit && !vanished.includes(other.player.id))
      .map(({ player: { id, name, partyId } }) => ({ id, name, isInParty: partyId !== undefined }))
    return view && { ...this.simulation.context(), view, others }
  }

  private report(event: PlayerEvent): void {
    const { simulation, visits } = this
    const visit = visits.get(event.playerId)
    if (!visit) return
    if (event.type === 'struck') this.stage.flinch(monsterKey(event.monsterId))

    const { player } = visit
    const nameOf = (uuid: string): string => simulation.player(uuid)?.name ?? uuid
    const { pack, banked } = player
    const feedback = feedbackFor(visit.t, event, {
      content: simulation.context().content,
      spot: player,
      pack,
      banked,
      nameOf,
    })
    visit.hear(feedback)
    if (feedback.panel) this.showPanel(visit, feedback.panel)
    const notice = noticeForOthers(event, player.name, matesOf(simulation.world, player))
    if (!notice) return
    for (const other of notice.uuids.flatMap((uuid) => visits.get(uuid) ?? [])) {
      other.hear({ cues: [CUES.chime], lines: [{ text: notice.text(other.t) }] })
    }
  }

  private reportUnlocking(lock: Lock, byId: string | undefined): void {
    const cues = [CUES.unlocked]
    for (const visit of this.visits.values()) {
      const { player, t } = visit
      if (player.id === byId) visit.hear({ cues, lines: [{ text: t(`depths.event.unlocked.${lock.target.kind}`) }] })
      else if (player.level === lock.level && tilesApart(player, lock) <= EARSHOT) visit.hear({ cues })
    }
  }
}
