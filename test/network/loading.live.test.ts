import fs from 'node:fs'
import path from 'node:path'
import { expect } from 'vitest'
import { Cli } from '../live/cli.ts'
import { test } from '../live/fixtures.ts'
import { freePorts } from '../live/ports.ts'

test.concurrent.for([false, true])(
  "the store's client is loaded only with the setting: %s",
  async (isSet, { world }) => {
    const [port] = await freePorts(1)
    world.configure(isSet ? { network: { url: `redis://:hunter2@127.0.0.1:${port}`, name: 'lobby' } } : {})
    const list = path.join(world.folder, 'loaded')
    const lister = new URL('../live/list-loaded.js', import.meta.url)
    const env = { ...process.env, LOADED_LIST: list, NODE_OPTIONS: `--import=${lister}` }
    const cli = new Cli(['run', '--config', world.config, '--data', world.data], { env })
    try {
      cli.type('network')
      await cli.says(isSet ? /store is down.*nothing is listening/ : /There is no command "network"/, 60_000)
    } finally {
      await cli.stop()
    }
    expect(await cli.exited).toBe(0)
    expect(fs.readFileSync(list, 'utf8').includes('@redis/client')).toBe(isSet)
    expect(cli.stdout + cli.stderr).not.toContain('hunter2')
    expect(fs.existsSync(path.join(world.data, 'state', 'network.jsonl'))).toBe(false)
  },
)
