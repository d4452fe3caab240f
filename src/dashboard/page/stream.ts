import { NO_ANSWER, request, SILENCE, SILENCE_MS, type Trouble } from './requests.js'

const RETRY_MS = 2000

type Listeners<Events> = { readonly [Name in keyof Events]: (data: Events[Name]) => void }

/**
 * Server-sent events that survive a restart of the plugin, and cost it nothing while the tab is hidden. They are read
 * with `fetch`, because `EventSource` tells neither why it was refused nor that nothing is arriving.
 */
export class Stream<Events> {
  /** Set from a failure until the next event. */
  trouble: Trouble | undefined
  private address: string | undefined
  private attempt: AbortController | undefined
  private retry: number | undefined

  constructor(
    private readonly listeners: Listeners<Events>,
    private readonly onTrouble: () => void,
  ) {
    document.addEventListener('visibilitychange', () => void this.connect())
  }

  /** Calling this without an address closes the stream. */
  follow(address: string | undefined): void {
    if (address === this.address) return
    this.address = address
    if (address === undefined) this.trouble = undefined
    void this.connect()
  }

  private async connect(): Promise<void> {
    clearTimeout(this.retry)
    this.attempt?.abort()
    this.attempt = undefined
    if (this.address === undefined || document.hidden) return
    const attempt = (this.attempt = new AbortController())
    const trouble = await this.read(this.address, attempt)
    if (attempt !== this.attempt) return
    this.trouble = trouble
    this.retry = setTimeout(() => void this.connect(), RETRY_MS)
    this.onTrouble()
  }

  /** Resolves to why it ended. */
  private async read(address: string, attempt: AbortController): Promise<Trouble> {
    const { signal } = attempt
    const expectMore = (): number => setTimeout(() => attempt.abort(), SILENCE_MS)
    let watchdog = expectMore()
    try {
      const response = await request(address, signal)
      if (!(response instanceof Response)) return response
      const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader()
      let unfinished = ''
      for (let piece = await reader?.read(); piece?.value !== undefined; piece = await reader?.read()) {
        clearTimeout(watchdog)
        watchdog = expectMore()
        const events = (unfinished + piece.value).split('\n\n')
        unfinished = events.pop() ?? ''
        // A listener can turn the stream to another address.
        for (const event of events) if (!signal.aborted) this.dispatch(event)
      }
      return NO_ANSWER
    } catch {
      return signal.aborted ? SILENCE : NO_ANSWER
    } finally {
      clearTimeout(watchdog)
    }
  }

  private dispatch(event: string): void {
    const [, name = '', data = ''] = /^event: (\w+)\ndata: (.*)$/s.exec(event) ?? []
    if (!Object.hasOwn(this.listeners, name)) return
    this.trouble = undefined
    try {
      this.listeners[name as keyof Events](JSON.parse(data) as Events[keyof Events])
    } catch (error) {
      // A fault in the page must not pass for a fault in the connection.
      reportError(error)
    }
  }
}
