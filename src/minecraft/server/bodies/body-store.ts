import type { BodyModel } from '../../../haunting/rules/body/body.js'
import { confirmBodyStored } from '../../commands/forms/index.js'
import { storedBody, storingCommands, type StoredBody } from '../../commands/stored-body.js'
import type { Channel } from '../../transports/transport.js'

/** Sees to it that a body is in the server's command storage. The world keeps it, so it is sent only when it changes. */
export class BodyStore {
  private last:
    | { readonly channel: Channel; readonly body: BodyModel; readonly result: Promise<StoredBody | undefined> }
    | undefined

  /** Asks the server once for each connection and body. Undefined if the body could not be stored. */
  async ensure(channel: Channel, body: BodyModel): Promise<StoredBody | undefined> {
    const isAsked = this.last?.channel === channel && this.last.body === body
    const last = (isAsked ? this.last : undefined) ?? { channel, body, result: store(channel, storedBody(body)) }
    this.last = last
    const stored = await last.result
    if (!stored && this.last === last) this.doubt()
    return stored
  }

  /** Makes the next `ensure` ask the server again. */
  doubt(): void {
    this.last = undefined
  }
}

/** In the dungeons' lane, which leaves room for scares and the census. */
async function store(channel: Channel, stored: StoredBody): Promise<StoredBody | undefined> {
  const answers = await channel.stage.collect(confirmBodyStored, stored.stamp)
  if (!answers) return undefined
  if (answers.length > 0) return stored
  for (const command of storingCommands(channel.dialect(), stored)) channel.send('stage', command)
  return (await channel.stage.confirm(confirmBodyStored, stored.stamp)) ? stored : undefined
}
