// A module hook. The benchmarks borrow the live tests' fixtures, which are TypeScript, and Node 20 cannot read that.
import fs from 'node:fs/promises'
import ts from 'typescript'

export async function load(url, context, next) {
  if (!url.endsWith('.ts')) return next(url, context)
  const compilerOptions = { module: ts.ModuleKind.ESNext, target: ts.ScriptTarget.ES2023 }
  const { outputText } = ts.transpileModule(await fs.readFile(new URL(url), 'utf8'), { compilerOptions })
  return { format: 'module', source: outputText, shortCircuit: true }
}
