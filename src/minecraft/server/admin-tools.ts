import type { CommandOutcome, PlayerCommands, PublicScores } from '../../ports/admin-tools.js'
import * as forms from '../commands/forms/index.js'
import { OBJECTIVES } from '../commands/names.js'
import type { Connection } from '../transports/transport.js'
import type { MinecraftGameServer } from './game-server.js'

/** In the last lane, since nothing in the game waits for a score. */
export function minecraftScores(server: Pick<MinecraftGameServer, 'session'>): PublicScores {
  return {
    set: (uuid, score, value) =>
      server.session?.connection.channel.building.send(forms.setPlayerScore, uuid, OBJECTIVES[score], value),
  }
}

export function minecraftPlayerCommands(server: Pick<MinecraftGameServer, 'session'>): PlayerCommands {
  return {
    run(uuid, line) {
      const connection = server.session?.connection
      return connection ? runAndJudge(connection, uuid, line) : Promise.resolve('absent')
    },
  }
}

/** A failure does not name its command, so this one is sent between two checkpoints, and takes any that comes between. */
async function runAndJudge(connection: Connection, uuid: string, line: string): Promise<CommandOutcome> {
  const { channel } = connection
  const { routine } = channel
  const command = forms.runAdminCommand(channel.dialect(), uuid, line)
  const failures: string[] = []
  const giveBack = (): void => (connection.takeFailure = undefined)

  routine.send(forms.clearOutcome)
  void routine.checkpoint(() => (connection.takeFailure = (key) => void failures.push(key)))
  channel.send('routine', command)
  void routine.checkpoint(giveBack)
  const answer = await routine.ask(forms.readOutcome, uuid).finally(giveBack)

  if (typeof answer !== 'object') return 'unknown'
  const [success, player] = answer
  if (success) return success === '0' ? 'failed' : 'ran'
  if (!player) return 'absent'
  return failures.length > 0 ? 'refused' : 'ran'
}
