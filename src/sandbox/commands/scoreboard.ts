import { integer, simple, word } from '../arguments/basic.js'
import { criterion, holder, holders, objective, writableObjective } from '../arguments/scores.js'
import { component } from '../arguments/text.js'
import { command, form, oneOf, optional } from '../dispatch/grammar.js'
import { reply, report, reportOn, sourcePlayer, type Source } from '../dispatch/source.js'
import { Objective, type Score } from '../game/scoreboard.js'
import { own } from '../registry.js'
import { Refusal } from '../syntax/refusal.js'
import { bracketed, joined, type Text } from '../text/text.js'

const OBJECTIVES = 'commands.scoreboard.objectives'
const PLAYERS = 'commands.scoreboard.players'

function divisor(value: number): number {
  if (value === 0) throw new Refusal('arguments.operation.div0')
  return value
}

const OPERATIONS: Record<string, (a: number, b: number) => number> = {
  '=': (_, b) => b,
  '><': (_, b) => b,
  '+=': (a, b) => a + b,
  '-=': (a, b) => a - b,
  '*=': Math.imul,
  '/=': (a, b) => Math.floor(a / divisor(b)),
  '%=': (a, b) => a - b * Math.floor(a / divisor(b)),
  '<': Math.min,
  '>': Math.max,
}

const operation = simple('operation', 'minecraft:operation', (reader) => {
  const sign = reader.untilSpace()
  const combine = own(OPERATIONS, sign)
  if (!combine) throw reader.refuse('arguments.operation.invalid')
  return (target: Score, other: Score): void => {
    const before = target.value
    target.value = combine(before, other.value) | 0
    if (sign === '><') other.value = before
  }
})

function label({ name, title }: Objective): Text {
  return bracketed({ ...title, hoverEvent: { action: 'show_text', contents: { text: name } } })
}

function total(target: Objective, names: readonly string[]): number {
  return names.reduce((sum, name) => (sum + target.score(name).value) | 0, 0)
}

const objectiveForms = [
  form(
    ['objectives', 'add', word('objective'), criterion, optional(component('displayName'))],
    (source, name, kind, title) => {
      const { scoreboard } = source.game
      if (scoreboard.objectives.has(name)) throw new Refusal(`${OBJECTIVES}.add.duplicate`)
      const added = new Objective(name, kind, title?.() ?? { text: name })
      scoreboard.add(added)
      report(source, `${OBJECTIVES}.add.success`, label(added))
      return scoreboard.objectives.size
    },
  ),
  form(['objectives', 'remove', objective()], (source, target) => {
    source.game.scoreboard.remove(target)
    report(source, `${OBJECTIVES}.remove.success`, label(target))
    return source.game.scoreboard.objectives.size
  }),
  form(['objectives', 'list'], (source) => {
    const all = [...source.game.scoreboard.objectives.values()]
    if (all.length === 0) reply(source, `${OBJECTIVES}.list.empty`)
    else reply(source, `${OBJECTIVES}.list.success`, all.length, joined(all.map(label)))
    return all.length
  }),
]

const playerForms = [
  form(['players', 'get', holder(), objective()], (source, name, target) => {
    const score = target.scores.get(name)
    if (!score) throw new Refusal(`${PLAYERS}.get.null`, target.name, name)
    reply(source, `${PLAYERS}.get.success`, name, score.value, label(target))
    return score.value
  }),
  form(['players', 'set', holders(), writableObjective, integer('score')], (source, names, target, value) => {
    for (const name of names) target.score(name).value = value
    reportOn(source, names, `${PLAYERS}.set.success`, (who) => [label(target), who, value])
    return total(target, names)
  }),
  form(
    ['players', oneOf(['add', 'remove']), holders(), writableObjective, integer('score', 0)],
    (source, verb, names, target, amount) => {
      for (const score of names.map((name) => target.score(name))) {
        score.value = (score.value + (verb === 'add' ? amount : -amount)) | 0
      }
      const sum = total(target, names)
      const now = names.length === 1 ? [sum] : []
      reportOn(source, names, `${PLAYERS}.${verb}.success`, (who) => [amount, label(target), who, ...now])
      return sum
    },
  ),
  form(['players', 'reset', holders(), optional(objective())], (source, names, target) => {
    for (const name of names) {
      if (target) target.scores.delete(name)
      else source.game.scoreboard.reset(name)
    }
    if (target) reportOn(source, names, `${PLAYERS}.reset.specific`, (who) => [label(target), who])
    else reportOn(source, names, `${PLAYERS}.reset.all`)
    return names.length
  }),
  form(['players', 'enable', holders(), objective()], (source, names, target) => {
    if (target.criterion !== 'trigger') throw new Refusal(`${PLAYERS}.enable.invalid`)
    const locked = names.map((name) => target.score(name)).filter((score) => !score.enabled)
    if (locked.length === 0) throw new Refusal(`${PLAYERS}.enable.failed`)
    for (const score of locked) score.enabled = true
    reportOn(source, names, `${PLAYERS}.enable.success`, (who) => [label(target), who])
    return locked.length
  }),
  form(
    ['players', 'operation', holders(), writableObjective, operation, holders('source'), objective('sourceObjective')],
    (source, names, target, apply, otherNames, other) => {
      // An unset score on either side is created at 0.
      for (const name of names) for (const otherName of otherNames) apply(target.score(name), other.score(otherName))
      const sum = total(target, names)
      const now = names.length === 1 ? [sum] : []
      reportOn(source, names, `${PLAYERS}.operation.success`, (who) => [label(target), who, ...now])
      return sum
    },
  ),
]

export const scoreboard = command('scoreboard', [...objectiveForms, ...playerForms])

function pull(source: Source, target: Objective, verb: 'add' | 'set' | 'simple' = 'simple', value = 1): number {
  const score = target.scores.get(sourcePlayer(source).holder)
  if (target.criterion !== 'trigger') throw new Refusal('commands.trigger.failed.invalid')
  if (!score?.enabled) throw new Refusal('commands.trigger.failed.unprimed')
  score.enabled = false
  score.value = verb === 'set' ? value : (score.value + value) | 0
  report(source, `commands.trigger.${verb}.success`, label(target), ...(verb === 'simple' ? [] : [value]))
  return score.value
}

export const trigger = command(
  'trigger',
  [form([objective(), optional(oneOf(['add', 'set'])), integer('value')], pull)],
  0,
)
