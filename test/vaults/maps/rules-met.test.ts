// A rule that no shipped vault can show is one that no player meets. Each is looked for in seeded games of them.
import { expect, test } from 'vitest'
import { seededDice } from '../../../src/core/dice.js'
import { DIRECTIONS, isSameTile, stepFrom, stepsApart } from '../../../src/grid/grid.js'
import { SHIPPED_VAULTS } from '../../../src/vaults/play/library.js'
import * as vaults from '../../../src/vaults/rules/index.js'
import { content, shippedVault } from '../save/scratch-library.js'

const HUNTERS = ['mercenary', 'assassin']
const had =
  (kind, test = () => true) =>
  (turn) =>
    turn.events.some((event) => event.kind === kind && test(event, turn))
const spawnOf = (type, period) => had('spawned', (event, { after }) => event.type === type && after.tick % period === 0)
const inHard = (rule) => (turn) => turn.after.mode === 'hard' && rule(turn)
const holds = (view, ...types) => types.every((type) => view.inventory[type] > 0)
const thereIs = (view, type, tile) => view.entities.some((each) => each.type === type && isSameTile(each, tile))
const hunterMoves = (effect) =>
  had('moved', ({ type }, { before }) => HUNTERS.includes(type) && before.player.potion?.effect === effect)
const fightWith = (item, test = () => true) =>
  had('battle', (event, turn) => holds(turn.before, item) && event.rounds.length > 0 && test(event, turn))

const RULES = {
  'a health potion heals': had(
    'drank',
    ({ item }, { before }) => item === 'health_potion' && before.player.health < 80,
  ),
  'invincibility wears off': had('wore-off', ({ effect }) => effect === 'invincibility'),
  'invincibility fails in hard mode': had('drank', ({ worked }) => !worked),
  'an invincible player wins without wear': had('battle', ({ rounds }) => rounds.length === 0),
  'hunters flee the invincible': hunterMoves('invincibility'),
  'hunters wander past the invisible': hunterMoves('invisibility'),
  'the invisible pass through enemies': ({ after }) =>
    after.player.potion?.effect === 'invisibility' && thereIs(after, 'assassin', after.player),
  'a sun stone opens a door before a key': had(
    'unlocked',
    (event, { after }) => event.with === 'sun_stone' && holds(after, 'key'),
  ),
  'a sun stone is built with before treasure': had(
    'built',
    ({ item, spent }, { after }) => item === 'shield' && spent.includes('sun_stone') && holds(after, 'treasure'),
  ),
  'treasure is built with before a key': had(
    'built',
    ({ spent }, { after }) => spent.includes('treasure') && holds(after, 'key'),
  ),
  'a sun stone bribes, and is kept': had('bribed', (event) => event.with === 'sun_stone'),
  'a sun stone is no treasure': ({ after }) => holds(after, 'sun_stone') && after.goals.includes(':treasure'),
  'the One Ring revives': had('battle', ({ rounds }) => rounds.some(({ revived }) => revived)),
  'the One Ring drops': had('battle', ({ drops }) => drops.includes('one_ring')),
  'armour drops': had('battle', ({ drops }) => drops.includes('armour')),
  'zombies come every 20 ticks': spawnOf('zombie_toast', 20),
  'zombies come every 15 in hard mode': inHard(spawnOf('zombie_toast', 15)),
  'spiders come every 20 ticks': spawnOf('spider', 20),
  'spiders come every 15 in hard mode': inHard(spawnOf('spider', 15)),
  'mercenaries come every 40 ticks': spawnOf('mercenary', 40),
  'an assassin may come instead': spawnOf('assassin', 40),
  'hydras come every 50 ticks': spawnOf('hydra', 50),
  'a hydra regrows past its health': had(
    'battle',
    ({ type, rounds }) => type === 'hydra' && rounds.some(({ enemyHealth }) => enemyHealth > 50),
  ),
  'a spider leaves the map': had(
    'moved',
    ({ type, to }, { after }) => type === 'spider' && vaults.stepsOutside(after.bounds, to) > 0,
  ),
  'a boulder holds a spider at its start': ({ after }) =>
    after.entities.some((each) => each.type === 'spider' && thereIs(after, 'boulder', stepFrom(each, 'up'))),
  'a hunter that hears a battle moves twice': had(
    'moved',
    ({ id, type }, { events }) =>
      HUNTERS.includes(type) && events.filter((each) => each.kind === 'moved' && each.id === id).length === 2,
  ),
  'a sceptre controls before a bribe': had('controlled', ({ type }) => type === 'assassin'),
  'a hunter takes a portal': had('moved', ({ type, byPortal }) => HUNTERS.includes(type) && byPortal),
  'a spider takes a portal': had('moved', ({ type, byPortal }) => type === 'spider' && byPortal),
  'a zombie stands by a portal': ({ after }) =>
    after.entities.some(
      (each) => each.type === 'zombie_toast' && DIRECTIONS.some((way) => thereIs(after, 'portal', stepFrom(each, way))),
    ),
  'a portal is blocked from the far side': had('blocked', ({ by }) => by === 'portal'),
  'a portal has no partner': ({ after }) => after.entities.filter(({ type }) => type === 'portal').length % 2 === 1,
  'a boulder will not go onto a thing': had('blocked', ({ by }) => by === 'boulder'),
  'bombs go off in a chain': ({ events }) => events.filter(({ kind }) => kind === 'blast').length > 1,
  'a bomb that is not set lies by a live switch': ({ after }) =>
    after.entities.some(
      (bomb) =>
        bomb.placed === false &&
        after.entities.some((each) => each.type === 'switch' && each.on && stepsApart(each, bomb) === 1),
    ),
  'a blast destroys a switch': had('blast', ({ destroyed }) => destroyed.some(({ type }) => type === 'switch')),
  'a blast spares a portal': had('blast', ({ at }, { after }) =>
    after.entities.some(({ type, x, y }) => type === 'portal' && Math.abs(x - at.x) <= 1 && Math.abs(y - at.y) <= 1),
  ),
  'two swords strike together': fightWith('sword', (_, { before }) => before.inventory.sword > 1),
  'Anduril meets a boss': fightWith('anduril', ({ type }) => type === 'hydra'),
  ...Object.fromEntries(
    ['bow', 'armour', 'shield', 'midnight_armour'].map((item) => [`a ${item} is fought with`, fightWith(item)]),
  ),
  'the older player vanishes': had('vanished'),
  'the older player fights': had('battle', ({ type }) => type === 'older_player'),
  'a rewind stops at the start': had('rewound', ({ ticks }, { step }) => ticks < step.rewind),
  'a second rewind replaces the older player': had('rewound', (_, { before }) =>
    before.entities.some(({ type }) => type === 'older_player'),
  ),
  'hunters chase the present player': had(
    'moved',
    ({ type }, { after }) => HUNTERS.includes(type) && after.entities.some((each) => each.type === 'older_player'),
  ),
}

