/** A deep copy of plain data, which shares with the last copy whatever has not changed, so that saving often is cheap. */
export function copyForDisk<Value>(value: Value, lastCopy: unknown): Value {
  if (typeof value !== 'object' || value === null) return value
  const [source, isList] = [value as Record<string, unknown>, Array.isArray(value)]
  const isAlike = typeof lastCopy === 'object' && lastCopy !== null && Array.isArray(lastCopy) === isList
  if (!isAlike) return structuredClone(value)
  if (isSame(value, lastCopy)) return lastCopy as Value
  const last = lastCopy as Record<string, unknown>
  const entries = Object.keys(source).map((key) => [key, copyForDisk(source[key], last[key])] as const)
  return (isList ? entries.map(([, each]) => each) : Object.fromEntries(entries)) as Value
}

/** Several times as fast as `isDeepStrictEqual`, which has more kinds of value to think of. */
function isSame(one: unknown, other: unknown): boolean {
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return Object.is(one, other)
  if (Array.isArray(one) || Array.isArray(other)) {
    if (!Array.isArray(one) || !Array.isArray(other) || one.length !== other.length) return false
    return one.every((each, index) => isSame(each, other[index]))
  }
  let keys = 0
  for (const key in one) {
    if (!isSame((one as Record<string, unknown>)[key], (other as Record<string, unknown>)[key])) return false
    if (!(key in other)) return false
    keys++
  }
  return keys === Object.keys(other).length
}
