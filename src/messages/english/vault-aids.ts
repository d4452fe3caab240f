/** Stars, hints, undo, the overview, and the vaults that are generated. */
export const VAULT_AIDS = {
  'vaults.daily.today': "Today's vault",
  'vaults.daily.title': 'The vault of {date}',
  'vaults.daily.about': 'A new one each day, the same for everyone. Fetch the key, cover every switch, and leave.',
  'vaults.daily.making': "Today's vault is being dug. One moment.",
  'vaults.maze.locked':
    'A new maze each time. You carry one key and can never put it down, so find the first door before you take any.',

  'vaults.bar.turnRewound': 'Turn {turn} ({turns} taken)',
  'vaults.rank.par': 'Par is {par} turns in standard mode, for ★★★. Up to {second} earns ★★, and any win ★.',
  'vaults.rank.table': 'Fewest turns: {entries}',
  'vaults.rank.earned': '{stars} Turns: {turns}. Par: {par}.',

  'vaults.practice.ask': 'This game is ranked. An undo or a hint makes it practice, which earns one star at most.',
  'vaults.undo.nothing': 'There is nothing to undo.',
  'vaults.hopeless': 'This vault can no longer be won.',
  'vaults.hint.thinking': 'Looking for a way. Stay where you are.',
  'vaults.hint.follow': 'Hint: walk the numbered tiles in order.',
  'vaults.hint.wait': { one: 'Hint: wait {number} turn.', other: 'Hint: wait {number} turns.' },
  'vaults.hint.rewind': { one: 'Hint: rewind {number} turn.', other: 'Hint: rewind {number} turns.' },
  'vaults.hint.use': 'Hint: use this now: {name}.',
  'vaults.hint.build': 'Hint: build this now: {name}.',
  'vaults.hint.dealWithNearest': 'Hint: deal with the nearest one of these: {name}.',
  'vaults.hint.dealWithOther': 'Hint: deal with one of these, but not the nearest: {name}.',
  'vaults.hint.goBack': {
    one: 'Hint: undo {number} step. The vault can be won from there.',
    other: 'Hint: undo {number} steps. The vault can be won from there.',
  },
  'vaults.hint.notFound': 'No way was found from here, though there may be one. Undo or restart, and ask again.',
  'vaults.hint.none': 'There is no win to hint at just now.',

  'vaults.overview.about': 'You look down on the vault. Walk about as you like: up here it takes no turns.',
  'vaults.overview.you': 'You',

  'vaults.button.undo': 'Undo',
  'vaults.button.takeBack': 'Take it back',
  'vaults.button.hint': 'Hint',
  'vaults.button.practise': 'Go on as practice',
  'vaults.button.overview': 'Overview',
  'vaults.button.backDown': 'Back down',
} as const
