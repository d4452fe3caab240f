const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

/**
 * Resolves at the first request to stop. Later ones are ignored: npm passes Ctrl-C on to a process that the terminal
 * has told too, and that must not cut the clean-up short.
 */
export function stopRequested(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of SIGNALS) process.on(signal, () => resolve())
  })
}
