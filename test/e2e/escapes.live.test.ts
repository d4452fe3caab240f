// The dungeons are no way out of trouble, in either direction.
import { expect } from 'vitest'
import { pointAt } from '../../dist/depths/play/layout.js'
import { chatOf, reads, trigger } from '../live/chat.ts'
import { delverOf } from '../live/delver.ts'
import { DEPTHS, isIn, press, withDungeons } from '../live/dungeon.ts'
import { test } from '../live/fixtures.ts'
import { until } from '../live/waiting.ts'
import { addMonster, EMPTY, hubOf, spotOf, wayTo } from '../depths/play/arranging.ts'

const ENTER = '/trigger dread set 90'
const OPT_OUT = '/trigger dread set 3'
const OPT_IN = '/trigger dread set 4'
const STILL = { encounter: { chaseSpeed: 0, creepSpeed: 0 } }
const HOME = { x: 3, z: 7 }

test('nobody goes in from a fight, a fall or a fire, and a cooldown follows a visit', async ({ openWorld }) => {
  const world = await openWorld(withDungeons)
  const alex = delverOf(await world.join('Alex', HOME))
  await world.startPlugin({ depths: EMPTY, dungeons: { calmSeconds: 600, cooldownMinutes: 10 } })
  await trigger(alex, '/trigger dread set 91', /First Steps/)
  await press(alex, 'First Steps')
  await reads(alex, /Play in/)

  await world.run('damage Alex 5')
  await trigger(alex, ENTER, /Depths: you have just been hurt\. Try again after 10 min without harm\./)
  await press(alex, 'Standard')
  await reads(alex, /Vaults: you have just been hurt/)

  await world.run('effect give Alex resistance infinite 4')
  await world.move(alex, { ...HOME, y: 319 })
  await world.run('tp Alex 3.5 2000 7.5')
  await trigger(alex, ENTER, /you are falling/)
  await world.run('setblock 3 64 7 fire')
  await world.move(alex, HOME)
  await trigger(alex, ENTER, /you are on fire/)
  expect([await isIn(world, alex, DEPTHS), alex.bot.game.gameMode]).toEqual([false, 'survival'])

  world.configure({ depths: EMPTY, dungeons: { calmSeconds: 1, cooldownMinutes: 10 } })
  await world.plugin.desk.carryOut({ type: 'reload' })
  await world.run('setblock 3 64 7 water')
  await world.censuses(3)
  alex.bot.setControlState('jump', true)
  await trigger(alex, ENTER, /Light the way back/)
  await trigger(alex, '/trigger dread.home', /You have left the dungeon/)
  const menu = await trigger(alex, '/trigger dread', /How to survive it/)
  expect(menu).toMatch(/The dungeons open to you again in (9|10) min/)
  expect(menu).not.toContain('Enter the')
  await trigger(alex, ENTER, /your last visit was too recent/)
  expect(world.troubles()).toEqual([])
})

test('opting out of a hunt, or logging out of it, shuts the dungeons over a restart', async ({ openWorld }) => {
  const world = await openWorld(withDungeons)
  const alex = await world.join('Alex', HOME)
  const bea = await world.join('Bea', { x: 200, z: 7 })
  await world.startPlugin({ dread: STILL })
  for (const [index, each] of [alex, bea].entries()) {
    await world.force(each, 'spawn')
    await world.nextEvent('spawn', index)
  }
  await bea.leave()
  await trigger(alex, OPT_OUT, /leave you alone/)
  await until('Dread to go', () => alex.figures.every(({ position }) => position.y < 0))
  await trigger(alex, OPT_IN, /can find you again/)
  await trigger(alex, ENTER, /you cut an encounter with Dread short\. Try again in [45] min/)

  await world.plugin.stop()
  await world.startPlugin()
  for (const each of [alex, await world.join('Bea')]) await trigger(each, ENTER, /cut an encounter with Dread short/)
})

test('fleeing the Depths costs the pack, and a restart of the server does not', async ({ openWorld }) => {
  const world = await openWorld(withDungeons)
  const names = ['Trigger', 'OptOut', 'Logout', 'Killed', 'Hunted', 'Stays']
  const clients = []
  for (const [index, name] of names.entries()) clients.push(await world.join(name, { x: index * 3, z: 7 }))
  const [byTrigger, byOptOut, byLogout, byDeath, hunted, stays] = clients
  await world.run('give Trigger diamond 5')
  const plugin = await world.startPlugin({ dread: STILL, depths: EMPTY }, { depthsSeed: 'test' })
  const rules = plugin.depths.simulation.world
  const stateOf = ({ uuid }) => rules.core.players[uuid]
  const way = wayTo(rules, hubOf(1), (_, steps) => steps >= 8)
  const spot = way.at(-1)
  for (const client of clients) {
    await until(`${client.name} to be seen`, () => plugin.dungeons.refusalFor(client.uuid) === undefined)
    expect(await plugin.depths.admit(client.uuid, spot)).toBeUndefined()
    await until('the client to arrive', () => client.position.y > 200)
  }
  const pack = structuredClone(stateOf(stays).pack)
  expect(pack).not.toEqual([])

  // All of them face away from the way that they came, so that there is room behind and nobody is looking.
  const behind = pointAt(way.at(-2), [0, 1.6, 0])
  for (const { bot, position } of clients) {
    await bot.lookAt(position.offset(position.x - behind.x, 1.6, position.z - behind.z), true)
  }
  await world.censuses(1)
  await world.force(hunted, 'spawn')
  await world.nextEvent('spawn')
  await until('its first breath', () => hunted.heard('particle.soul_escape').length > 0)
  await trigger(hunted, '/trigger dread.home', /You fled/)

  for (const { uuid } of [byTrigger, byOptOut, byLogout, byDeath, stays]) {
    addMonster(rules, spot, { attack: 0, quarry: { playerId: uuid, untilMs: 4e12 } })
  }
  await until('blows', () => [byTrigger, byOptOut, byLogout, byDeath].every((it) => stateOf(it).combatUntilMs > 0))
  await trigger(byTrigger, '/trigger dread set 91', /Vaults: something is after you/)
  await trigger(byTrigger, '/trigger dread.home', /You fled.* Your pack stayed in your corpse/)
  expect(chatOf(byTrigger).join('\n')).toMatch(/your pack stays behind[^]*You fled/)
  await trigger(byOptOut, OPT_OUT, /You fled/)
  await world.run('kill Killed')
  await reads(byDeath, /You fled/)
  await byLogout.leave()
  await until('the price', () => stateOf(byLogout).pack.length === 0)
  const back = delverOf(await world.join('Logout'))
  await reads(back, /You fled/)
  await back.arrivesAt(hubOf(1))
  for (const client of clients.slice(0, -1)) expect(stateOf(client)).toMatchObject({ pack: [], corpse: spot })
  expect(byTrigger.bot.inventory.items()).toMatchObject([{ name: 'diamond', count: 5 }])
  expect(await isIn(world, byOptOut, DEPTHS)).toBe(false)

  await world.sandbox.restart(100)
  await until(
    'the bot to be back',
    () => world.logs.filter(({ message }) => message === 'Joined the server').length > 1,
  )
  expect([stateOf(stays).pack, spotOf(stateOf(stays))]).toEqual([pack, spot])
})
