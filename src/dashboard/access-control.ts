// Who may look. Every request passes here, whatever its path.
import { createHash, timingSafeEqual } from 'node:crypto'
import { isIP } from 'node:net'
import type { MiddlewareHandler } from 'hono'
import { isLoopback, type DashboardSettings } from '../config/settings/dashboard.js'

const POLICY = [
  "default-src 'none'",
  ...['script', 'style', 'img', 'connect'].map((kind) => `${kind}-src 'self'`),
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  // The browser itself then refuses to read any string as markup.
  "require-trusted-types-for 'script'",
]

const HEADERS = {
  'Content-Security-Policy': POLICY.join('; '),
  'Cross-Origin-Resource-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
  'Referrer-Policy': 'no-referrer',
  'Cache-Control': 'no-store',
}

const WRONG_HOST = 'The dashboard does not answer to this name. If the name is yours, add it to dashboard.allowedHosts.'
const NO_TOKEN = 'Give dashboard.token as the password, with any user name, or as a Bearer token.'

export function accessControl(settings: DashboardSettings): MiddlewareHandler {
  return async (c, next) => {
    const { req } = c
    for (const [name, value] of Object.entries(HEADERS)) c.header(name, value)
    // A page elsewhere can point a name of its own at this address, and would then count as the same origin.
    if (!isOwnHost(req.header('Host') ?? new URL(req.url).host, settings)) return c.text(`${WRONG_HOST}\n`, 403)
    if (req.header('Sec-Fetch-Site') === 'cross-site' && req.header('Sec-Fetch-Dest') !== 'document') {
      return c.text('Other sites may link to the dashboard, but not load it.\n', 403)
    }
    if (settings.token !== '' && !isSame(tokenIn(req.header('Authorization')), settings.token)) {
      // The page says so itself. A challenge would raise the browser's dialog again at each of its retries.
      if (!req.header('X-Requested-With')) c.header('WWW-Authenticate', 'Basic realm="Dread"')
      return c.text(`${NO_TOKEN}\n`, 401)
    }
    if (req.method !== 'GET' && req.method !== 'HEAD') {
      return c.text('The dashboard is read-only.\n', 405, { Allow: 'GET, HEAD' })
    }
    return next()
  }
}

/** The port is not compared, since a tunnel or a container changes it. A bare address cannot be rebound. */
function isOwnHost(header: string, { host, allowedHosts }: DashboardSettings): boolean {
  const [, address, name = address] = /^(?:\[([\da-f:.]+)\]|([\w.-]+))(?::\d+)?$/.exec(header.toLowerCase()) ?? []
  if (name === undefined) return false
  if (isLoopback(name) || (!isLoopback(host) && isIP(name) !== 0)) return true
  return [host, ...allowedHosts].some((allowed) => allowed.toLowerCase() === name)
}

/** Browsers use Basic authentication. They prompt for the token, which keeps it out of addresses and history. */
function tokenIn(authorization = ''): string {
  const [, scheme = '', value = ''] = /^(basic|bearer) +(\S+)$/i.exec(authorization) ?? []
  if (scheme.toLowerCase() !== 'basic') return value
  const pair = Buffer.from(value, 'base64').toString()
  return pair.slice(pair.indexOf(':') + 1)
}

/** Digests are of one length, so the time taken tells nothing of the token. */
function isSame(given: string, token: string): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest()
  return timingSafeEqual(digest(given), digest(token))
}
