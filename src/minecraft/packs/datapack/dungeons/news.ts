import { dungeonFunction as id, FOOTSTEPS_SCORE, OBJECTIVES } from '../../../commands/names.js'
import { KEEP_CHOICE } from '../stopped.js'
import { QUEUE } from './news-queue.js'
import { SAY_NOT_RUNNING } from './sentences.js'
import { FOOTSTEP, STORAGE, THE_FOOTSTEP } from './terms.js'

const TOUCHED = 'dread.touched'

/** Tells the bot or adds to RCON's queue, whichever listened last. */
export function report(news: 'touched' | 'footstep' | 'died' | 'chose'): string[] {
  return [
    `execute if data ${STORAGE} listener.bot run function ${id(`tell/${news}`)} with ${STORAGE} listener`,
    `execute if data ${QUEUE} run function ${id(`queue/${news}`)}`,
  ]
}

/** The bot leaves its name and a secret mark in storage, and is told of each click in the tick that it is made. */
function tell(news: string, detail: object | string = '', ...more: (object | string)[]): string {
  return `tellraw $(bot) ${JSON.stringify([`$(mark)${news}|`, { selector: '@s' }, '|', detail, ...more])}`
}

const THE_TOUCHED = { selector: `@e[type=interaction,tag=${TOUCHED},distance=..1]` }
export const NEWS: Record<string, string[]> = {
  touched: [
    `tag @s add ${TOUCHED}`,
    ...report('touched'),
    `tag @s remove ${TOUCHED}`,
    'data remove entity @s attack',
    'data remove entity @s interaction',
  ],
  'tell/touched': [
    `$execute on attacker run ${tell('hit', THE_TOUCHED)}`,
    `$execute on target run ${tell('use', THE_TOUCHED)}`,
  ],
  footstep: [
    "# Each step in a vault is a turn. A marker's position is cheap to read, where a player's saves the whole player.",
    `summon marker ~ ~ ~ {Tags:["${FOOTSTEP}"]}`,
    `scoreboard players add ${FOOTSTEPS_SCORE.name} ${FOOTSTEPS_SCORE.objective} 1`,
    ...report('footstep'),
    `kill @e[type=marker,tag=${FOOTSTEP},distance=0..]`,
  ],
  chose: [
    '# In case Dread is stopped. If it hears of the choice, it takes it back out.',
    KEEP_CHOICE,
    ...report('chose'),
  ],
  'tell/footstep': [`$${tell('at', { nbt: 'Pos', entity: THE_FOOTSTEP }, '|', { score: FOOTSTEPS_SCORE })}`],
  'tell/died': [`$${tell('died')}`],
  'tell/chose': [
    `$${tell('chose', { score: { name: '@s', objective: OBJECTIVES.menu } })}`,
    `$execute unless entity $(bot) run ${SAY_NOT_RUNNING}`,
  ],
}
