import { dateAt } from '../../dist/vaults/play/dailies.js'
import { finish, generateDaily } from '../../dist/vaults/rules/index.js'
import { routeThrough } from '../solving.js'

let latest

/** The day's vault, and the way through it. The players make it for themselves, so it has to match the plugin's. */
export function dailyVaultAt(nowMs, content) {
  const date = dateAt(nowMs)
  const id = `daily/${date}`
  if (latest?.id !== id) latest = { id, route: routeThrough({ map: finish(generateDaily(date, content)) }, content) }
  return latest
}
