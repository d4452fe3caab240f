const TWO_TO_32 = 2 ** 32
const MAX_LONG = 2n ** 63n - 1n
const MIN_LONG = -(2n ** 63n)
const UUID_LENGTH = 36
const HYPHENS_AT = [8, 13, 18, 23]
/** By character code. -1 for anything that is not a digit in lower case. */
const HEX_DIGITS = Array.from({ length: 128 }, (_, code) => '0123456789abcdef'.indexOf(String.fromCharCode(code)))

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

/** False unless it is a UUID in lower case with hyphens, the one spelling that reads back as it was. */
export function writeUuid(bytes: Buffer, offset: number, uuid: string): boolean {
  if (uuid.length !== UUID_LENGTH) return false
  // A pattern and `Buffer.write` would be a fifth of the time of a large save.
  for (let at = 0, end = offset, hyphens = 0; at < UUID_LENGTH; at += 2) {
    if (at === HYPHENS_AT[hyphens]) {
      if (uuid[at++] !== '-') return false
      hyphens++
    }
    const byte = ((HEX_DIGITS[uuid.charCodeAt(at)] ?? -1) << 4) | (HEX_DIGITS[uuid.charCodeAt(at + 1)] ?? -1)
    if (byte < 0) return false
    bytes[end++] = byte
  }
  return true
}
