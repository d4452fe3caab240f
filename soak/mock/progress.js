// What each player has won, kept apart from the plugin's own records, and held against the disk after each kill.
import { peaceTicksLeft } from '../../dist/haunting/rules/director/story.js'
import { ticksOfHours } from '../../dist/core/time.js'
import { UNSAVED_MS } from '../ledger.js'
import { LAIR_PEACE_HOURS } from './setting.js'

/** What each of the Depths' events does to a player's standing. */
const CHANGES = {
  banked: ({ banked }, { worth }) => ({ banked: banked + worth }),
  claimed: pay,
  revived: pay,
  wareBought: pay,
  blessed: ({ banked, ranks }, { rank }, { price, pricePerRank }) => ({
    banked: banked - price - pricePerRank * (rank - 1),
    ranks: ranks + 1,
  }),
  guardianBeaten: ({ guardians }) => ({ guardians: guardians + 1 }),
  newDepth: (_, { level }) => ({ deepest: level }),
}
const NEWCOMER = { banked: 0, ranks: 0, guardians: 0, deepest: 1 }

function pay({ banked }, { price }) {
  return { banked: banked - price }
}

function standingOf(player) {
  if (!player) return NEWCOMER
  const { blessings, passed, record } = player.beforeRescue ?? player
  const ranks = (blessings?.might ?? 0) + (blessings?.ward ?? 0)
  return { banked: player.banked, ranks, guardians: passed.length, deepest: record.deepestLevel }
}

export class Progress {
  /** By UUID. `standings` has those since the last that must be saved, and `bests` their fewest turns in each vault. */
  #accounts = new Map()
  #faults = { standings: [], peace: [], stars: [] }
  #audits = 0

  constructor(game, ledger) {
    Object.assign(this, { game, ledger })
    game.bus.on('vaultSolved', (win) => this.#noteWin(win))
    for (const scare of ['spawn', 'fakeOut']) {
      game.bus.on(scare, ({ player: { uuid, name }, behaviour }) => {
        if (this.#accounts.get(uuid).hasPeace) this.#faults.peace.push(`${name} met ${behaviour} in their peace`)
      })
    }
  }

  open(players) {
    for (const { uuid, name } of players.map(({ body }) => body)) {
      const standing = standingOf(this.game.depthsStore.world.core.players[uuid])
      this.#accounts.set(uuid, { name, standings: [{ standing, atMs: 0 }], bests: {}, hasPeace: false })
    }
  }

  noteDeed(event) {
    const { type, playerId, by, to } = event
    if (by === 'shortcut' && to.level > 1) this.ledger.count('shortcuts')
    if (!CHANGES[type]) return
    const { clock, dread } = this.game
    const account = this.#accounts.get(playerId)
    const { standing } = account.standings.at(-1)
    const changed = { ...standing, ...CHANGES[type](standing, event, dread.settings.depths.blessings) }
    account.standings = [...savable(account.standings, clock.nowMs), { standing: changed, atMs: clock.nowMs }]
  }

  notePeace(uuid) {
    this.#accounts.get(uuid).hasPeace = true
  }

  /** Call it when the plugin has been killed, or has stopped. */
  audit({ isStopped = false } = {}) {
    const { store, depthsStore, clock } = this.game
    const when = isStopped ? 'At the end' : `After kill ${++this.#audits}`
    for (const [uuid, account] of this.#accounts) {
      const fault = (check, text) => this.#faults[check].push(`${when}, ${account.name} ${text}`)
      const player = depthsStore.saved.core.players[uuid]
      const standing = standingOf(player)
      const allowed = isStopped ? account.standings.slice(-1) : savable(account.standings, clock.nowMs)
      const [saved, ...due] = [{ standing }, ...allowed].map((each) => JSON.stringify(each.standing))
      if (!due.includes(saved)) fault('standings', `has ${saved}, and should have ${due.join(' or ')}`)
      if (isStopped && player?.beforeRescue) fault('standings', 'is still on a rescue')
      account.standings = [{ standing, atMs: 0 }]

      const story = store.saved.stories?.get(uuid)
      const share = story ? peaceTicksLeft(story) / ticksOfHours(LAIR_PEACE_HOURS) : 0
      if (account.hasPeace && (share < 0.5 || share > 1)) fault('peace', `has ${share.toFixed(2)} of a peace`)

      const bests = store.saved.profiles.get(uuid)?.vaultBests ?? []
      const kept = bests.map(({ vault, turns, stars }) => `${vault} ${turns} ${stars}`).sort()
      // They follow each map's own solution, whose turns are its par.
      const won = Object.entries(account.bests).map(([vault, turns]) => `${vault} ${turns} 3`)
      if (kept.join() !== won.sort().join()) fault('stars', `has [${kept}], and should have [${won}]`)
    }
  }

  checks() {
    const accounts = [...this.#accounts.values()]
    const audited = `after ${this.#audits} kills`
    const bests = accounts.flatMap((account) => Object.keys(account.bests))
    const { standings, peace, stars } = this.#faults
    return [
      {
        what: 'Banks, blessings and shortcuts add up',
        seen: `${accounts.length} players, ${audited}`,
        faults: standings,
      },
      {
        what: "The lair's peace is kept",
        seen: `${accounts.filter(({ hasPeace }) => hasPeace).length} players, ${audited}`,
        faults: peace,
      },
      { what: 'Stars are those of ranked wins', seen: `${bests.length} bests, ${audited}`, faults: stars },
    ]
  }

  #noteWin({ player, vault, turns, ranked }) {
    this.ledger.count(ranked ? 'ranked' : 'practice')
    if (vault.startsWith('daily/')) this.ledger.count('dailies')
    const { bests } = this.#accounts.get(player.uuid)
    if (ranked) bests[vault] = Math.min(turns, bests[vault] ?? Infinity)
  }
}

/** Those that a kill at that time may leave on disk: the ones of its last seconds, and the one before them. */
function savable(standings, nowMs) {
  return standings.slice(standings.findLastIndex(({ atMs }) => nowMs - atMs > UNSAVED_MS))
}
