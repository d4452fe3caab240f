// Makes the changes of a plan, and says each as it is made.
import { configFileOf, loadSettings } from '../../app/setup.js'
import { createTextFile } from '../../config/files/text-file.js'
import { escaped } from '../../config/quoting.js'
import { changeSettings, saveAdmin } from '../../config/settings/edit.js'
import type { Settings } from '../../config/settings/index.js'
import { PRESETS } from '../../config/settings/presets.js'
import {
  rconIn,
  saveRconEdit,
  SHORTEST_GOOD_PASSWORD,
  switchIn,
} from '../../minecraft/maintenance/server-folder/index.js'
import { crossesPublicNetwork, EXPOSED, EXPOSED_CURE } from '../../minecraft/transports/rcon/exposure.js'
import { nearby } from '../init-files.js'
import { dragNotes, turnDragOn } from '../install-drag.js'
import { writePack } from '../install-pack.js'
import { print } from '../output.js'
import { setupAgain } from './options.js'
import type { SetupPlan } from './plan.js'

/** Returns the settings as it has left them. */
export async function carryOut(plan: SetupPlan): Promise<Settings> {
  const { options, pack, rconEdit } = plan
  // The datapack goes first, since only writing it shows whether the world's folder will take it.
  print(...plan.reasons, '', ...(await writePack(pack)))
  if (rconEdit) {
    const copy = await saveRconEdit(rconEdit)
    print(`Changed ${rconEdit.keys.join(', ')} in ${rconEdit.file}. The file as it was is ${copy}.`)
  }
  await writeOwnFiles(plan)

  const { settings } = await loadSettings(options)
  const { preset, dread } = settings
  const lines = [
    `Dread will look for the server on ${escaped(settings.server.host)}. If it is elsewhere, give --host.`,
    `Preset: ${preset}. ${PRESETS[preset].summary}`,
    ...(options.drag ? [await turnDragOn(configFileOf(options), dread)] : dragNotes(dread, pack.dungeons)),
    ...(await offerAdmins(plan, settings)),
    ...plan.notes,
    ...(await rconAdvice(plan, settings.server.host)),
  ]
  print('', ...lines)
  return settings
}

async function writeOwnFiles({ options, newFiles, changes }: SetupPlan): Promise<void> {
  const configFile = configFileOf(options)
  for (const [file, text] of newFiles) await createTextFile(file, text)
  if (newFiles.size > 0) print(`Wrote ${[...newFiles.keys()].map(nearby).join(', ')}.`)
  if (changes.length > 0) {
    await changeSettings(configFile, changes)
    print(
      `Changed ${changes.map(({ path }) => path.join('.')).join(', ')} in ${nearby(configFile)}, and kept the rest.`,
    )
  } else if (!newFiles.has(configFile)) {
    print(`${nearby(configFile)} already has what this server needs, or your own choice.`)
  }
}

async function offerAdmins({ operators, options }: SetupPlan, { admins, server }: Settings): Promise<string[]> {
  const people = operators.filter(({ name }) => name.toLowerCase() !== server.username.toLowerCase())
  const offered = people.filter(({ uuid }) => !admins.includes(uuid))
  const names = offered.map(({ name }) => escaped(name)).join(', ')
  if (offered.length === 0) {
    return admins.length > 0 ? [] : ['There is no operator to offer as an admin. Type "admin NAME" into Dread for one.']
  }
  if (options.admins) {
    for (const { uuid } of offered) await saveAdmin(configFileOf(options), uuid, true)
    return [`Made admins, who get Dread's admin menu in game: ${names}.`]
  }
  return [
    `These operators could be admins, who get Dread's admin menu in game: ${names}.`,
    `Type "admin NAME" into Dread for one, or take them all with: ${setupAgain(options, '--admins')}`,
  ]
}

async function rconAdvice({ transport, properties, options }: SetupPlan, host: string): Promise<string[]> {
  const rcon = rconIn(properties)
  if (transport !== 'rcon' || 'whyOff' in rcon) return []
  const advice = [
    options.zip === undefined
      ? `Keep RCON's port, ${rcon.port}, closed to the internet: do not forward it, and block it in the firewall.`
      : `Keep RCON's port, ${rcon.port}, closed to every computer but this one, if your host has a firewall.`,
  ]
  if ((properties.get('rcon.password') ?? '').length < SHORTEST_GOOD_PASSWORD) {
    advice.push(
      'Warning: rcon.password is short, and gives every right. Empty it, and --enable-rcon makes a strong one.',
    )
  }
  if (switchIn(properties, 'broadcast-rcon-to-ops')) {
    advice.push(
      'Warning: operators will see every scare in chat while broadcast-rcon-to-ops is true.',
      `         Set it to false in server.properties, or run: ${setupAgain(options, '--enable-rcon')}`,
    )
  }
  if (await crossesPublicNetwork(host)) advice.push(`Warning: ${EXPOSED}`, `         ${EXPOSED_CURE}`)
  return advice
}
