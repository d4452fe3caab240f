/** A shared store in memory, which a test can take down, empty, or cut one backend off from. */
export class MemorySharedStore {
  data = new Map<string, string>()
  nowMs = Date.UTC(2030, 0, 1)
  isUp = true
  /** The names of the backends that cannot reach it. */
  cutOff = new Set<string>()
  /** The next write is made, but its answer is lost with the connection. */
  losesNextAnswer = false
  writes = 0
  #connections = new Set()

  stop() {
    this.isUp = false
    for (const connection of this.#connections) this.#drop(connection)
  }

  cut(backend: string) {
    this.cutOff.add(backend)
    this.hangUp(backend)
  }

  hangUp(backend: string) {
    for (const connection of this.#connections) if (connection.backend === backend) this.#drop(connection)
  }

  async connect(backend: string, listener) {
    await Promise.resolve()
    if (!this.isUp || this.cutOff.has(backend)) throw new Error('nothing is listening at its address')
    const connection = { backend, listener }
    this.#connections.add(connection)
    const ask = async (answer) => {
      await Promise.resolve()
      if (!this.#connections.has(connection)) throw new Error('the connection was closed')
      return answer()
    }
    const namesakes = () => [...this.#connections].filter((each) => each.backend === backend).length - 1
    return {
      pulse: () => ask(() => ({ nowMs: this.nowMs, namesakes: namesakes() })),
      keys: () => ask(() => [...this.data.keys()]),
      read: (keys) => ask(() => keys.map((key) => this.data.get(key))),
      swap: (writes) => ask(() => this.#swap(writes)),
      close: () => void this.#connections.delete(connection),
    }
  }

  #swap(writes) {
    const written = writes.map(({ key, expected, text }) => {
      if (this.data.get(key) !== expected) return false
      this.data.set(key, text)
      this.writes++
      for (const { listener } of this.#connections) listener.onChange(key, text)
      return true
    })
    if (!this.losesNextAnswer) return written
    this.losesNextAnswer = false
    throw new Error('the connection was closed')
  }

  #drop(connection) {
    this.#connections.delete(connection)
    connection.listener.onLost(new Error('the connection was closed'))
  }
}
