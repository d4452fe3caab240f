// The store that the backends of a network share. It holds text by key, and knows nothing of players.

export interface SharedStore {
  /** Every change to the store is told to `onChange`, this backend's own too, until the connection fails or is closed. */
  connect(backend: string, listener: StoreListener): Promise<StoreConnection>
}

export interface StoreListener {
  onChange(key: string, text: string): void
  onLost(error: Error): void
}

/** Each call rejects within seconds if the store does not answer. The error's message is fit to show to anyone. */
export interface StoreConnection {
  pulse(): Promise<Pulse>
  keys(): Promise<string[]>
  read(keys: readonly string[]): Promise<(string | undefined)[]>
  /** Makes each write whose key still holds what is expected, and says which those were. */
  swap(writes: readonly StoreWrite[]): Promise<boolean[]>
  close(): void
}

export interface Pulse {
  /** The store's own clock, which the backends go by since theirs may differ. */
  readonly nowMs: number
  /** How many other connections have this backend's name. */
  readonly namesakes: number
}

export interface StoreWrite {
  readonly key: string
  readonly expected: string | undefined
  readonly text: string
}
