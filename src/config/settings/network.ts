import { z } from 'zod'
import { group, text } from '../fields.js'

const NEEDS_ADDRESS =
  'needs an address such as "redis://:PASSWORD@10.0.0.5:6379", or rediss:// for TLS. In a password, write # / ? % as %23 %2F %3F %25'

function isStoreAddress(written: string): boolean {
  try {
    const { protocol, hostname, pathname, search, hash, username, password } = new URL(written)
    decodeURIComponent(username + password)
    return /^rediss?:$/.test(protocol) && hostname !== '' && /^(\/\d{0,4})?$/.test(pathname) && search + hash === ''
  } catch {
    return false
  }
}

/** Messages about a wrong type, and those that begin "must be", quote the value. This holds a password, so it avoids both. */
const url = z.preprocess(
  (written: string) => (typeof written === 'string' ? written : ''),
  z.string().trim().refine(isStoreAddress, { error: NEEDS_ADDRESS }),
)

export const networkSettings = group({
  url: url.describe('The `redis://` or `rediss://` address of the store. Dread never shows its password.'),
  name: text(/^[\w.-]{1,32}$/, '1 to 32 letters, digits or _ . -').describe(
    "This backend's name, which no other may have.",
  ),
})

export type NetworkSettings = z.output<typeof networkSettings>

/** The address without its user name and password. */
export function storeAddressOf({ url }: NetworkSettings): string {
  const { protocol, host, pathname } = new URL(url)
  return `${protocol}//${host}${pathname}`
}
