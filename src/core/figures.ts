// Numbers for people. Scripts get the exact values from --json.

/** Without an exponent, and the same in every locale. */
export function rounded(value: number, digits: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: digits })
}

export function percent(chance: number): string {
  return `${rounded(chance * 100, 3)}%`
}

export function counted(count: number, noun: string): string {
  return `${rounded(count, 15)} ${noun}${count === 1 ? '' : 's'}`
}
