import { describe, expect } from 'vitest'
import { MockDiscord, TOKEN } from '../integrations/mock-discord.ts'
import { test } from '../live/fixtures.ts'
import { until } from '../live/waiting.ts'

const hears = (client, text) => until(text, () => client.messages.some((each) => String(each).includes(text)))

// The bot has no datapack here.
describe.each(['bot', 'rcon'])('over %s', (transport) => {
  test.concurrent('a tag ends a scare, and exempts its bearer alone until it is removed', async ({ openWorld }) => {
    const world = await openWorld({ transport })
    const alex = await world.join('Alex', { x: 0, z: 0 })
    const bea = await world.join('Bea', { x: 200, z: 0 })
    const { dread, console } = await world.startPlugin()
    await world.force(bea, 'spawn')
    await bea.nextSighting()
    bea.lookAt(bea.figure())

    await world.run('tag Bea add dread.exempt')
    expect((await world.nextEvent('encounterEnd')).reason).toBe('exempt-tag')
    await until('the figure to go', () => bea.figures.length === 0)
    await until('status', async () => (await console.answer('status Bea')).join().includes('the tag dread.exempt'))
    expect(dread.status(alex.uuid).blocker).toBeUndefined()

    await world.run('tag Bea remove dread.exempt')
    await world.force(bea, 'spawn')
    expect(world.troubles()).toEqual([])
  })

  test.concurrent(
    'a survivor gets their prize, their score and a post, past two bad commands',
    async ({ openWorld, onTestFinished }) => {
      const discord = await MockDiscord.start()
      onTestFinished(() => discord.close())
      const world = await openWorld({ transport })
      const alex = await world.join('Alex', { x: 40, z: 40 })
      const bea = await world.join('Bea', { x: 200, z: 0 })
      const survival = {
        events: ['encounterEnd'],
        only: { behaviour: ['stalker'], survived: true },
        includeForced: true,
      }
      const run = [
        'dread_no_such_command',
        'tag @s remove absent',
        'give @s minecraft:diamond 3',
        'setblock ~ ~3 ~ minecraft:gold_block',
        String.raw`tellraw @s {"text":"Well done, {player}: \"{reason}\" $(c) 恐"}`,
      ]
      await world.startPlugin({
        dread: { encounter: { stareDownSeconds: 1 } },
        eventCommands: [{ name: 'prize', ...survival, run }],
        webhooks: [{ url: discord.url(), ...survival }],
      })
      await world.scare(alex, 'stalker')
      await alex.nextSighting()
      alex.lookAt(alex.figure())

      await hears(alex, 'Well done, Alex: "stared-down" $(c) 恐')
      const itemsOf = ({ bot }) => bot.inventory.items().map(({ name, count }) => `${count} ${name}`)
      await until(
        'the prize',
        () => itemsOf(alex).length > 0 && alex.blockAt(40, alex.position.y + 3, 40) === 'gold_block',
      )
      expect([itemsOf(alex), itemsOf(bea)]).toEqual([['3 diamond'], []])
      expect(world.troubles()).toMatchObject([
        { eventCommand: 'prize', command: 'run[0]', message: expect.stringContaining('refused') },
        { eventCommand: 'prize', command: 'run[1]', message: expect.stringContaining('failed') },
      ])

      const objectives = ['dread.survived', 'dread.deepest', 'dread.vaults', 'dread.act']
      const scores = JSON.stringify([
        'scores',
        ...objectives.flatMap((objective) => [' ', { score: { name: 'Alex', objective } }]),
      ])
      await until('the scores', async () => {
        await world.run(`tellraw Alex ${scores}`)
        return alex.messages.some((each) => String(each) === 'scores 1 0 0 0')
      })
      await until('the post', () => discord.lines.length > 0)
      expect(discord.lines).toEqual(['Alex survived Dread.'])
      expect(JSON.stringify(world.logs)).not.toContain(TOKEN)
    },
  )
})
