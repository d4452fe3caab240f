// The soak's own accounts, kept from the witness's reports. A kill takes the plugin back to its last save, so each
// start strikes out the spawns, purchases and prizes that the save does not hold.

/** The default `storage.saveSchedule`. */
export const SAVE_SECONDS = 10
/** A save interval, and two seconds for the save itself. */
export const UNSAVED_MS = (SAVE_SECONDS + 2) * 1000
/** Far more than fit between two saves. Older ones are let go, so that the ledger's own memory is flat. */
const SPAWNS_KEPT = 3
const PURCHASES_KEPT = 500

export class Ledger {
  tally = {}
  /** Every torch that a Dread has come near, by its place. */
  torches = new Map()
  /** How often each behaviour and fake-out has played, by its id. */
  scares = {}
  /** Doors that were solved, and had never paid. */
  unpaid = []
  #killedAtMs = Infinity
  #accounts = new Map()
  #purchases = []

  count(what, times = 1) {
    this.tally[what] = (this.tally[what] ?? 0) + times
  }

  toString() {
    return Object.entries(this.tally)
      .map(([what, count]) => `${count} ${what}`)
      .join(', ')
  }

  accountOf(uuid) {
    if (!this.#accounts.has(uuid))
      this.#accounts.set(uuid, { cleared: 0, mayLose: 0, bought: 0, spawns: [], recent: [], prizes: [] })
    return this.#accounts.get(uuid)
  }

  note(report) {
    const account = report.uuid && this.accountOf(report.uuid)
    switch (report.type) {
      case 'tally':
        return this.count(report.what)
      case 'scare':
        this.scares[report.behaviour] = (this.scares[report.behaviour] ?? 0) + 1
        return
      case 'torch':
        return this.torches.set(`${report.dimension} ${Object.values(report.cell).join(' ')}`, report)
      case 'counted':
        account.recent = [...account.recent.filter(({ atMs }) => report.atMs - atMs <= UNSAVED_MS), report]
        return
      case 'spawn':
        account.cleared += report.cleared
        account.spawns = [...account.spawns, report].slice(-SPAWNS_KEPT)
        return this.count('spawns')
      case 'claimed':
        account.bought++
        if (this.#purchases.push(report) > PURCHASES_KEPT) this.#purchases.shift()
        return
      case 'prize':
        return account.prizes.push({ door: report.door, atMs: report.atMs })
      case 'door':
        if (!account.prizes.some(({ door }) => door === report.door)) this.unpaid.push(report)
        return this.count('doors')
      case 'killed':
        this.#killedAtMs = report.atMs
        return this.#allowLoss(report.atMs)
      case 'start':
        return this.#goBack(report)
      default:
        throw new Error(`The ledger has no place for ${JSON.stringify(report)}`)
    }
  }

  #allowLoss(killedAtMs) {
    for (const account of this.#accounts.values()) {
      for (const { atMs, count } of account.recent.splice(0))
        if (killedAtMs - atMs <= UNSAVED_MS) account.mayLose += count
    }
    this.count('kills')
  }

  #goBack({ lastScareTicks, nextId, emptiedDoors, leftovers }) {
    for (const [uuid, account] of this.#accounts) {
      for (const { tick, cleared } of account.spawns.splice(0)) {
        if (tick > (lastScareTicks[uuid] ?? 0)) account.cleared -= cleared
      }
      const isUndone = ({ door, atMs }) => this.#killedAtMs - atMs <= UNSAVED_MS && !emptiedDoors[uuid]?.includes(door)
      account.prizes = account.prizes.filter((prize) => !isUndone(prize))
    }
    for (const { uuid, id } of this.#purchases.splice(0)) if (id >= nextId) this.accountOf(uuid).bought--
    this.count('leftovers', leftovers)
  }
}
