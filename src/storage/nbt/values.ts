const TWO_TO_32 = 2 ** 32
const MAX_LONG = 2n ** 63n - 1n
const MIN_LONG = -(2n ** 63n)
const UUID = /^[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$/

/** prismarine-nbt gives a Long as two signed Ints, high first. */
export function joinLong([high, low]: readonly [number, number]): bigint {
  return (BigInt(high) << 32n) + BigInt(low >>> 0)
}

/** A number beyond a Long's range is held at its end. */
export function writeLong(bytes: Buffer, offset: number, value: number | bigint): void {
  if (typeof value === 'bigint') {
    bytes.writeBigInt64BE(value, offset)
  } else if (Math.abs(value) >= 2 ** 63) {
    bytes.writeBigInt64BE(value > 0 ? MAX_LONG : MIN_LONG, offset)
  } else {
    const whole = Math.floor(value)
    bytes.writeInt32BE(Math.floor(whole / TWO_TO_32), offset)
    bytes.writeInt32BE(whole | 0, offset + 4)
  }
}

/** Minecraft keeps a UUID as four Ints, most significant first. */
export function uuidOfInts(ints: readonly number[]): string {
  const hex = ints.map((int) => (int >>> 0).toString(16).padStart(8, '0')).join('')
  return [hex.slice(0, 8), hex.slice(8, 12), hex.slice(12, 16), hex.slice(16, 20), hex.slice(20)].join('-')
}

/** False unless it is a UUID in lower case with hyphens, the one spelling that reads back as it was. */
export function writeUuid(bytes: Buffer, offset: number, uuid: string): boolean {
  if (!UUID.test(uuid)) return false
  bytes.write(uuid.replaceAll('-', ''), offset, 'hex')
  return true
}
