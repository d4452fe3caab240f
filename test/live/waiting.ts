import { setTimeout as sleep } from 'node:timers/promises'

export { sleep }

/** Polls until `find` gives something, and fails by name if it never does. The limit is patience, not a budget. */
export async function until(what, find, limitMs = 30_000) {
  for (const deadline = Date.now() + limitMs; Date.now() < deadline; await sleep(20)) {
    const found = await find()
    if (found) return found
  }
  throw new Error(`Gave up waiting for ${what}`)
}
