// Results go to standard output and errors to standard error, so that scripts can tell them apart.

export function print(...lines: readonly string[]): void {
  process.stdout.write(`${lines.join('\n')}\n`)
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, undefined, 2))
}

export function printError(message: string): void {
  process.stderr.write(`dread: ${message}\n`)
}
