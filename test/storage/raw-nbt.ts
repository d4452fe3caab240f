// NBT built byte by byte, so that tests can hold what prismarine-nbt could not write, and share no mistake with it.

export const ALEX = 'f81d4fae-7dec-11d0-a765-00a0c91e6bf6'
export const STEVE = '00000000-0000-0000-0009-01f7335e8a41'

export const TYPE = {
  end: 0,
  byte: 1,
  short: 2,
  int: 3,
  long: 4,
  float: 5,
  double: 6,
  byteArray: 7,
  string: 8,
  list: 9,
  compound: 10,
  intArray: 11,
  longArray: 12,
} as const

export function hex(digits: string): Buffer {
  return Buffer.from(digits.replaceAll(/[ -]/g, ''), 'hex')
}

export function int32(value: number): Buffer {
  return hex((value >>> 0).toString(16).padStart(8, '0'))
}

export function field(type: number, name: string | Buffer, ...value: Buffer[]): Buffer {
  const nameBytes = typeof name === 'string' ? Buffer.from(name) : name
  return Buffer.concat([Buffer.from([type, 0, nameBytes.length]), nameBytes, ...value])
}

export function int(name: string, value: number): Buffer {
  return field(TYPE.int, name, int32(value))
}

export function long(name: string, value: bigint): Buffer {
  return field(TYPE.long, name, hex(BigInt.asUintN(64, value).toString(16).padStart(16, '0')))
}

export function compound(name: string, ...fields: Buffer[]): Buffer {
  return field(TYPE.compound, name, ...fields, hex('00'))
}

export function list(name: string, type: number, items: Buffer[], length = items.length): Buffer {
  return field(TYPE.list, name, Buffer.from([type]), int32(length), Buffer.concat(items))
}

export function uuidField(uuid: string): Buffer {
  return field(TYPE.intArray, 'uuid', int32(4), hex(uuid))
}

/** An item of the players list. */
export function entry(uuid: string, data: Buffer[], extra: Buffer[] = []): Buffer {
  return Buffer.concat([uuidField(uuid), compound('data', ...data), ...extra, hex('00')])
}

export function numbers(mined: number, lastSpawn: bigint, cooldownEnd: bigint, fakeOuts: number): Buffer[] {
  return [
    int('blocksMined', mined),
    long('lastSpawnTick', lastSpawn),
    long('cooldownEndTick', cooldownEnd),
    int('fakeoutCount', fakeOuts),
  ]
}

/** A state file as the mod writes it, before gzip. */
export function modFile(entries: Buffer[], extra: { root?: Buffer[]; data?: Buffer[] } = {}): Buffer {
  const data = compound('data', list('players', TYPE.compound, entries), ...(extra.data ?? []))
  return compound('', int('DataVersion', 3955), data, ...(extra.root ?? []))
}

/** A field of compounds inside one another, `depth` of them in all. */
export function nested(depth: number): Buffer {
  return Buffer.concat([Buffer.alloc(4 * depth, field(TYPE.compound, 'a')), Buffer.alloc(depth)])
}
