// The parts that need no game server. Each gives rows of [what, measured, budget, unit]. A budget is a ceiling unless the
// row ends in 'floor'.
import fs from 'node:fs'

export const PARTS = {
  async check() {
    const { medianMs } = await (await import('./check.js')).measureCheck()
    return [['One check of 10,000 players, median', medianMs, 2, 'ms']]
  },
  async save() {
    const { medianMs, cpuMs } = await (await import('./save.js')).measureSave()
    return [
      ['Saving 10,000 players, median', medianMs, 300, 'ms'],
      ['Its CPU time on all threads, median', cpuMs, undefined, 'ms'],
    ]
  },
  async stall() {
    const { afterUpgrade, afterRestart } = await (await import('./stall.js')).measureStalls()
    const rows = (what, { wallMs, cpuMs }) => [
      [`Longest hold of the event loop: ${what}`, wallMs, 50, 'ms'],
      ['  In CPU time on all threads', cpuMs, undefined, 'ms'],
    ]
    return [
      ...rows('saves, upgraded', afterUpgrade.saves),
      ...rows('backup, upgraded', afterUpgrade.backup),
      ...rows('saves, restarted', afterRestart.saves),
      ...rows('backup, restarted', afterRestart.backup),
    ]
  },
  async explored() {
    const { measureExplored } = await import('./explored.js')
    const few = await measureExplored(2000)
    const many = await measureExplored(20_000)
    const rows = (chunks, { openMs, liveMib, residentMib, holds }) => [
      [`Opening Depths of ${chunks} chunks`, openMs, undefined, 'ms'],
      ['  Live memory, after play and a backup', liveMib, undefined, 'MiB'],
      ['  Resident memory', residentMib, undefined, 'MiB'],
      ['  Longest hold of the event loop, exploring and saving', holds.exploring.wallMs, 50, 'ms'],
      ['  Longest hold in a backup', holds.backup.wallMs, 50, 'ms'],
    ]
    const growth = ['Live memory with 20,000 against 2,000', many.liveMib / few.liveMib, 1.03, 'times']
    return [...rows('2,000', few), ...rows('20,000', many), growth]
  },
  async throng() {
    const { spread, together } = await (await import('./depths.js')).measureThrong()
    const rows = (where, { tickP99Ms, ratio }) => [
      [`A Depths tick, 2,000 players ${where}, p99`, tickP99Ms, 25, 'ms'],
      ['  Its cost against that of 200 players', ratio, 12, 'times'],
    ]
    return [...rows('over 10 levels', spread), ...rows('from level 1', together)]
  },
  async depths() {
    const { tickP99Ms, ratio, catchUpDayMs, catchUpMonthMs } = await (await import('./depths.js')).measureDepths()
    return [
      ['A Depths tick, 200 players over 10 levels, p99', tickP99Ms, 5, 'ms'],
      ['Its cost against that of 20 players', ratio, 12, 'times'],
      ['Catch-up after a day', catchUpDayMs, undefined, 'ms'],
      ['Catch-up after 30 days', catchUpMonthMs, 50, 'ms'],
    ]
  },
  network: async () => (await import('./network.js')).measureNetwork(),
  async vaults() {
    // The budget is set on a map of the Dungeonmania course, which has no licence and so is not shipped.
    const map = process.env.DREAD_BENCH_MAP ?? '../shared/vaults/maps/course-21T3__starter/advanced.json'
    if (!fs.existsSync(map)) throw new Error(`${map} is missing. Set DREAD_BENCH_MAP to the course's advanced.json.`)
    const { measureVaults, measureVaultAids } = await import('./vaults.js')
    const { turnsPerSecond } = await measureVaults(map)
    const { undoMs, hintMs } = await measureVaultAids()
    return [
      ['Vault turns on advanced.json, history on', turnsPerSecond, 100_000, '/s', 'floor'],
      ['The longest that an undo holds up the event loop', undoMs, 50, 'ms'],
      ['The longest that a hint does', hintMs, 50, 'ms'],
    ]
  },
}
