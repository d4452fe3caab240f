/** A `{language}` is the name that a language has for itself. */
export const LANGUAGES = {
  'menu.language': 'Language',
  'menu.language.about': 'Read Dread in another one',
  'language.heading': 'Choose your language',
  'language.inUse': 'In use',
  'language.server': "The server's",
  'language.server.about': '{language}',
  'language.server.inUse': '{language}, in use',
  'language.chosen': 'Dread now speaks to you in this language: {language}.',
} as const
