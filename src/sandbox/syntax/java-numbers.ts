/** `Double.toString`: always a decimal point, and an exponent from 10^7 up and below 10^-3. */
export function javaDouble(value: number): string {
  if (!Number.isFinite(value)) return String(value)
  if (value === 0) return Object.is(value, -0) ? '-0.0' : '0.0'
  const size = Math.abs(value)
  if (size >= 1e-3 && size < 1e7) return withPoint(String(value))
  const [digits = '', exponent = ''] = value.toExponential().split('e')
  return `${withPoint(digits)}E${Number(exponent)}`
}

/** `Float.toString`: the fewest digits that read back as the same float. */
export function javaFloat(value: number): string {
  const float = Math.fround(value)
  for (let digits = 1; digits <= 9 && float !== 0; digits++) {
    const short = Number(float.toPrecision(digits))
    if (Math.fround(short) === float) return javaDouble(short)
  }
  return javaDouble(float)
}

function withPoint(digits: string): string {
  return digits.includes('.') ? digits : `${digits}.0`
}
