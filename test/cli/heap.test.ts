import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { expect, it } from 'vitest'

const MIB = 2 ** 20
/** Objects that outlive a collection are what makes V8 enlarge the space for new ones. */
const SCRIPT = `
  import v8 from 'node:v8'
  import { keepHeapSmall } from '${new URL('../../dist/cli/heap.js', import.meta.url).href}'
  keepHeapSmall()
  const kept = Array.from({ length: 2e6 }, (_, index) => ({ index }))
  console.log(v8.getHeapSpaceStatistics().find((space) => space.space_name === 'new_space').space_size, kept.length)
`

async function newSpaceMib(...options: string[]): Promise<number> {
  const args = [...options, '--input-type=module', '--eval', SCRIPT]
  const { stdout, stderr } = await promisify(execFile)(process.execPath, args)
  // V8 complains here of a flag that it no longer has.
  expect(stderr).toBe('')
  return parseInt(stdout) / MIB
}

it('keeps the space for new objects small', async () => {
  expect(await newSpaceMib()).toBeLessThanOrEqual(4)
})

it('leaves it to grow for an admin who has given it a size', async () => {
  expect(await newSpaceMib('--max-semi-space-size=16')).toBeGreaterThan(8)
})
