/** Why the page has no news, in words for a notice. `state` is the short form for the masthead. */
export interface Trouble {
  readonly state: string
  readonly title: string
  readonly text: string
}

export const NO_ANSWER: Trouble = {
  state: 'Out of touch',
  title: 'The plugin does not answer.',
  text: 'It may have stopped.',
}

export const SILENCE: Trouble = {
  state: 'No news',
  title: 'The plugin has gone silent.',
  text: 'It may have frozen, or the network or a proxy is holding its updates back.',
}

/** The plugin sends an update each second, and a save or a busy machine can delay one or two. */
export const SILENCE_MS = 5000

/** Resolves to the response if it is a good one. It rejects as `fetch` does. */
export async function request(path: string, signal: AbortSignal): Promise<Response | Trouble> {
  // `fetch` refuses an address that holds credentials. The browser remembers them, and sends them all the same.
  const address = Object.assign(new URL(path, location.href), { username: '', password: '' })
  const response = await fetch(address, { signal, headers: { 'X-Requested-With': 'fetch' } })
  return response.ok ? response : refusalIn(response)
}

async function refusalIn(response: Response): Promise<Trouble> {
  const { status } = response
  const isPlain = response.headers.get('Content-Type')?.startsWith('text/plain')
  const said = isPlain ? (await response.text()).trim().slice(0, 200) : ''
  switch (status) {
    case 401:
      return {
        state: 'Signed out',
        title: "The dashboard does not accept this page's token (401).",
        text: 'Reload the page, and give dashboard.token as the password.',
      }
    case 403:
      return { state: 'Refused', title: 'The dashboard refuses this page (403).', text: said }
    case 503:
      return {
        state: 'Unavailable',
        title: 'The dashboard is unavailable (503).',
        text: said || 'Too many dashboards are open, or a proxy in front of the plugin cannot reach it.',
      }
    case 502:
    case 504:
      return { ...NO_ANSWER, title: `A proxy cannot reach the plugin (${status}).` }
    default:
      return { state: 'Failing', title: `The dashboard answered with an error (${status}).`, text: said }
  }
}
