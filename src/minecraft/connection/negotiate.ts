import minecraftData from 'minecraft-data'
import protocol from 'minecraft-protocol'
import mineflayer from 'mineflayer'
import type { Settings } from '../../plugin/settings/index.js'
import { isAtLeast, OLDEST_VERSION } from '../versions.js'
import { JoinFault, networkFault } from './join-faults.js'

const PING_TIMEOUT_MS = 5000
const NEWEST_VERSION = mineflayer.latestSupportedVersion

export interface Versions {
  /** What the bot speaks. */
  readonly protocol: string
  /** What the server runs, which differs behind ViaVersion. */
  readonly game: string
}

/** What a server says of itself in the server list. */
export interface Advertised {
  readonly name: string
  readonly protocol: number
}

/** Asks the server its version. minecraft-protocol can do this too, but ends the process on one that it does not know. */
export async function negotiate(server: Settings['server']): Promise<Versions> {
  const { host, port, minecraftVersion } = server
  try {
    const status = await protocol.ping({ host, port, version: NEWEST_VERSION, closeTimeout: PING_TIMEOUT_MS })
    if (typeof status.version !== 'object') throw new Error('no version in its status')
    return chooseVersions(status.version, minecraftVersion)
  } catch (error) {
    if (error instanceof JoinFault) throw error
    // A server with enable-status=false answers no ping, and can still be joined when its version is given.
    if (protocolFor(minecraftVersion)) return chooseVersions({ name: '', protocol: -1 }, minecraftVersion)
    throw networkFault(error, server)
  }
}

export function chooseVersions(advertised: Advertised, setting: string): Versions {
  // ViaVersion and proxies echo whatever protocol they are asked in, so a name with one version in it says more.
  const named = advertised.name.match(/\b\d+\.\d+(\.\d+)?\b/g) ?? []
  const byNumber = speakable(advertised.protocol)
  const game = setting === 'auto' ? (named.length === 1 ? named[0] : byNumber) : setting
  const spoken = protocolFor(game) ?? byNumber
  const shown = game ?? JSON.stringify(advertised.name.slice(0, 60))

  if (game && !isAtLeast(game, OLDEST_VERSION)) {
    throw new JoinFault('too-old', `The server runs Minecraft ${game}. Dread needs ${OLDEST_VERSION} or later.`)
  }
  if (!game || !spoken) {
    const cure = 'Install ViaVersion and ViaBackwards on the server, or wait for a newer Dread.'
    throw new JoinFault(
      'too-new',
      `The server runs Minecraft ${shown}, and the bot can join up to ${NEWEST_VERSION}. ${cure}`,
    )
  }
  return { protocol: spoken, game }
}

function protocolFor(version: string | undefined): string | undefined {
  const known = minecraftData.versions.pc.find(({ minecraftVersion }) => minecraftVersion === version)
  return known && speakable(known.version)
}

/** The version, among those that mineflayer is tested on, that has this protocol number. */
function speakable(number: number): string | undefined {
  const isSame = (version: string): boolean => minecraftData.versionsByMinecraftVersion.pc[version]?.version === number
  return mineflayer.testedVersions.find(isSame)
}
