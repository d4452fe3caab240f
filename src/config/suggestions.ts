// What to tell someone who has written a name that does not exist: a near one if there is one, and otherwise the choices.
import { everyKey, childSchema, keysOf, type KeyPath, type JsonSchema } from './json-schema.js'
import { mistypedName, nearestName, normalised } from './near-names.js'
import { escaped, keyName, quoted } from './quoting.js'

export { nearestName } from './near-names.js'

/** A key that more groups have, such as `enabled`, says nothing of which was meant. */
const MAX_HOMES = 3
const MAX_LISTED = 40

/** One sentence. `lead` comes before the list of choices. */
export function guessOrChoices(written: string, names: readonly string[], lead = 'Use one of'): string {
  const meant = nearestName(written, names)
  return meant === undefined ? `${lead}: ${listed(names)}.` : `Did you mean ${quoted(meant)}?`
}

export function listed(names: readonly string[]): string {
  const first = escaped(names.slice(0, MAX_LISTED).join(', '))
  return names.length > MAX_LISTED ? `${first}, and ${names.length - MAX_LISTED} more` : first
}

/** Says what is wrong with a key that the group at `parent` does not have, and what to do about it. */
export function unknownKeyAdvice(root: JsonSchema, parent: KeyPath, key: string): string {
  const siblings = keysOf(parent.reduce(childSchema, root))
  const paths = likelyKeysElsewhere(root, parent)
  const names = paths.map(nameOf)
  const lastPart = key.slice(key.lastIndexOf('.') + 1)
  // A misplaced quote leaves the value in the key.
  const [firstPart = key] = key.split(/[:=]/)
  const sameAs = (written: string) => (name: string) => normalised(name) === normalised(written)

  const meant =
    siblings.find(sameAs(firstPart)) ??
    [...siblings, ...names].find(sameAs(lastPart)) ??
    nearestName(key, siblings) ??
    mistypedName(key, names) ??
    siblings.find((name) => isSpeltOut(key, name))
  if (meant === undefined) return `is not a known key. Remove it, or use one of: ${siblings.join(', ')}.`
  if (siblings.includes(meant)) return `is not a known key. Did you mean "${meant}"?`

  const homes = paths
    .filter((path) => nameOf(path) === meant)
    .map((path) => (path.length === 1 ? 'at the top level' : `inside ${keyName(path.slice(0, -1))}`))
    .join(' or ')
  if (meant === key) return `is in the wrong place. It belongs ${homes}.`
  return `is not a known key. Did you mean "${meant}", ${homes}?`
}

/**
 * The keys that someone might have put in this group by mistake: those a level too high or too low, and those of any
 * other group whose names, being of several words, can hardly mean anything else.
 */
function likelyKeysElsewhere(root: JsonSchema, parent: KeyPath): KeyPath[] {
  const paths = everyKey(root)
  const isAboveOrBelow = (home: KeyPath): boolean =>
    home.slice(0, parent.length).every((step, index) => typeof step === 'number' || step === parent[index])
  return paths
    .filter((path) => isAboveOrBelow(path.slice(0, -1)) || /[A-Z]/.test(nameOf(path)))
    .filter((path) => paths.filter((other) => nameOf(other) === nameOf(path)).length <= MAX_HOMES)
}

function nameOf(path: KeyPath): string {
  return String(path.at(-1))
}

/** As `hostname` is `host` at more length. */
function isSpeltOut(key: string, name: string): boolean {
  return name.length >= 4 && key.length <= 2 * name.length && normalised(key).startsWith(normalised(name))
}
