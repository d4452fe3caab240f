// Every form of command that the bot can send. Nothing outside this folder spells one.
export * from './chat.js'
export * from './effects.js'
export * from './figures.js'
export * from './questions.js'
export * from './setup.js'
export * from './torches.js'
