import { joinedNames, nbtText } from './shapes.js'

const MODES = ['survival', 'creative', 'adventure', 'spectator']
const QUESTION = /^(?:(?:minecraft:)?execute (.*) run )?(?:minecraft:)?tellraw \S+ (\["\w+".*)$/

/** The components that a `tellraw` to the bot comes to, one for each entity that it runs as. */
export function answersTo(command, { version, bot, players, figures }) {
  const [, clauses = '', json] = QUESTION.exec(command) ?? []
  if (!json) return []
  const select = (selector, self) => {
    if (selector === '@s') return [self]
    if (selector === '@e[type=player]') return [bot, ...players].filter(({ isDead }) => !isDead)
    const mode = MODES.indexOf(/^@a\[gamemode=(\w+)\]$/.exec(selector)?.[1])
    if (mode >= 0) return [{ ...bot, gamemode: 3 }, ...players].filter(({ gamemode }) => gamemode === mode)
    const tag = /^@a\[tag=([\w.]+)\]$/.exec(selector)?.[1]
    if (tag) return players.filter(({ tags = [] }) => tags.includes(tag))
    if (selector.startsWith('@a')) return players
    return selector.startsWith('@e') ? figures : players.filter(({ uuid }) => uuid === selector)
  }
  const resolve = (part, self) => {
    if (typeof part === 'string') return part
    if (part.selector) return joinedNames(version, select(part.selector, self))
    if (part.score) return String((part.score.name === '@s' && self.scores?.[part.score.objective]) || '')
    const value = select(part.entity, self)[0]?.data?.[part.nbt]
    return value === undefined ? '' : nbtText(version, value)
  }
  const [mark, ...parts] = JSON.parse(json)
  return select(/^as (\S+)/.exec(clauses)?.[1] ?? '@s', bot).map((self) =>
    parts.length === 0 ? mark : { text: mark, extra: parts.map((part) => resolve(part, self)) },
  )
}
