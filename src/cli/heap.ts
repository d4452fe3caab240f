import { setFlagsFromString } from 'node:v8'

/** V8 flags to set, each with the Node options by which an admin may have chosen otherwise. */
const THRIFT = [
  // Collect when the heap has grown by a fifth, not when it has doubled or more.
  { flag: '--heap-growing-percent=20', unless: /--heap[-_]growing[-_]percent/ },
  // Steady traffic would swell the space for new objects from 2 MiB to 32 or more, and keep it there.
  { flag: '--semi-space-growth-factor=1', unless: /--(\w+[-_])?semi[-_]space/ },
  // This compiler keeps machine code for every function that is merely warm. Hot ones are optimised without it.
  { flag: '--no-sparkplug', unless: /sparkplug/ },
  // Without that compiler V8 would throw away the bytecode of whatever runs seldom, and saves would stall for longer.
  { flag: '--no-flush-bytecode', unless: /sparkplug|flush[-_]bytecode/ },
  // V8 compiles a pattern after one use, and a few that the NBT library uses only as it loads would take a megabyte.
  { flag: '--regexp-tier-up-ticks=100', unless: /regexp[-_]tier[-_]up/ },
]

/**
 * V8 sizes its heap for speed, by the machine's memory, which the plugin shares with a game server. Options that set
 * sizes are read before any code runs, so these set how it grows. Call it before much is loaded.
 */
export function keepHeapSmall(): void {
  const given = [...process.execArgv, process.env.NODE_OPTIONS ?? ''].join(' ')
  for (const { flag, unless } of THRIFT) if (!unless.test(given)) setFlagsFromString(flag)
}
