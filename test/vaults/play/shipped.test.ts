import { expect, test } from 'vitest'
import { english } from '../../../src/messages/translate.js'
import { stepsApart } from '../../../src/grid/grid.js'
import { playScriptStep, turnsTaken, viewOf } from '../../../src/vaults/rules/index.js'
import { noun } from '../../../src/vaults/play/names.js'
import { shippedFile } from '../../../src/config/files/shipped.js'
import { listedVault } from '../../../src/vaults/maps/map-folders.js'
import { SHIPPED_VAULTS } from '../../../src/vaults/play/library.js'
import { content } from '../rules/sketch.js'
import { shippedVault } from '../save/scratch-library.js'
import { slowDown } from '../../travel/slow-server.ts'
import { SAFE_SPAM, spamMeter } from '../../travel/spam-meter.ts'
import { gameWith, Visitor } from './playing.js'

function labelFor(step, { interactable, player }) {
  if (step.rewind) return `Rewind ${step.rewind}`
  if (step.use) return `Use ${noun(english, step.use, content)}`
  if (step.build) return `Build ${noun(english, step.build, content)}`
  const [target] = interactable
    .filter(({ type }) => type === step.interact)
    .sort((a, b) => stepsApart(a, player) - stepsApart(b, player))
  return `${{ bribe: 'Bribe', control: 'Control', destroy: 'Smash' }[target.action]} ${noun(english, target.type, content)}`
}

function placeOf(id, { entities }, entry) {
  const { x, y } = entities.find((entity) => entity.id === id)
  return [x - entry.x, y - entry.y]
}

/** Plays a vault's solution in a hurry, with a step or a click each half second, and gives the server's spam count. */
async function solve(id, { ticksPerSecond, waitsOnFloor }) {
  const file = shippedFile(`world-data/vaults/${id}.json`)
  const { map, steps: solution } = await shippedVault(id)
  const vault = listedVault(file, map)
  const alex = new Visitor(gameWith({}), 'Alex')
  alex.game.library.vaults = [vault]
  slowDown(alex.game, ticksPerSecond)
  const meter = spamMeter(alex.game)
  await alex.enter(vault.title)
  const click = (label) => {
    alex.game.stage.click(alex.player, label)
    return alex.pass(10)
  }
  const { game } = await alex.game.library.load(alex.player.uuid, 'Autosave')
  for (const step of solution) {
    const before = viewOf(game, content)
    const { events } = playScriptStep(game, step, content)
    const isWall = events.some(({ kind, by }) => kind === 'blocked' && by === 'wall')
    if (isWall || step === 'wait') await (waitsOnFloor ? alex.waitOnFloor(10) : click('Wait'))
    else if (['up', 'down', 'left', 'right'].includes(step)) await alex.walk(step[0], 10)
    else if (typeof step.interact === 'number') await alex.touch(...placeOf(step.interact, before, map.entry))
    else await click(labelFor(step, before))
    const { x, y } = game.player.tile
    expect(alex.tile).toEqual([x - vault.map.entry.x, y - vault.map.entry.y])
  }
  await alex.pass(80)
  expect(alex.chat).toContain(`You solved ${vault.title} in ${turnsTaken(game)} turns`)
  return meter
}

test.each(SHIPPED_VAULTS)('%s is solved with feet and buttons alone', async (id) => {
  const { peak } = await solve(id, { ticksPerSecond: 20, waitsOnFloor: false })
  expect(peak).toBeLessThanOrEqual(120)
})

test.each(SHIPPED_VAULTS)('%s is solved far from a kick for spam, at 5 ticks a second', async (id) => {
  const { peak } = await solve(id, { ticksPerSecond: 5, waitsOnFloor: true })
  expect(peak).toBeLessThanOrEqual(SAFE_SPAM)
})
