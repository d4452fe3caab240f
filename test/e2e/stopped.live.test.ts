import { expect } from 'vitest'
import { chatOf, reads, trigger } from '../live/chat.ts'
import { withDungeons } from '../live/dungeon.ts'
import { test } from '../live/fixtures.ts'
import { until } from '../live/waiting.ts'

const OPT_OUT = '/trigger dread set 3'

test.concurrent.for(['bot', 'rcon'])(
  'over %s, the datapack answers only while Dread is stopped, and opt-outs made then hold',
  async (transport, { openWorld }) => {
    const world = await openWorld((folder) => ({ ...withDungeons(folder), transport }))
    const [alex, bea, inside] = await Promise.all(['Alex', 'Bea', 'Cy'].map((name) => world.join(name)))
    await trigger(alex, '/trigger dread', /not running/)
    const cli = world.launch({})
    await cli.says(/ready/)
    const from = alex.messages.length
    await world.censuses(7)
    await trigger(alex, '/trigger dread', /\[Help]/)
    await trigger(inside, '/trigger dread set 90', /\[Pack]/)
    expect(chatOf(alex, from).join()).not.toContain('not running')

    await cli.stop('SIGKILL')
    await Promise.all([alex, bea].map((client) => trigger(client, OPT_OUT, /Your choice is kept/)))
    await trigger(inside, OPT_OUT, /not running/)
    // By itself this would add 1 to the trigger, and 4 opts in.
    expect(await trigger(alex, '/trigger dread', /not running/)).toContain(OPT_OUT)
    await bea.leave()

    await world.startPlugin({ dread: { baseChance: 1 } })
    const beaAgain = await world.join('Bea')
    for (const client of [alex, inside, beaAgain]) await reads(client, /will leave you alone/)
    await world.censuses(2)
    expect([...world.eventsOf('spawn'), ...world.eventsOf('fakeOut')]).toEqual([])

    await trigger(beaAgain, '/trigger dread set 4', /find you again/)
    await beaAgain.leave()
    await until('Bea to be missed', () => world.eventsOf('playerLeave').length > 0)
    const beaOnceMore = await world.join('Bea')
    expect(await trigger(beaOnceMore, '/trigger dread', /\[Help]/)).toContain('you are haunted')
  },
)
