import { expect, test } from 'vitest'
import { loadProgram } from '../../src/cli/program.js'
import { checkSettings } from '../../src/config/settings/index.js'
import { guessOrChoices, nearestName } from '../../src/config/suggestions.js'
import { gameWithAlex } from '../haunting/play/game.js'

const messageFor = (written) => checkSettings(written).problems[0].message

test('"auth": "online" is given the choices, and not its opposite', () => {
  expect(messageFor({ server: { auth: 'online' } })).toBe(
    'server.auth must be one of "offline", "microsoft", not "online".',
  )
})

test.each([
  ['depths', 'enabled'],
  ['depths', 'enable'],
  ['depths', 'format'],
  ['dread', 'enabled'],
  ['dread', 'port'],
  ['server', 'token'],
  ['storage', 'host'],
])('%s.%s is given the keys of its own group, and not sent to another', (group, key) => {
  expect(messageFor({ [group]: { [key]: true } })).toMatch(/is not a known key\. Remove it, or use one of: \w+, /)
})

test('a key that can mean only one thing is still sent home from another group', () => {
  expect(messageFor({ server: { baseChance: 1 } })).toContain('It belongs inside dread.')
})

test.each(['the_land', 'the_den2', 'aether'])('the world %s is not taken for a misspelt dimension', (name) => {
  expect(checkSettings({ dread: { excludedDimensions: [name] } }).ok).toBe(true)
})

test.each(['list', 'kick', 'op', 'ban', 'say', 'time', 'give', 'start', 'restart', 'spawnpoint', 'exit', 'tp'])(
  'the console lists its commands for "%s", and guesses none',
  async (word) => {
    const [answer] = await gameWithAlex().game.console.answer(word)
    expect(answer).toMatch(new RegExp(`^There is no command "${word}". Use one of: status, spawn, .*, help.$`))
  },
)

test('a stranger is not taken for the only player that there is', async () => {
  expect(await gameWithAlex().game.console.answer('spawn Steve')).toEqual([
    'Dread has never seen a player "Steve". Online now: Alex.',
  ])
})

test.each([
  [['status'], /Use one of: demo, setup, /],
  [['docter'], /Did you mean "doctor"\?/],
  [['config', 'show'], /Use one of: check\./],
  [['config', 'check', '--jsno'], /Did you mean "--json"\?/],
  [['config', 'check', '--date=1'], /Did you mean "--data"\?/],
  [['config', 'check', '--force'], /Use one of: --json, --config, --data, --help\./],
])('dread %j is told %s', { timeout: 60_000 }, async (words, advice) => {
  const program = await loadProgram(words[0])
  let written = ''
  const listen = (command) => {
    command.configureOutput({ writeErr: (text) => (written += text) })
    command.commands.forEach(listen)
  }
  listen(program)
  await expect(program.parseAsync(words, { from: 'user' })).rejects.toThrow('unknown')
  expect(written).toMatch(advice)
  expect(written).not.toContain('(Did you mean')
})

test.each([
  ['stauts', ['status'], 'status'],
  ['leader', ['leaderboard'], 'leaderboard'],
  ['qietSecnds', ['quietSeconds'], 'quietSeconds'],
  ['quit', ['quietSeconds'], undefined],
  ['stone', ['stone_axe', 'stone_hoe'], undefined],
  ['unexempted', ['exempted'], undefined],
  ['hunt', ['hurt', 'hunt'], 'hunt'],
  ['y', ['x'], undefined],
  ['', ['x'], undefined],
])('%j among %j is %j', (written, names, meant) => {
  expect(nearestName(written, names)).toBe(meant)
})

test('a long list of choices is cut short', () => {
  const names = Array.from({ length: 1000 }, (_, index) => `name${index}`)
  expect(guessOrChoices('other', names)).toMatch(/^Use one of: name0, .* name39, and 960 more\.$/)
})
