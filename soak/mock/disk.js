import { MemoryDepthsStore, MemoryStore } from '../../dist/testing/index.js'

/**
 * Copying a thousand players at each save would take most of the run. Only a restart reads a save, and the last
 * scheduled one replaces all before it, so those are left out.
 */
export class Disk {
  #matters = false

  constructor() {
    const matters = () => this.#matters
    for (const { prototype } of [MemoryStore, MemoryDepthsStore]) {
      const { save } = prototype
      prototype.save = function () {
        return matters() ? save.call(this) : Promise.resolve()
      }
    }
  }

  /** Makes the last scheduled save of a plugin's life, and every save that it asks for until `ending` has ended it. */
  async whileItMatters(game, ending) {
    this.#matters = true
    await Promise.all([game.store.save(), game.depthsStore.save()])
    await ending()
    this.#matters = false
  }
}
