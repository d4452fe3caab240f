import { dungeonFunction as id, OBJECTIVES } from '../../commands/names.js'
import { HOME, STORAGE } from './terms.js'

const TOUCHED = 'dread.touched'

/** The bot leaves its name and a secret mark in storage, and is told of each click in the tick that it is made. */
function tell(news: string, detail: object | string = ''): string {
  return `tellraw $(bot) ${JSON.stringify([`$(mark)${news}|`, { selector: '@s' }, '|', detail])}`
}

const THE_TOUCHED = { selector: `@e[type=interaction,tag=${TOUCHED},distance=..1]` }
export const NEWS: Record<string, string[]> = {
  touched: [
    `tag @s add ${TOUCHED}`,
    `function ${id('tell/touched')} with ${STORAGE} listener`,
    `tag @s remove ${TOUCHED}`,
    'data remove entity @s attack',
    'data remove entity @s interaction',
  ],
  'tell/touched': [
    `$execute on attacker run ${tell('hit', THE_TOUCHED)}`,
    `$execute on target run ${tell('use', THE_TOUCHED)}`,
  ],
  'tell/died': [`$${tell('died')}`],
  'tell/chose': [
    `$${tell('chose', { score: { name: '@s', objective: OBJECTIVES.menu } })}`,
    `$execute unless entity $(bot) run tellraw @s "Dread is not running. /trigger ${HOME} takes you home."`,
  ],
}
