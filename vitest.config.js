import { defineConfig } from 'vitest/config'

// Tests that open sockets run the built `dist/`, one file at a time, because game time is real time there.
const live = ['test/**/*.live.test.ts']

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: 'unit',
          include: ['test/**/*.test.ts'],
          exclude: [...live, 'test/browser/**'],
          testTimeout: 30_000,
        },
      },
      {
        test: {
          name: 'live',
          include: live,
          testTimeout: 120_000,
          hookTimeout: 60_000,
          fileParallelism: false,
          sequence: { groupOrder: 1 },
        },
      },
    ],
  },
})
