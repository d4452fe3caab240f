import type { Frame, Mark } from '../wire.js'
import { counted } from './numbers.js'

/** The server sends a chunk of 32 tiles and the eight round it, which is far more than is in view. */
const MAPPED_TILES = 96
const CLOSED = 'The dungeons are not open. "dread install --dungeons" adds them. This is the maze that waits.'
const UNKNOWN = 'Dread cannot see the server, so who is down here is unknown.'

export function describe({ label, detail, x, y }: Mark): string {
  return `${label} at ${Math.floor(x)}, ${Math.floor(y)}${detail ? `: ${detail}` : ''}`
}

/** What the caption says while no mark is picked. */
export function summary({ depths, connection, hunts }: Frame, level: number, marks: readonly Mark[]): string {
  if (connection.state !== 'working') return UNKNOWN
  if (!depths.isOpen) return CLOSED
  const hunted = hunts.map((hunt) => `Dread is hunting ${hunt.name} on level ${hunt.level}.`)
  return [...hunted, census(level, marks)].join(' ')
}

function census(level: number, marks: readonly Mark[]): string {
  if (!marks.some(({ kind }) => kind === 'player'))
    return `Nobody is on level ${level}. Monsters wake when someone comes.`
  const count = (noun: string, ...kinds: string[]): string =>
    counted(marks.filter(({ kind }) => kinds.includes(kind)).length, noun)
  const things = [count('monster', 'monster', 'keeper'), count('lock', 'lock'), count('chest', 'chest', 'opened')]
  return `${count('player', 'player')} on level ${level}. In ${MAPPED_TILES} by ${MAPPED_TILES} tiles: ${things.join(', ')}.`
}
