import { expect, vi } from 'vitest'
import { stateCommand } from '../../src/cli/state.js'
import { InputError } from '../../src/core/errors.js'

export async function state(...args: string[]): Promise<string> {
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true)
  try {
    await stateCommand().parseAsync(args, { from: 'user' })
    return write.mock.calls.map(([text]) => String(text)).join('')
  } finally {
    write.mockRestore()
  }
}

export async function refusal(...args: string[]): Promise<string> {
  const error: unknown = await state(...args).catch((thrown: unknown) => thrown)
  expect(error).toBeInstanceOf(InputError)
  return String(error)
}
