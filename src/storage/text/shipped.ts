import { fileURLToPath } from 'node:url'
import { InputError } from '../../core/errors.js'

/** The path of a file that comes with the package, given from the package's root. */
export function shippedFile(name: string): string {
  return fileURLToPath(new URL(`../../../${name}`, import.meta.url))
}

export function missingFromPackage(file: string): never {
  throw new InputError(`${file} comes with the plugin, but is missing or empty. Install the plugin again.`)
}
