import { AdminCommands } from '../admin/admin-commands.js'
import { AdminConsole } from '../admin/console.js'
import { Depths } from '../depths/play/depths.js'
import { DepthsFrontEnd } from '../depths/play/front-end.js'
import { HauntingAdapter } from '../depths/play/haunting-adapter.js'
import { Lair } from '../depths/play/lair/lair.js'
import { Rescues } from '../depths/play/rescue/rescues.js'
import type { DepthsStore } from '../depths/play/store.js'
import { VaultDoors } from '../depths/play/vault-doors.js'
import type { DepthsContent } from '../depths/rules/index.js'
import { awardAdvancements, awardAtOnce } from '../haunting/play/advancement-awards.js'
import { Dread } from '../haunting/play/dread.js'
import type { Configuration, DreadPorts } from '../haunting/play/dread-ports.js'
import type { Advancement } from '../haunting/rules/advancements.js'
import { serveMenus } from '../menus/menus.js'
import type { Languages } from '../messages/languages/languages.js'
import type { Network } from '../network/play/network.js'
import type { Advancements } from '../ports/advancements.js'
import type { Dungeon } from '../ports/dungeon.js'
import type { GameServer } from '../ports/game-server.js'
import type { Gateway } from '../ports/gateway.js'
import type { Messenger } from '../ports/notices.js'
import type { RealClock } from '../ports/real-clock.js'
import type { SharedStore } from '../ports/shared-store.js'
import { Dungeons } from '../travel/dungeons.js'
import { Vaults, type VaultsPorts } from '../vaults/play/vaults.js'
import { joinNetwork, networkCommand } from './network.js'

/** All that the game needs from outside: real for `startDread`, and in memory for `createTestGame`. */
export interface GamePorts extends DreadPorts {
  readonly server: GameServer & Messenger
  readonly gateway: Gateway
  readonly advancements: Advancements
  readonly clock: RealClock
  readonly languages: Languages
  /** Reads the settings and scares afresh for a reload, or throws an `InputError`. */
  readonly readConfiguration: () => Promise<Configuration>
  /** Keeps a change of admins in the settings file, or throws an `InputError`. */
  readonly saveAdmin: (uuid: string, isAdmin: boolean) => Promise<void>
  /** Each dungeon is opened only if it is given what it needs. */
  readonly depths: { readonly store: DepthsStore; readonly content: () => DepthsContent } | undefined
  readonly vaults: Pick<VaultsPorts, 'library' | 'plots' | 'content' | 'newSeed'> | undefined
  /** The game joins a network only if it is given this, as well as the setting. */
  readonly sharedStore: SharedStore | undefined
  readonly frontEnds: ((dungeons: Dungeons) => readonly Dungeon[]) | undefined
}

export interface Game {
  readonly dread: Dread
  readonly dungeons: Dungeons
  readonly depths: Depths | undefined
  /** It is stopped after `windDown`, for the same reason as the menus. */
  readonly network: Network | undefined
  readonly admin: AdminCommands
  readonly console: AdminConsole
  /** Ends every scare and puts the world back. Players stay in their dungeons, to go on at the next start. */
  windDown(): Promise<void>
  /** Not part of `windDown`, because an opt-out that the last census reads must still be saved. */
  readonly closeMenus: () => void
}

/** The one wiring: joins the haunting, the dungeons, the admin's commands and the menus into a game. */
export function createGame(
  ports: GamePorts & { depths: object },
  configuration: Configuration,
): Game & { depths: Depths }
export function createGame(ports: GamePorts, configuration: Configuration): Game
export function createGame(ports: GamePorts, configuration: Configuration): Game {
  const { bus, server, store, log, readConfiguration, saveAdmin } = ports
  const { memory } = store
  const dread = new Dread(ports, configuration)
  const dungeons = new Dungeons({ ...ports, dread })
  const below = openDepths(ports, dread, dungeons)
  const depths = below?.depths
  const vaults = openVaults(ports, dungeons, depths)
  for (const frontEnd of ports.frontEnds?.(dungeons) ?? []) dungeons.add(frontEnd)
  const network = openNetwork(ports, dread, depths)
  const admin = new AdminCommands({ network, dread, dungeons, server, memory, readConfiguration, saveAdmin })
  const closeMenus = serveMenus({ dread, dungeons, server, memory, admin, bus, log, languages: ports.languages })
  const stopAwarding = awardAdvancements({
    bus,
    advancements: ports.advancements,
    rules: () => dread.settings.dread.advancements,
    hasOptedOut: (uuid) => memory.profiles.get(uuid)?.optedOut === true,
    steadyMs: ports.steadyMs ?? ports.nowMs,
  })
  const adminConsole = new AdminConsole(admin, log)
  if (network && dread.settings.network) adminConsole.add(networkCommand(network, dread.settings.network))

  return {
    dread,
    network,
    dungeons,
    depths,
    admin,
    console: adminConsole,
    closeMenus,
    async windDown() {
      stopAwarding()
      dungeons.stop()
      below?.frontEnd.stop()
      await Promise.all([vaults?.stop(), dread.windDown()])
    },
  }
}

function openNetwork(ports: GamePorts, dread: Dread, depths: Depths | undefined): Network | undefined {
  const { sharedStore, nowMs, steadyMs = nowMs } = ports
  const { network } = dread.settings
  const maze = depths?.simulation.world.core.plan.seed ?? ''
  return network && sharedStore && joinNetwork({ ...ports, sharedStore, steadyMs, dread, maze }, network)
}

function openDepths(
  ports: GamePorts,
  dread: Dread,
  dungeons: Dungeons,
): { depths: Depths; frontEnd: DepthsFrontEnd } | undefined {
  if (!ports.depths) return undefined
  const { store, content } = ports.depths
  const { memory } = ports.store
  const wasLogout = (uuid: string): Promise<boolean> => dungeons.wasLogout(uuid)
  const depthsPorts = { ...ports, ...dungeons.portsFor('depths'), store, memory, wasLogout }
  const depths = new Depths({
    ...depthsPorts,
    context: () => ({ rules: dread.settings.depths, content: content() }),
  })
  const award = (uuid: string, earned: Advancement): void =>
    awardAtOnce({ ...ports, rules: () => dread.settings.dread.advancements }, uuid, earned)
  const shared = { ...depthsPorts, depths, travel: dungeons, award }
  const rescues = new Rescues(shared)
  const lair = new Lair({ ...shared, haunting: dread.lendToLair() })
  const frontEnd = new DepthsFrontEnd({ ...shared, rescues, lair })
  dungeons.add(frontEnd)
  dread.hauntBelow(new HauntingAdapter({ ...shared, rescues }))
  return { depths, frontEnd }
}

function openVaults(ports: GamePorts, dungeons: Dungeons, depths: Depths | undefined): Vaults | undefined {
  if (!ports.vaults) return undefined
  const doors = depths && new VaultDoors(depths, dungeons, ports.languages)
  const vaults = new Vaults({
    ...ports,
    ...dungeons.portsFor('vaults'),
    ...ports.vaults,
    doors,
    messenger: ports.server,
  })
  dungeons.add(vaults)
  if (depths) depths.usher = (uuid) => vaults.admitByDoor(uuid)
  return vaults
}
