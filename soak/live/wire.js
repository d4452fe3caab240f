import { once } from 'node:events'
import net from 'node:net'

/** The wire between the plugin and the sandbox, on loopback. */
export class Wire {
  #sockets = new Set()
  #isCut = false

  async open(targetPort) {
    this.server = net.createServer({ noDelay: true }, (near) => {
      if (this.#isCut) return void near.destroy()
      const far = net.connect({ host: '127.0.0.1', port: targetPort, noDelay: true })
      this.#join(near, far)
      this.#join(far, near)
    })
    await once(this.server.listen(0, '127.0.0.1'), 'listening')
    this.port = this.server.address().port
  }

  /** Whatever is on its way is lost. Returns whether there was a connection to cut. */
  cut() {
    const wasInUse = this.#sockets.size > 0
    this.#isCut = true
    for (const socket of this.#sockets) socket.destroy()
    return wasInUse
  }

  mend() {
    this.#isCut = false
  }

  close() {
    this.cut()
    this.server?.close()
  }

  #join(from, to) {
    this.#sockets.add(from)
    from.pipe(to)
    from.on('error', () => to.destroy())
    from.on('close', () => {
      this.#sockets.delete(from)
      to.end()
    })
  }
}
