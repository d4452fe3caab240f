// The setting that has a catch wake in the Depths, which is offered whenever the dungeons are installed.
import { setDreadSetting, spelt } from '../config/settings/edit.js'
import type { Settings } from '../config/settings/index.js'
import { finalOutcome } from '../haunting/rules/harm.js'

/** Where friends can free a catch, they still can, and the drag is for whoever they do not. */
function dragSetting({ onCatch }: Settings['dread']): string[] {
  return onCatch === 'down' ? ['down', 'unrescued'] : ['onCatch']
}

export async function turnDragOn(configFile: string, dread: Settings['dread']): Promise<string> {
  const path = dragSetting(dread)
  const who = dread.onCatch === 'down' ? 'a catch whom nobody frees' : 'its catch'
  if (finalOutcome(dread) === 'drag') return `As ${configFile} already says, ${who} wakes in the Depths.`
  await setDreadSetting(configFile, path, 'drag')
  return `Wrote ${spelt(path, 'drag')} into ${configFile}. From Dread's next start or reload, ${who} wakes in the Depths.`
}

export function dragNotes(dread: Settings['dread'], hasDungeons: boolean): string[] {
  const path = dragSetting(dread)
  const isOn = finalOutcome(dread) === 'drag'
  if (isOn && !hasDungeons)
    return [`Note: "${path.join('.')}" is "drag", which only hurts until you install with --dungeons.`]
  if (isOn || !hasDungeons) return []
  return [
    'Dread can drag its catch into the Depths, to find their own way out. To turn that on, run this again with --drag,',
    `or set ${spelt(path, 'drag')} under "dread" in plugin.json.`,
  ]
}
