import { listen, type EventBus } from '../../plugin/bus.js'
import type { Dread } from '../../plugin/dread.js'
import type { EndReason, FakeOut, Player } from '../../plugin/events.js'
import type { Memory } from '../../plugin/memory.js'
import { print } from '../output.js'

const BLOCKS_BETWEEN_REMARKS = 5

const ENDINGS: Partial<Record<EndReason, (name: string) => string>> = {
  caught: (name) => `Dread catches ${name}, and is gone.`,
  'stared-down': (name) => `${name} has stared Dread down. It is gone.`,
  escaped: (name) => `${name} has got away.`,
  'timed-out': (name) => `Dread gives up on ${name}, for now.`,
}

/** Anyone can join the demo, under any name. */
const nameOf = ({ name }: Pick<Player, 'name'>): string => name.replace(/\p{Cc}/gu, '?')

/** Tells the plugin's side of the story, from its events. */
export class Narrator {
  private readonly startMs = performance.now()

  constructor(bus: EventBus, dread: Dread) {
    listen(bus, {
      playerJoin: ({ player }) => this.say(`${nameOf(player)} joins.`),
      blockBreak: ({ player, count }) => {
        const status = dread.status(player.uuid)
        if (!status || status.state.blocksMined % BLOCKS_BETWEEN_REMARKS >= count) return
        const chance = Math.round(status.chancePerCheck * 100)
        this.say(`${nameOf(player)} has mined ${status.state.blocksMined} blocks. The chance is ${chance}% a second.`)
      },
      fakeOut: (event) => this.say(`FAKE-OUT: ${fakeOutStory(event)}`),
      spawn: ({ player }) => this.say(`REAL ENCOUNTER: Dread is standing behind ${nameOf(player)}.`),
      turnRound: ({ player }) => this.say(`${nameOf(player)} sees it. A scream, and darkness. It cannot move now.`),
      encounterEnd: ({ player, reason }) =>
        this.say(ENDINGS[reason]?.(nameOf(player)) ?? `Dread leaves ${nameOf(player)} (${reason}).`),
    })
  }

  say(line: string): void {
    print(`${((performance.now() - this.startMs) / 1000).toFixed(1).padStart(6)} s  ${line}`)
  }
}

function fakeOutStory({ player, kind, id }: FakeOut): string {
  return kind === 'glimpse'
    ? `${nameOf(player)} glimpses something at the edge of their view. Then it is not there.`
    : `${nameOf(player)} hears something (${id.replaceAll('-', ' ')}). Nobody else does, and nothing is there.`
}

export function describeSaved({ spawnStates, profiles }: Memory, folder: string, when: 'start' | 'end'): string[] {
  if (spawnStates.size === 0) return [`Nothing is saved yet. The state is kept in ${folder}`]
  const rows = [...spawnStates].map(([uuid, { blocksMined, fakeoutCount }]) => {
    const name = nameOf(profiles.get(uuid) ?? { name: uuid })
    return `  ${name.padEnd(16)} blocks mined: ${blocksMined}, fake-outs: ${fakeoutCount} (since their last encounter)`
  })
  return [when === 'start' ? `Resuming the state saved in ${folder}` : `Saved the state in ${folder}`, ...rows]
}
