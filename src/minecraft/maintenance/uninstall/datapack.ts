import { InputError } from '../../../core/errors.js'
import { returning } from '../../../storage/bad-data.js'
import * as forms from '../../commands/forms/index.js'
import { OBJECTIVES } from '../../commands/names.js'
import { hasDialogs } from '../../packs/datapack/dialog.js'
import { id, SCHEDULED } from '../../packs/datapack/functions.js'
import { runningPack } from '../doctor/datapack.js'
import type { Removal, StepReport } from './removal.js'

const NO_SUCH_PACK = 'commands.datapack.unknown'

/**
 * A pack whose files are gone only needs its schedule cleared, and no reload. One that is still on disk is disabled
 * too. That is the last resort, because the world remembers it, and would not load the pack if it were installed again.
 */
export async function stopDatapack({ session, deletePack }: Removal): Promise<StepReport> {
  const { sender } = session
  const files = await deletePack?.().catch(returning(InputError))
  const leftovers = files instanceof InputError ? [files.message] : []
  // Other packs are called "dread" too, and only ours makes this objective.
  const hasRun = await session.hasObjective(OBJECTIVES.pack)
  let isOnDisk = false
  if (hasRun) {
    // Over the bot too: a scan that RCON began on a paused server runs as the bot joins.
    sender.send(forms.stopScanning)
    for (const name of SCHEDULED) sender.send(forms.clearSchedule, id(name))
    sender.send(forms.rescanDatapacks)
    for (const file of ['dread.zip', 'dread'] as const) {
      if (files instanceof InputError && file === 'dread') continue
      const misses = await session.countMisses(NO_SUCH_PACK, [(dialect) => forms.disableDatapack(dialect, file)])
      if (misses === 0) isOnDisk = true
    }
    if (await runningPack(session)) {
      leftovers.push('The pack is still running. Find its name with "datapack list", and disable it.')
    }
  }

  const done = [
    hasRun ? (isOnDisk ? 'Stopped and disabled it.' : 'Stopped it.') : 'It was not running.',
    ...(files === 'removed' ? ['Deleted its files.'] : files === 'absent' ? ['That world has no files of it.'] : []),
    ...(hasRun && hasDialogs(session.connection.version)
      ? ['Its menu stays on the pause screen until a restart.']
      : []),
  ].join(' ')
  if (!isOnDisk && (files === 'removed' || (files === 'absent' && !hasRun))) return { done, leftovers }
  const where = `datapacks/dread or dread.zip from the server's world${isOnDisk ? '' : ", if Dread's pack is there"}`
  return { done, leftovers, toDo: `Delete ${where}. \`dread uninstall WORLD_DIR\` does that too.` }
}
