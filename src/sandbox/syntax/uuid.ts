import { createHash } from 'node:crypto'

const GROUP_WIDTHS = [8, 4, 4, 4, 12]

/** Java's `UUID.fromString`: short groups are padded, and long ones keep their low digits. */
export function parseUuid(text: string): string | undefined {
  const groups = text.toLowerCase().split('-')
  if (text.length > 36 || groups.length !== 5) return undefined
  if (!groups.every((group) => /^\+?[0-9a-f]+$/.test(group) && BigInt(`0x${digits(group)}`) < 2n ** 63n)) {
    return undefined
  }
  return GROUP_WIDTHS.map((width, index) =>
    digits(groups[index] ?? '')
      .padStart(width, '0')
      .slice(-width),
  ).join('-')
}

function digits(group: string): string {
  return group.replace('+', '')
}

export function uuidToInts(uuid: string): number[] {
  const bytes = Buffer.from(uuid.replaceAll('-', ''), 'hex')
  return [0, 4, 8, 12].map((offset) => bytes.readInt32BE(offset))
}

export function uuidFromInts(ints: readonly number[]): string {
  return dashed(ints.map((int) => (int >>> 0).toString(16).padStart(8, '0')).join(''))
}

export function offlineUuid(name: string): string {
  const bytes = createHash('md5').update(`OfflinePlayer:${name}`).digest()
  bytes.writeUInt8((bytes.readUInt8(6) & 0x0f) | 0x30, 6)
  bytes.writeUInt8((bytes.readUInt8(8) & 0x3f) | 0x80, 8)
  return dashed(bytes.toString('hex'))
}

/** Floodgate's has an Xbox id as its second half. */
export function floodgateUuid(name: string): string {
  return `00000000-0000-0000-0009-${offlineUuid(name).slice(-12)}`
}

function dashed(hex: string): string {
  return hex.replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-')
}
