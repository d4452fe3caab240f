// Listens inside the plugin, and changes nothing that it does. The ledger needs what no log line says: how many blocks
// each spawn cleared, and what each start found on disk.
import { Dread } from '../dist/haunting/play/dread.js'
import { WorldJournal } from '../dist/haunting/play/world-journal.js'

const TALLIED_EVENTS = { fakeOut: 'fakeOuts', dragged: 'drags', dungeonEnter: 'visits', vaultSolved: 'vaults' }
const TALLIED_DEEDS = {
  monsterKilled: 'monsters',
  took: 'loots',
  banked: 'bankings',
  guardianBeaten: 'guardians',
  wareBought: 'wares',
  blessed: 'blessings',
}

/** Follows every plugin that starts in this process from now on. `onDeed` hears each event of the Depths. */
export function witness(report, onDeed) {
  const { hauntBelow } = Dread.prototype
  Dread.prototype.hauntBelow = function (depths) {
    hauntBelow.call(this, depths)
    follow(this.ports, depths.ports.depths.simulation, report, onDeed)
  }
  const { turnBlue } = WorldJournal.prototype
  WorldJournal.prototype.turnBlue = function (holder, dimension, torches, limit) {
    for (const { cell } of torches) report({ type: 'torch', dimension, cell })
    return turnBlue.call(this, holder, dimension, torches, limit)
  }
}

const doorKey = ({ level, x, y }) => `${x},${y} on level ${level}`

/** By UUID. */
export function emptiedDoorsIn({ core }) {
  return Object.fromEntries(Object.values(core.players).map(({ id, emptiedDoors }) => [id, emptiedDoors.map(doorKey)]))
}

function follow({ bus, store: { memory }, nowMs }, simulation, report, onDeed) {
  const states = [...memory.spawnStates]
  const mined = new Map(states.map(([uuid, { blocksMined }]) => [uuid, blocksMined]))
  report({
    type: 'start',
    lastScareTicks: Object.fromEntries(states.map(([uuid, { lastSpawnTick }]) => [uuid, lastSpawnTick])),
    nextId: simulation.world.core.nextId,
    emptiedDoors: emptiedDoorsIn(simulation.world),
    leftovers: memory.journal.size,
  })

  // The plugin's own listeners came first, so the state is already the new one.
  bus.on('blockBreak', ({ player: { uuid }, count }) => {
    mined.set(uuid, memory.spawnStates.get(uuid).blocksMined)
    report({ type: 'counted', uuid, count, atMs: nowMs() })
  })
  bus.on('spawn', ({ player: { uuid } }) => {
    const { blocksMined, lastSpawnTick } = memory.spawnStates.get(uuid)
    report({ type: 'spawn', uuid, tick: lastSpawnTick, cleared: (mined.get(uuid) ?? 0) - blocksMined })
    mined.set(uuid, blocksMined)
  })
  for (const name of ['spawn', 'fakeOut']) bus.on(name, ({ behaviour }) => report({ type: 'scare', behaviour }))
  bus.on('vaultSolved', ({ player: { uuid }, door }) => door && report({ type: 'door', uuid, door: doorKey(door) }))
  for (const [name, what] of Object.entries(TALLIED_EVENTS)) bus.on(name, () => report({ type: 'tally', what }))

  const { onEvents } = simulation
  simulation.onEvents = (events) => {
    for (const { type, playerId: uuid, claim } of events) {
      if (type === 'claimed') report({ type: 'claimed', uuid, id: claim.id })
      else if (type === 'prizeWon') {
        report({ type: 'prize', uuid, door: doorKey(simulation.player(uuid).errand.door), atMs: nowMs() })
      } else if (TALLIED_DEEDS[type]) report({ type: 'tally', what: TALLIED_DEEDS[type] })
    }
    if (onDeed) for (const event of events) onDeed(event)
    onEvents(events)
  }
}
