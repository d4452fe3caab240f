import { isDeepStrictEqual } from 'node:util'
import { bool, keyword, simple, word } from '../arguments/basic.js'
import { holders } from '../arguments/scores.js'
import { component } from '../arguments/text.js'
import { command, form, oneOf, optional, refined } from '../dispatch/grammar.js'
import { report, reportOn, sourceEntity, type Source } from '../dispatch/source.js'
import { Team } from '../game/teams.js'
import { Refusal } from '../syntax/refusal.js'
import { COLORS, translate } from '../text/text.js'

const OPTION = 'commands.team.option'

const existing = refined(
  simple('team', 'minecraft:team', (reader) => reader.word()),
  (name, { game }) => {
    const found = game.teams.byName.get(name)
    if (!found) throw new Refusal('team.notFound', name)
    return found
  },
)

const color = keyword('value', 'minecraft:color', [...COLORS, 'reset'], 'argument.color.invalid')
const collisions = oneOf(['always', 'never', 'pushOtherTeams', 'pushOwnTeam'])
const visibilities = oneOf(['always', 'never', 'hideForOtherTeams', 'hideForOwnTeam'])

function change<Key extends keyof Team>(
  source: Source,
  target: Team,
  key: Key,
  value: Team[Key],
  unchanged?: string,
): void {
  if (unchanged && isDeepStrictEqual(target[key], value)) throw new Refusal(`${OPTION}.${unchanged}`)
  target[key] = value
  source.game.teams.changed(target)
}

const options = [
  form(['modify', existing, 'collisionRule', collisions], (source, target, rule) => {
    change(source, target, 'collisionRule', rule, 'collisionRule.unchanged')
    report(source, `${OPTION}.collisionRule.success`, target.label, translate(`team.collision.${rule}`))
    return 0
  }),
  form(['modify', existing, 'nametagVisibility', visibilities], (source, target, rule) => {
    change(source, target, 'nametagVisibility', rule, 'nametagVisibility.unchanged')
    report(source, `${OPTION}.nametagVisibility.success`, target.label, translate(`team.visibility.${rule}`))
    return 0
  }),
  form(['modify', existing, 'color', color], (source, target, name) => {
    change(source, target, 'color', name, 'color.unchanged')
    report(source, `${OPTION}.color.success`, target.label, name)
    return 0
  }),
  form(['modify', existing, 'displayName', component('displayName')], (source, target, text) => {
    change(source, target, 'title', text(), 'name.unchanged')
    report(source, `${OPTION}.name.success`, target.label)
    return 0
  }),
  form(['modify', existing, oneOf(['prefix', 'suffix']), component('text')], (source, target, side, text) => {
    change(source, target, side, text())
    report(source, `${OPTION}.${side}.success`, target[side])
    return 1
  }),
  form(
    ['modify', existing, oneOf(['friendlyFire', 'seeFriendlyInvisibles']), bool('allowed')],
    (source, target, key, on) => {
      const name = key === 'friendlyFire' ? 'friendlyfire' : key
      change(source, target, key, on, `${name}.${on ? 'alreadyEnabled' : 'alreadyDisabled'}`)
      report(source, `${OPTION}.${name}.${on ? 'enabled' : 'disabled'}`, target.label)
      return 0
    },
  ),
]

export const team = command('team', [
  ...options,
  form(['add', word('team'), optional(component('displayName'))], (source, name, title) => {
    const { teams } = source.game
    if (teams.byName.has(name)) throw new Refusal('commands.team.add.duplicate')
    const added = new Team(name, title?.() ?? { text: name })
    teams.add(added)
    report(source, 'commands.team.add.success', added.label)
    return teams.byName.size
  }),
  form(['remove', existing], (source, target) => {
    source.game.teams.remove(target)
    report(source, 'commands.team.remove.success', target.label)
    return source.game.teams.byName.size
  }),
  form(['join', existing, optional(holders('members'))], (source, target, names = [sourceEntity(source).holder]) => {
    for (const name of names) source.game.teams.join(target, name)
    reportOn(source, names, 'commands.team.join.success', (who) => [who, target.label])
    return names.length
  }),
  form(['leave', holders('members')], (source, names) => {
    for (const name of names) source.game.teams.leave(name)
    reportOn(source, names, 'commands.team.leave.success')
    return names.length
  }),
])
