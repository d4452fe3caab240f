// The parts that run on the sandbox, once for each transport. They give rows as those in parts.js do.
export const TRANSPORTS = ['bot', 'rcon']

const FAR_ROUND_TRIP_MS = 120
const MOST_LINES_IN_A_TICK = 2000

export const TRANSPORT_PARTS = {
  async reactions(transport) {
    const { measureReactions } = await import('./reactions.js')
    const rows = (where, { arrivalMs, freezeMs, screamMs }, arrivalBudget, freezeBudget) => [
      [`From a roll to Dread standing there, worst${where}`, arrivalMs, arrivalBudget, 'ms'],
      ['  From a look to Dread frozen', freezeMs, freezeBudget, 'ms'],
      ['  From a look to the scream', screamMs, undefined, 'ms'],
    ]
    return [
      ...rows('', await measureReactions(transport), 1000, 300),
      ...rows(`, ${FAR_ROUND_TRIP_MS} ms away`, await measureReactions(transport, FAR_ROUND_TRIP_MS), 2000, 500),
    ]
  },
  async idle(transport) {
    const { measureIdle } = await import('./load.js')
    const rows = []
    for (const players of [1, 10]) {
      const { commands, reads, lines } = await measureIdle(transport, players)
      rows.push(
        [`Commands while idle, ${players} online`, commands, 3, '/s'],
        ['  Player NBT reads, each', reads / players, 0.1, '/s'],
        ['  Datapack lines', lines, 120 + (transport === 'rcon' ? 10 * players : 0), '/s'],
      )
    }
    return rows
  },
  async encounter(transport) {
    const { CHASES, measureChase } = await import('./load.js')
    const rows = []
    for (const id of Object.keys(CHASES)) {
      const { commands, reads, mostLinesInATick } = await measureChase(transport, id)
      rows.push(
        [`Commands for a chase by the ${id}`, commands, 20, '/s'],
        ['  Player NBT reads', reads, 5, '/s'],
        ['  Datapack lines in the busiest tick', mostLinesInATick, MOST_LINES_IN_A_TICK, ''],
      )
    }
    return rows
  },
  async terrain(transport) {
    const { GROUNDS, measureSurveys } = await import('./terrain.js')
    const rows = []
    for (const ground of Object.keys(GROUNDS)) {
      const { mostLinesInATick, firstMs, lastMs } = await measureSurveys(transport, ground)
      rows.push(
        [`Lines in the busiest tick, four scares in ${ground}`, mostLinesInATick, MOST_LINES_IN_A_TICK, ''],
        ['  Until the first figure stands', firstMs, undefined, 'ms'],
        ['  Until the last does', lastMs, undefined, 'ms'],
      )
    }
    return rows
  },
  async counting(transport) {
    const { commonSeconds, otherSeconds } = await (await import('./counting.js')).measureCounting(transport)
    return [
      ['A common block counted, worst', commonSeconds, 3, 's'],
      ['Any other block counted, worst', otherSeconds, 20, 's'],
    ]
  },
  async delving(transport) {
    const { measureDelving, measureCrowdedEntry } = await import('./delving.js')
    const measured = await measureDelving(transport)
    return [
      ['Entering a level not yet built, worst of ten in turn', measured.entrySeconds, 5, 's'],
      ['  Worst of ten at once', await measureCrowdedEntry(transport), 5, 's'],
      ['Commands for a player in a fight', measured.fightCommands, 20, '/s'],
      ['Player NBT reads for a player in a fight', measured.fightReads, 5, '/s'],
      ['Commands for ten players exploring', measured.exploreCommands, 200, '/s'],
      ['Datapack lines in their busiest tick', measured.exploreLines, MOST_LINES_IN_A_TICK, ''],
      ['Their time at walls that were not yet opened', measured.wallSeconds, 0, 's'],
      ['New tiles that each of them covered', measured.explorerTiles, undefined, '/s'],
    ]
  },
  async fights(transport) {
    const { measureGuardian, measureLair } = await import('./fights.js')
    const rows = (what, { commands, reads }) => [
      [`Commands each: ${what}`, commands, 20, '/s'],
      ['  Player NBT reads', reads, 5, '/s'],
    ]
    const all = []
    for (const [company, players] of Object.entries({ alone: 1, 'three friends': 3 })) {
      const guardian = await measureGuardian(transport, players)
      for (const style of ['careful', 'careless']) {
        all.push(...rows(`guardian, ${company}, ${style}`, guardian[style]))
        all.push(...rows(`lair, ${company}, ${style}`, await measureLair(transport, players, style)))
      }
    }
    return all
  },
  async building(transport) {
    const { measureBuilding } = await import('./building.js')
    const { depthsSeconds, firstVaultSeconds, lastVaultSeconds } = await measureBuilding(transport)
    return [
      ['Entering the Depths while four great mazes are built', depthsSeconds, 5, 's'],
      ['Entering the first of those mazes', firstVaultSeconds, undefined, 's'],
      ['Entering the last of them', lastVaultSeconds, undefined, 's'],
    ]
  },
  async memory(transport) {
    const { dread, bare, done } = await (await import('./memory/index.js')).measureMemory(transport)
    const compared = (what, key) => [
      [`${what}, 25 players`, dread[key], undefined, 'MiB'],
      ['  A bare bot', bare[key], undefined, 'MiB'],
      ['  The one against the other', dread[key] / bare[key], transport === 'rcon' ? 1 : 1.4, 'times'],
    ]
    return [
      ...compared('Resident memory, median', 'resident'),
      ...compared('Resident memory, highest', 'highest'),
      ...compared('Live after a collection', 'live'),
      ['Growth of what is live', 100 * dread.growth, 3, '%'],
      ...Object.entries(done).map(([what, count]) => [`Meanwhile: ${what}`, count, undefined, '']),
    ]
  },
}
