// Nothing type-checks these programs, and most run too long for CI, so a name that they need could vanish unnoticed.
import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'

const ROOT = path.resolve(import.meta.dirname, '../..')
const NAMED_IMPORT = /import \{([^}]+)\} from '[./]+\/dist\/([^']+)\.js'/g

test.for(['bench', 'scripts', 'soak'])('src exports all that %s imports', { timeout: 60_000 }, async (folder) => {
  const imports = fs
    .readdirSync(path.join(ROOT, folder), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.js'))
    .flatMap((file) => {
      const text = fs.readFileSync(path.join(ROOT, folder, file), 'utf8')
      return [...text.matchAll(NAMED_IMPORT)].map(([, names, module]) => ({ file, names, module }))
    })
  const missing = []
  for (const { file, names, module } of imports) {
    const exported = await import(path.join(ROOT, 'src', `${module}.ts`))
    for (const name of names.replace(/ as \w+/g, '').match(/\w+/g))
      if (!(name in exported)) missing.push(`${file} imports ${name} from ${module}`)
  }
  expect(imports).not.toEqual([])
  expect(missing).toEqual([])
})
