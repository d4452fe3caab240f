// prismarine-nbt gives a Long as two signed Ints, high first. Minecraft writes a UUID as four.

export type LongHalves = [high: number, low: number]

const TWO_TO_32 = 2 ** 32
const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/
const HYPHEN = 0x2d
const DIGIT_0 = 0x30
const LETTER_A = 0x61

export function joinLong([high, low]: LongHalves): bigint {
  return (BigInt(high) << 32n) + BigInt(low >>> 0)
}

export function splitLong(value: number | bigint): LongHalves {
  if (typeof value === 'bigint') return [Number(value >> 32n), Number(BigInt.asIntN(32, value))]
  if (value >= 2 ** 63) return [2 ** 31 - 1, -1]
  if (value <= -(2 ** 63)) return [-(2 ** 31), 0]
  return [Math.floor(value / TWO_TO_32), value | 0]
}

export function uuidOfInts(ints: readonly number[]): string {
  const hex = ints.map((int) => (int >>> 0).toString(16).padStart(8, '0')).join('')
  return [hex.slice(0, 8), hex.slice(8, 12), hex.slice(12, 16), hex.slice(16, 20), hex.slice(20)].join('-')
}

/** Undefined unless it is a UUID in lower case with hyphens, the one spelling that reads back as it was. */
export function intsOfUuid(uuid: string): number[] | undefined {
  if (!UUID.test(uuid)) return undefined
  // Slices and parseInt would take as long as writing the player does.
  const ints: number[] = []
  for (let at = 0, digits = 0, int = 0; at < uuid.length; at++) {
    const code = uuid.charCodeAt(at)
    if (code === HYPHEN) continue
    int = (int << 4) | (code < LETTER_A ? code - DIGIT_0 : code - LETTER_A + 10)
    if (++digits % 8 === 0) ints.push(int)
  }
  return ints
}
