import fs from 'node:fs'
import { availableParallelism } from 'node:os'
import { defineConfig } from 'vitest/config'

// Live tests open sockets and run the built `dist/`. Game time is real time there, so they mostly wait.
const live = 'test/**/*.live.test.ts'
// Slow tests play whole evenings or fill large saves, and run beside them.
const slow = 'test/**/*.slow.test.ts'
// These need a real valkey-server.
const store = 'test/**/*.store.test.ts'
const mainJob = 'test/e2e/main-job.live.test.ts'
const patience = { testTimeout: 120_000, hookTimeout: 60_000 }

// Unit tests share processes, since loading costs more than most of them do. A mocked module would leak between files.
const mocking = fs
  .readdirSync('test', { recursive: true })
  .map((name) => `test/${name.replaceAll('\\', '/')}`)
  .filter((file) => /(?<!\.live|\.slow)\.test\.ts$/.test(file) && fs.readFileSync(file, 'utf8').includes('vi.mock('))

const cores = availableParallelism()

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: 'unit',
          include: ['test/**/*.test.ts'],
          exclude: [live, slow, store, 'test/browser/**', ...mocking],
          testTimeout: 30_000,
          isolate: false,
          maxWorkers: cores,
        },
      },
      { test: { name: 'isolated', include: [mainJob, ...mocking], ...patience, maxWorkers: cores } },
      { test: { name: 'store', include: [store], ...patience, sequence: { groupOrder: 2 } } },
      {
        test: {
          name: 'live',
          include: [live, slow],
          exclude: [mainJob],
          ...patience,
          maxWorkers: Math.min(cores + 1, 6),
          sequence: { groupOrder: 1 },
        },
      },
    ],
  },
})
