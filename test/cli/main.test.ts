import { expect, test } from 'vitest'
import { runCli } from '../live/cli.ts'

test('success is exit 0, with the result on standard output', async () => {
  const { code, stdout, stderr } = await runCli(['odds', '--day', 10, '--mined', 50, '--json'])
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' })
  expect(JSON.parse(stdout).chancePerCheck).toBeCloseTo(0.08, 12)
})

test('a refused file is exit 1, named, with no stack trace', async () => {
  const { code, stdout, stderr } = await runCli(['state', 'show', 'no-such-file.dat'])
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' })
  expect(stderr).toContain('no-such-file.dat')
  expect(stderr).not.toMatch(/^\s+at /m)
})

test.for(['', 'haunt', 'odds --day soon', 'state show', 'sandbox --port 70000'])(
  'a wrong call is exit 2: %j',
  async (args) => {
    const { code, stdout, stderr } = await runCli(args.split(' ').filter(Boolean))
    expect({ code, stdout }).toEqual({ code: 2, stdout: '' })
    expect(stderr).toMatch(/help/)
  },
)
