import { sharedStoreFor } from '../app/network.js'
import type { NetworkSettings } from '../config/settings/network.js'
import { messageOf } from '../core/errors.js'
import { failure, pass, warning, type Diagnosis } from '../minecraft/maintenance/doctor/doctor.js'
import { PAUSE_KEY } from '../network/format.js'
import type { StoreConnection } from '../ports/shared-store.js'

const CURE = 'Start the store, or correct network.url. Until then this backend goes on from its own files.'

/** Tries each kind of request that Dread makes of the store, and changes nothing in it. A running Dread has the name too. */
export async function examineNetwork(settings: NetworkSettings, isDreadRunning: boolean): Promise<Diagnosis> {
  const store = await sharedStoreFor(settings)
  let connection: StoreConnection | undefined
  try {
    connection = await store.connect(settings.name, { onChange: () => undefined, onLost: () => undefined })
    const { namesakes } = await connection.pulse()
    await connection.read([PAUSE_KEY])
    await connection.swap([])
    if (namesakes <= Number(isDreadRunning)) return pass('The store answers.')
    return warning('A backend that is running has the same name.', 'Give each backend a network.name of its own.')
  } catch (error) {
    return failure(`The store is down: ${messageOf(error)}.`, CURE)
  } finally {
    connection?.close()
  }
}
