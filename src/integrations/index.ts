// Joins Dread to the admin's other tools: scores on the scoreboard, webhooks, and commands of their own.
import type { AdminConsole } from '../admin/console.js'
import type { Settings } from '../config/settings/index.js'
import { Cadence } from '../core/cadence.js'
import type { Log } from '../core/log.js'
import type { Translate } from '../messages/translate.js'
import type { PlayerCommands, PublicScores } from '../ports/admin-tools.js'
import { listen, type EventBus } from '../ports/bus.js'
import type { PlayerCondition } from '../ports/events.js'
import type { RealClock } from '../ports/real-clock.js'
import type { Store } from '../ports/saved-state.js'
import { EventCommands } from './commands/event-commands.js'
import { happeningListeners } from './happenings.js'
import { ScoreKeeper } from './scores.js'
import type { Patience } from './webhooks/webhook.js'
import { Webhooks } from './webhooks/webhooks.js'

const MS_BETWEEN_LOOKS = 1000

export interface IntegrationsPorts {
  readonly bus: EventBus
  readonly log: Log
  readonly store: Store
  readonly clock: RealClock
  readonly nowMs: () => number
  readonly console: Pick<AdminConsole, 'add'>
  readonly scores: PublicScores
  readonly commands: PlayerCommands
  readonly settings: () => Settings
  /** The server's language. */
  readonly t: Translate
  readonly patience?: Patience
}

/** Start it before anyone has joined. It returns what stops it, which waits for nothing. */
export function startIntegrations(ports: IntegrationsPorts): () => void {
  const { bus, store, clock, settings } = ports
  const online = new Map<string, PlayerCondition>()
  const scores = new ScoreKeeper(ports.scores, store.memory)
  const webhooks = new Webhooks({ ...ports, settings: () => settings().webhooks })
  const commands = new EventCommands({ ...ports, online, settings: () => settings().eventCommands })
  ports.console.add({ name: 'try-webhooks', about: 'post a test to every webhook', run: () => webhooks.tryOut() })

  const stopListening = listen(bus, {
    ...happeningListeners((happening) => {
      commands.hear(happening)
      // A post would give away someone in vanish.
      if (!online.get(happening.player.uuid)?.vanished) webhooks.hear(happening)
    }),
    playerJoin(condition) {
      online.set(condition.player.uuid, condition)
      scores.join(condition.player)
    },
    playerChange(condition) {
      if (online.has(condition.player.uuid)) online.set(condition.player.uuid, condition)
    },
    playerLeave({ player }) {
      online.delete(player.uuid)
      scores.leave(player)
      commands.leave(player)
    },
  })
  const looking = new Cadence()
  const stopLooking = clock.everyBeat((nowMs) => {
    webhooks.followSettings()
    if (!looking.isDue(nowMs, MS_BETWEEN_LOOKS)) return
    scores.writeChanges(settings().dread.director)
    commands.runOwed()
  })

  return () => {
    stopListening()
    stopLooking()
    webhooks.stop()
    commands.stop()
  }
}
