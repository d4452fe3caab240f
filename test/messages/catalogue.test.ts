// Keeps every sentence for a player in the catalogue, and nothing else there.
import path from 'node:path'
import { fileURLToPath } from 'node:url'
import ts from 'typescript'
import { expect, test } from 'vitest'
import { CONTENT } from '../../src/messages/english/content.js'
import { ENGLISH } from '../../src/messages/english/index.js'

const ROOT = fileURLToPath(new URL('../..', import.meta.url))
/** A `save/` folder speaks only to the admin, in errors about its files. */
const SPEAKS_TO_PLAYERS = /^src\/((depths|vaults|haunting)\/play|travel|menus|messages\/notices)\/(?!save\/)/
/** Two words in a row, or one that starts with a capital. Codes, keys and block names have neither. */
const PROSE = /[a-z]{2}[,.:]? [a-z]+|(^|\s)[A-Z][a-z]+\b/
/** Identifiers that look like English. Nobody is shown them, and saves or old buttons depend on most. */
const IDENTIFIERS = {
  'src/depths/play/building/pieces/catalogue.ts': /^'(bare|ladder|vault) \w+'$| door post`$/,
  'src/depths/play/buttons.ts': /^'(best|spare) gear'$/,
  'src/depths/play/lair/fight-show.ts': /^`lair fire \$/,
  'src/depths/play/lair/mouth.ts': /^'lair (mouth|jaws|sign)'$/,
  'src/depths/play/showing/vault-doors.ts': /^`vault door \$/,
  'src/depths/play/words/hud.ts': /^`vault door \$/,
  'src/vaults/play/save-slots.ts': /^'(Autosave|Slot \d|Behind a door)'$/,
}
/** The content's keys are made from the ids in its files, and languages/shipped.test.ts holds them to those. */
const KEYS = Object.keys(ENGLISH).filter((key) => !(key in CONTENT))

const { config } = ts.readConfigFile(path.join(ROOT, 'tsconfig.json'), ts.sys.readFile)
const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, ROOT)
const program = ts.createProgram(fileNames, options)
const checker = program.getTypeChecker()
const nameOf = (file) => path.relative(ROOT, file.fileName).replaceAll(path.sep, '/')
const sources = fileNames.map((name) => program.getSourceFile(name))

function stringsIn(file) {
  const found = []
  const visit = (node) => {
    if (ts.isStringLiteralLike(node) || ts.isTemplateExpression(node)) found.push(node)
    ts.forEachChild(node, visit)
  }
  visit(file)
  return found
}

/** The texts that a string can be. For a template, those are the ones that the compiler can work out. */
function valuesOf(node) {
  if (!ts.isTemplateExpression(node)) return [node.text]
  const type = checker.getTypeAtLocation(node)
  return (type.isUnion() ? type.types : [type]).filter((each) => each.isStringLiteral()).map(({ value }) => value)
}

function isLogOrError(node) {
  if (ts.isNewExpression(node)) return node.expression.getText().endsWith('Error')
  return ts.isCallExpression(node) && /\blog\.\w+$/.test(node.expression.getText())
}

function proseIn(file) {
  const textOf = (node) =>
    ts.isTemplateExpression(node) ? [node.head, ...node.templateSpans.map(({ literal }) => literal)] : [node]
  return stringsIn(file)
    .filter((node) => textOf(node).some(({ text }) => PROSE.test(text)) && !ts.findAncestor(node, isLogOrError))
    .map((node) => node.getText())
    .filter((text) => !IDENTIFIERS[nameOf(file)]?.test(text))
}

test('every message in the catalogue is used', { timeout: 60_000 }, () => {
  const users = sources.filter((file) => !nameOf(file).startsWith('src/messages/english/'))
  const used = new Set(users.flatMap(stringsIn).flatMap(valuesOf))
  expect(KEYS.filter((key) => !used.has(key))).toEqual([])
})

test('the code that speaks to players holds no English, but for logs and errors', () => {
  const speakers = sources.filter((file) => SPEAKS_TO_PLAYERS.test(nameOf(file)))
  expect(speakers.map(nameOf)).toContain('src/menus/menus.ts')
  expect(speakers.flatMap((file) => proseIn(file).map((text) => `${nameOf(file)}: ${text}`))).toEqual([])
})

test('that check finds sentences, labels and templates, and passes codes, logs and errors', () => {
  const code = [
    "say('you are dead'); button('Leave'); say(`${name} has left`)",
    "t('menu.help'); refuse('in-scare'); this.log.warn({}, 'It failed'); throw new RangeError('No such thing')",
  ].join('\n')
  const file = ts.createSourceFile('example.ts', code, ts.ScriptTarget.Latest, true)
  expect(proseIn(file)).toEqual(["'you are dead'", "'Leave'", '`${name} has left`'])
})
