import { fileURLToPath } from 'node:url'
import ts from 'typescript'
import { expect, test } from 'vitest'
import * as dread from '../../src/index.js'

const ENTRY = fileURLToPath(new URL('../../dist/index.d.ts', import.meta.url))
const PORTS =
  'GameServer Messenger Store Log Dungeon DungeonPorts DreadPorts EventPayloads Behaviour Veto ConsoleCommand'

test('every named type that a port mentions, however deep, is exported', { timeout: 120_000 }, () => {
  const program = ts.createProgram([ENTRY], { module: ts.ModuleKind.NodeNext, types: [], noLib: true })
  const checker = program.getTypeChecker()
  const resolved = (symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol)
  const entries = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(ENTRY)))
  const exported = new Set(entries.map(resolved))

  const needed = new Set(entries.filter(({ name }) => PORTS.split(' ').includes(name)).map(resolved))
  expect(needed.size).toBe(PORTS.split(' ').length)
  const visit = (node) => {
    const name = ts.isTypeReferenceNode(node)
      ? node.typeName
      : ts.isExpressionWithTypeArguments(node) && node.expression
    const symbol = name && checker.getSymbolAtLocation(name)
    const [declaration] = (symbol && resolved(symbol).declarations) || []
    const isOurs = declaration && !declaration.getSourceFile().fileName.includes('node_modules')
    if (isOurs && !ts.isTypeParameterDeclaration(declaration)) needed.add(resolved(symbol))
    ts.forEachChild(node, visit)
  }
  for (const symbol of needed) symbol.declarations.forEach(visit)

  // A type that its own module keeps to itself is only a shorthand there.
  const isShared = ({ declarations }) => ts.getCombinedModifierFlags(declarations[0]) & ts.ModifierFlags.Export
  const missing = [...needed].filter((symbol) => isShared(symbol) && !exported.has(symbol))
  expect(missing.map(({ name, declarations }) => `${name} in ${declarations[0].getSourceFile().fileName}`)).toEqual([])
})

test("a dungeon front end can import the stage's limits as values", () => {
  expect(dread).toMatchObject({ MAX_NAME_LENGTH: 100, ACTIONS_A_DUNGEON: 30, BLOCK_HITBOX: { width: 1.1 } })
})
