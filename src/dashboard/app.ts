import fs from 'node:fs/promises'
import type { HttpBindings } from '@hono/node-server'
import type { Context } from 'hono'
import { Hono } from 'hono/tiny'
import { codeOf, messageOf } from '../core/errors.js'
import type { DashboardSettings } from '../config/settings/dashboard.js'
import type { EventStreams, Feed } from './event-streams.js'
import type { DashboardHistory } from './history.js'
import { depthsFeed } from './depths-map.js'
import { Frames } from './frames.js'
import { accessControl } from './access-control.js'
import type { DashboardPorts } from './ports.js'
import { tuningOf } from './tuning.js'

/** A request made in process has no socket. */
interface Env {
  Bindings: HttpBindings | undefined
}

const PAGE_FOLDER = new URL('page/', import.meta.url)
const PAGE_FILE = /^[a-z-]+\.(html|css|js|svg)$/
const TYPES: Readonly<Record<string, string>> = {
  html: 'text/html',
  css: 'text/css',
  js: 'text/javascript',
  svg: 'image/svg+xml',
}
/** In tiles, and beyond the edge of any Minecraft world. */
const FURTHEST = 10_000_000

export interface AppParts {
  readonly settings: DashboardSettings
  readonly ports: DashboardPorts
  readonly history: DashboardHistory
  readonly eventStreams: EventStreams
}

export function createApp({ settings, ports, history, eventStreams }: AppParts): Hono<Env> {
  const frames = new Frames(ports, history)
  const stream = (c: Context<Env>, feed: Feed): Response => {
    const headers = { 'Content-Type': 'text/event-stream', 'X-Accel-Buffering': 'no' }
    // Nobody would read or close the body of a HEAD.
    if (c.req.method === 'HEAD') return c.body(null, 200, headers)
    const body = eventStreams.open(feed, () => c.env?.outgoing.destroy())
    return body ? c.body(body, 200, headers) : c.text('Too many dashboards are open. Close one.\n', 503)
  }

  const app = new Hono<Env>()
  app.use(accessControl(settings))
  app.get('/healthz', (c) => {
    const { state, trouble } = ports.connection()
    return c.json({ ok: state === 'working', state, reason: trouble }, state === 'working' ? 200 : 503)
  })
  app.get('/metrics', async (c) => {
    // Its library takes several megabytes, which a server with no Prometheus need not pay.
    const { metricsOf } = await import('./metrics.js')
    const registry = metricsOf(ports, history.eventCounts, history.startedMs)
    return c.body(await registry.metrics(), 200, { 'Content-Type': registry.contentType })
  })
  app.get('/tuning', (c) => c.json(tuningOf(ports.dread.settings, ports.dread.listBehaviours())))
  app.get('/events', (c) => stream(c, frames.feed(c.req.query('search')?.toLowerCase())))
  app.get('/events/depths', (c) => {
    const { levels } = ports.depths.world.core.plan
    const level = wholeIn(c, 'level', 1)
    const x = wholeIn(c, 'x', 0)
    const y = wholeIn(c, 'y', 0)
    const isPlace = level >= 1 && level <= levels && Math.abs(x) <= FURTHEST && Math.abs(y) <= FURTHEST
    if (isPlace) return stream(c, depthsFeed(ports, { level, x, y }, c.req.query('follow')))
    return c.text(`Give a level from 1 to ${levels}, and x and y as whole numbers within ${FURTHEST} of 0.\n`, 400)
  })
  app.get('/', (c) => pageFile(c, 'index.html'))
  app.get('/:name', (c) => pageFile(c, c.req.param('name')))
  app.onError((error, c) => {
    ports.log.error({ cause: messageOf(error) }, 'The dashboard could not answer a request')
    return c.text("That failed. The plugin's log says why.\n", 500)
  })
  return app
}

function wholeIn(c: Context<Env>, name: string, usual: number): number {
  const text = c.req.query(name) ?? String(usual)
  return /^-?\d+$/.test(text) ? Number(text) : NaN
}

async function pageFile(c: Context<Env>, name: string): Promise<Response> {
  const type = TYPES[PAGE_FILE.exec(name)?.[1] ?? '']
  if (!type) return c.notFound()
  try {
    const text = await fs.readFile(new URL(name, PAGE_FOLDER), 'utf8')
    return c.body(text, 200, { 'Content-Type': `${type}; charset=utf-8` })
  } catch (error) {
    if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENAMETOOLONG') return c.notFound()
    throw error
  }
}