function anyStep({ usable, buildable, interactable, canRewind }, dice) {
  const steps = [
    ...DIRECTIONS,
    ...DIRECTIONS,
    'wait',
    ...usable.map((use) => ({ use })),
    ...buildable.map((build) => ({ build })),
    ...interactable.map(({ id }) => ({ interact: id })),
    ...(canRewind ? [{ rewind: 5 }] : []),
  ]
  return steps[Math.floor(dice.roll() * steps.length)]
}

test('every rule is met in a shipped vault', async () => {
  const unmet = new Map(Object.entries(RULES))
  const dice = seededDice('rules')
  const shipped = await Promise.all(SHIPPED_VAULTS.map(shippedVault))
  // Each game follows a known win for a while, with the dice that Minecraft's games have, and then strays.
  for (let round = 0; round < 150 && unmet.size > 0; round++) {
    for (const { map, steps } of shipped) {
      const game = vaults.startGame(map, vaults.MODES[(round + 1) % 3], vaults.DEFAULT_SEED, content)
      const followed = round < 3 ? steps.length : Math.floor(dice.roll() ** 2 * steps.length)
      let before = vaults.viewOf(game, content)
      for (let index = 0; index < followed + 45 && before.status === 'playing'; index++) {
        const step = index < followed ? steps[index] : anyStep(before, dice)
        const { events = [] } = vaults.playScriptStep(game, step, content)
        const after = vaults.viewOf(game, content)
        for (const [name, isMet] of unmet) if (isMet({ before, step, events, after })) unmet.delete(name)
        before = after
      }
    }
  }
  expect([...unmet.keys()]).toEqual([])
})
