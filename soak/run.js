// `node soak/run.js [live|mock] [--minutes N] [--players N] [--seed S] [--transport bot|rcon] [--latency MS]
// [--tick-rate N] [--jumps N]`
// A failed check is exit 1. See docs/developer/soak.md.
import { register } from 'node:module'
import { Argument, Command, InvalidArgumentError, Option } from 'commander'

/** The mock goes first, because it weighs this very process. */
const FULL_SIZE = {
  mock: { minutes: 7 * 24 * 60, players: 1000 },
  live: { minutes: 20, players: 20, transport: 'bot', latency: 0, tickRate: 20, jumps: 0 },
}

function wholeNumber(text) {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number, 1 or more.')
  return Number(text)
}

const program = new Command('node soak/run.js')
  .addArgument(new Argument('[part]', 'the default is both').choices(Object.keys(FULL_SIZE)))
  .option('--minutes <N>', 'of play: real for live, simulated for mock', wholeNumber)
  .option('--players <N>', 'how many play', wholeNumber)
  .option('--seed <S>', 'for the maze, the players and the mishaps', 'soak')
  .addOption(new Option('--transport <T>', 'live only: how the plugin reaches the server').choices(['bot', 'rcon']))
  .option('--latency <MS>', "live only: the plugin's round trip to the server", wholeNumber)
  .option('--tick-rate <N>', "live only: the server's ticks a second", wholeNumber)
  .option('--jumps <N>', "live only: how often the plugin's clock jumps, back and forward by turns", wholeNumber)
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .parse()

register('../bench/strip-types.js', import.meta.url)
const { checksOf } = await import('./checks.js')
let failures = 0
for (const part of program.args.length > 0 ? program.args : Object.keys(FULL_SIZE)) {
  const size = { ...FULL_SIZE[part], ...program.opts() }
  console.log(`\nThe ${part} soak: ${size.players} players, ${size.minutes} minutes, seed ${size.seed}`)
  const outcome = await (await import(`./${part}/index.js`)).soak(size)
  console.log(`\n${outcome.notes.join('\n')}\n`)
  for (const { what, seen, faults } of checksOf(outcome)) {
    console.log(`${faults.length === 0 ? 'ok  ' : 'FAIL'}  ${what.padEnd(42)}${seen}`)
    for (const fault of faults.slice(0, 8)) console.log(`        ${fault}`)
    if (faults.length > 8) console.log(`        and ${faults.length - 8} more`)
    if (faults.length > 0) failures++
  }
}
console.log(failures > 0 ? `\nFailed checks: ${failures}` : '\nEvery check passed')
process.exit(failures > 0 ? 1 : 0)
