// Joins a game to a network of servers, if its settings ask for that.
import { randomBytes } from 'node:crypto'
import type { ConsoleCommand } from '../admin/console-commands.js'
import { storeAddressOf, type NetworkSettings } from '../config/settings/network.js'
import { Network, type NetworkPorts } from '../network/play/network.js'
import type { SharedStore } from '../ports/shared-store.js'

const STATES = {
  connecting: 'Connecting to',
  merging: 'Merging with',
  sharing: 'Sharing through',
  down: 'Cut off from',
}

/** The store's client is loaded only here, so a server that is in no network never pays for it. */
export async function sharedStoreFor({ url }: NetworkSettings): Promise<SharedStore> {
  const { redisStore } = await import('../network/redis/redis-store.js')
  return redisStore(url)
}

export function joinNetwork(ports: Omit<NetworkPorts, 'runId' | 'name'>, { name }: NetworkSettings): Network {
  return new Network({ ...ports, name, runId: randomBytes(6).toString('base64url') })
}

export function networkCommand(network: Network, settings: NetworkSettings): ConsoleCommand {
  return {
    name: 'network',
    about: 'whether this backend is sharing with the others',
    run: () => [`${STATES[network.state]} ${storeAddressOf(settings)}, as ${settings.name}.`, ...network.troubles()],
  }
}
