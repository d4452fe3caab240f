/** Saves that a player names by whispering to the bot. A `command` is typed as it stands, in every language. */
export const NAMED_SAVES = {
  'vaults.named.howToSave': 'To save under a name of your own, type this and then the name: {command}',
  'vaults.named.howToRemove': 'To remove a named save, type this and then its name: {command}',
  'vaults.named.saved': 'Saved as "{name}".',
  'vaults.named.replaced': 'Saved as "{name}", in place of the older save of that name.',
  'vaults.named.removed': 'Removed the save "{name}".',
  'vaults.named.tooLong': 'That name is too long. The most characters that it can have is {limit}.',
  'vaults.named.full': 'You are at the limit of named saves, which is {limit}. Use one of their names, or remove one.',
  'vaults.named.gone': 'You no longer have that save.',
  'vaults.named.load': 'Load "{name}"',
} as const
