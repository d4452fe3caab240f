import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import * as vaults from '../../../src/vaults/rules/index.js'
import { content, mapOf, type Setting } from './sketch.js'

const EXIT = { goal: 'exit' } as const
const RED = { type: 'portal', colour: 'red' } as const
const all = (...names: vaults.GoalName[]) => ({ goal: 'AND', subgoals: names.map((goal) => ({ goal })) }) as const
const gameOf = (sketch: string, setting: Setting = {}) =>
  vaults.startGame(mapOf(sketch, { goal: EXIT, ...setting }), setting.mode ?? 'standard', setting.seed ?? 1, content)
const solve = (game: vaults.VaultGame, maxStates = 20_000) =>
  vaults.finish(vaults.searchForWin(game, content, { maxStates }))
const isHopeless = (game: vaults.VaultGame) => vaults.finish(vaults.proveHopeless(game, content, 5000))

function after(game: vaults.VaultGame, steps: readonly vaults.ScriptStep[]) {
  const copy = vaults.copyOf(game)
  for (const step of steps) expect(vaults.playScriptStep(copy, step, content).ok).toBe(true)
  return copy
}

/** The fewest turns by plain trial of every sequence, with none of the solver's code. Undefined if over `most`. */
function fewestByTrial(start: vaults.VaultGame, most: number) {
  let games = [start]
  for (let turns = 1; turns <= most; turns++) {
    const next = new Map<string, vaults.VaultGame>()
    for (const game of games) {
      for (const step of ['wait', 'up', 'down', 'left', 'right', { use: 'bomb' }] as const) {
        const copy = vaults.copyOf(game)
        if (!vaults.playScriptStep(copy, step, content).ok) continue
        if (vaults.statusOf(copy) === 'won') return turns
        next.set(JSON.stringify([copy.player, copy.random, copy.board.all()]), copy)
      }
    }
    games = [...next.values()]
  }
  return undefined
}

/** The same with rewinds, which take no turn. Games are alike only if their whole pasts are. */
function fewestByTrialInTime(start: vaults.VaultGame, most: number) {
  const textOf = (game: vaults.VaultGame) => JSON.stringify(vaults.snapshot(game))
  const tried = (game: vaults.VaultGame, steps: readonly vaults.ScriptStep[]) =>
    steps.flatMap((step) => {
      const copy = vaults.copyOf(game)
      return vaults.playScriptStep(copy, step, content).ok ? [copy] : []
    })
  let games = [start]
  for (let turns = 1; turns <= most; turns++) {
    const next = new Map<string, vaults.VaultGame>()
    for (const game of games) for (const each of tried(game, ['wait', 'left', 'right'])) next.set(textOf(each), each)
    for (const game of next.values()) {
      if (vaults.statusOf(game) === 'won') return turns
      for (const each of tried(game, [{ rewind: 1 }, { rewind: 5 }])) next.set(textOf(each), each)
    }
    games = [...next.values()]
  }
  return undefined
}

describe('the solver', () => {
  it.each([
    ['a key for a door', '###### #k@DE# ######', {}, 4],
    ['a portal, which beats the walk', '########## #@P#...PE# #........# ##########', {}, 1],
    [
      'a portal whose partner shares a tile with another',
      '######### #.P#XE### ####.#### ##@Q##### #########',
      { legend: { Q: RED, X: [{ type: 'portal', colour: 'blue' }, RED] } },
      1,
    ],
    ['a boulder before the exit', '###### #@O._# #E#### ######', { goal: all('boulders', 'exit') }, 5],
    ['treasure on both sides, the nearer last', '######### #$..@$E.# #########', { goal: all('treasure', 'exit') }, 8],
    ['treasure alone, the nearer first', '######## #$..@$.# ########', { goal: { goal: 'treasure' } }, 5],
    ['a bomb through a wall', '####### #@b.#E# ###*### #######', {}, 5],
    ['a bribe, which takes no turn', '######## #@$.AAE# ########', { seed: 2 }, 5],
    ['a goal that is met from the start', '@.', { goal: { goal: 'treasure' } }, 1],
  ] as const)('finds the shortest win with %s', (_, sketch, setting, turns) => {
    const game = gameOf(sketch, setting)
    const result = solve(game)
    expect(result).toMatchObject({ outcome: 'won', turns, isShortest: true })
    const won = after(game, (result as vaults.Win).steps)
    expect([vaults.statusOf(won), won.tick]).toEqual(['won', turns])
    expect(game.tick).toBe(0)
  })

  it('names a target by its id when another of its type is nearer', () => {
    const game = gameOf('####### #@#M#M# #######', { goal: { goal: 'enemies' } })
    game.player.inventory = [{ type: 'sceptre', wear: 0 }]
    const farther = game.board.ofTypes(['mercenary'])[1]!.id
    expect(solve(game)).toMatchObject({ turns: 0, steps: [{ interact: 'mercenary' }, { interact: farther }] })
  })

  it('counts rewound turns, and does not call a win by time travel the shortest if a straighter one may exist', () => {
    const game = gameOf('####### #@tkDF# #####E# #######', {
      legend: { t: 'time_turner', F: { type: 'door', key: 1 } },
    })
    const result = solve(game)
    expect(result).toMatchObject({ outcome: 'won', isShortest: false })
    const { turns, steps } = result as vaults.Win
    const won = after(game, steps)
    expect(won.tick).toBeLessThan(turns)
    expect(vaults.turnsTaken(vaults.restore(vaults.snapshot(won)))).toBe(turns)
  })

  it('calls a win the shortest, though it has tried rewinds, if no walk by way of the time turner is shorter', () => {
    const setting = { legend: { t: 'time_turner' }, goal: all('treasure', 'exit') } as const
    expect(solve(gameOf('####### #@t$.E# #######', setting))).toMatchObject({ turns: 4, isShortest: true })
    expect(solve(gameOf('####### #@tE.$# #######', setting))).toMatchObject({ turns: 6, isShortest: false })
  })

  it('agrees with plain trial whenever it calls a win the shortest, in corridors with time travel', () => {
    const tiles = fc.shuffledSubarray([...'@EtT$kD.'], { minLength: 5, maxLength: 6 })
    const claims = new Set<boolean>()
    const agrees = fc.property(tiles, (row) => {
      fc.pre([...'@Et'].every((mark) => row.includes(mark)))
      const wall = '#'.repeat(row.length + 2)
      const setting = { legend: { t: 'time_turner' }, goal: all('treasure', 'exit') } as const
      const game = gameOf(`${wall} #${row.join('')}# ${wall}`, setting)
      const result = solve(game, 500)
      if (result.outcome !== 'won' || result.turns > 5) return
      claims.add(result.isShortest)
      if (result.isShortest) expect(fewestByTrialInTime(game, result.turns)).toBe(result.turns)
    })
    fc.assert(agrees, { seed: 14, numRuns: 40 })
    expect(claims).toEqual(new Set([true, false]))
  })

  it('stops at its limit of states, and proves a loss only by trying them all', () => {
    expect(solve(gameOf('@.D.. ..... .O... ....$', { goal: all('enemies', 'treasure', 'exit') }), 50)).toMatchObject({
      outcome: 'too-many-states',
    })
    expect(solve(gameOf('##### #@DE# #####'))).toEqual({ outcome: 'unwinnable', states: 1 })
  })

  it('counts a state as several if it holds a crowd or a long past', () => {
    const crowd = gameOf(`@ . . ${'Z'.repeat(90)}`, { goal: { goal: 'enemies' } })
    const old = after(gameOf('@.T. ...Z', { goal: all('enemies', 'exit'), mode: 'peaceful' }), Array(1000).fill('wait'))
    for (const game of [crowd, old]) {
      const { outcome, states } = solve(game, 150)
      expect(outcome).toBe('too-many-states')
      expect(states).toBeLessThan(100)
    }
  })

  it('agrees with plain trial on random rooms', () => {
    const tile = fc.constantFrom(...'.......##OO_$kDPPbSZ~G-')
    const goal = fc.constantFrom<vaults.Goal>(EXIT, all('treasure', 'exit'), all('boulders', 'exit'), {
      goal: 'OR',
      subgoals: [EXIT, all('boulders', 'treasure')],
    })
    const outcomes = new Set<string>()
    const agrees = fc.property(fc.array(tile, { minLength: 10, maxLength: 10 }), goal, (tiles, goal) => {
      const row = (from: number, to: number) => tiles.slice(from, to).join('')
      const game = gameOf(`###### #@${row(0, 3)}# #${row(3, 7)}# #${row(7, 10)}E# ######`, { goal })
      const result = solve(game, 3000)
      const fewest = fewestByTrial(game, 7)
      outcomes.add(result.outcome)
      if (fewest !== undefined)
        expect([result, isHopeless(game)]).toMatchObject([{ outcome: 'won', turns: fewest }, false])
      else if (result.outcome === 'won') expect(result.turns).toBeGreaterThan(7)
    })
    fc.assert(agrees, { seed: 14, numRuns: 40 })
    expect([...outcomes]).toEqual(expect.arrayContaining(['won', 'unwinnable']))
  })
})

describe('a proof that a vault is hopeless', () => {
  it.each([
    ['an exit that is walled off, among timed spawns', '@..### ...#E# ...###', { spawns: true }],
    ['a door with no key, on an open map', '@..### ...DE# ...###', { spawns: true }],
    ['a boulder in a corner', '##### #O.@# #._Z# #####', { goal: { goal: 'boulders' } }],
  ] as const)('is found for %s', (_, sketch, setting) => {
    expect(isHopeless(gameOf(sketch, setting))).toBe(true)
  })

  it.each([
    ['deadly enemies, whom luck or another mode may beat', '####### #@AAAE# #######', {}],
    ['time travel, whose pasts cannot all be tried', '###### #T@DE# ######', {}],
    ['a bomb that can destroy the switch', '###### #O#b@# #*._.# ######', { goal: { goal: 'boulders' } }],
  ] as const)('is not claimed with %s', (_, sketch, setting) => {
    expect(isHopeless(gameOf(sketch, setting))).toBe(false)
  })
})

describe('a guide', () => {
  it('leads to the win from off the known way, one hint at a time', () => {
    const solution = ['down', 'up', 'right', 'right', 'right', 'right'] as const
    const map = { ...mapOf('####### #@..DE# #k..### #######', { goal: EXIT }), solution }
    const guide = new vaults.Guide(content, map)
    let game = after(vaults.startGame(map, 'standard', 1, content), ['right', 'right', 'down'])
    while (vaults.statusOf(game) === 'playing' && game.tick < 20) {
      const way = vaults.finish(guide.advise(game, new vaults.UndoTrail(game, content)))
      game = after(game, (way as vaults.Win).steps.slice(0, 1))
    }
    expect(vaults.statusOf(game)).toBe('won')
  })

  it.each([
    ['the last step', ['down', 'right', 'up'], 1],
    ['an earlier step', ['down', 'right', 'up', 'down', 'left'], 4],
  ] as const)('says how many undos lead back to a win after a mistake at %s', (_, moves, undos) => {
    const game = gameOf('###### #....# #@O._# #....# ######', { goal: { goal: 'boulders' } })
    const trail = new vaults.UndoTrail(game, content)
    for (const direction of moves) {
      vaults.play(game, { kind: 'move', direction }, content)
      trail.record({ kind: 'move', direction }, game)
    }
    const advice = vaults.finish(new vaults.Guide(content, undefined).advise(game, trail))
    expect([advice, trail.length]).toMatchObject([{ outcome: 'unwinnable', undos }, moves.length])
    expect(solve(trail.undo(undos)!).outcome).toBe('won')
  })
})

describe('par', () => {
  const map = mapOf('##### #@.E# #####', { goal: EXIT })
  it.each([
    ['the solver, with no solution', undefined, 2],
    ["the author's solution", ['wait', 'right', 'right'], 3],
    ['the solver, where the solution does not win', ['right'], 2],
  ] as const)('comes from %s', (_, solution, par) => {
    expect(vaults.finish(vaults.parOf({ ...map, solution }, content))).toBe(par)
  })

  it('gives three stars, two up to half as many turns again, and one for any win', () => {
    expect([19, 20, 21, 30, 31].map((turns) => vaults.starsFor(turns, 20))).toEqual([3, 3, 2, 2, 1])
    expect(vaults.starsFor(1, undefined)).toBe(1)
  })
})

describe('undo', () => {
  it('gives back each earlier game exactly, dice and rewinds included, for at least 250 steps', () => {
    let game = gameOf('####### #@t.Z.# #.O_..# #######', {
      legend: { t: 'time_turner' },
      spawns: true,
      mode: 'peaceful',
    })
    const trail = new vaults.UndoTrail(game, content)
    const steps: vaults.VaultStep[] = [
      { kind: 'move', direction: 'right' },
      { kind: 'wait' },
      { kind: 'move', direction: 'down' },
      { kind: 'rewind', ticks: 1 },
    ]
    const earlier = []
    for (let index = 0; index < 515; index++) {
      earlier.push(vaults.snapshot(game))
      vaults.play(game, steps[index % 4]!, content)
      trail.record(steps[index % 4]!, game)
    }
    for (const count of [1, 1, 3, 1, 244]) {
      game = trail.undo(count)!
      expect(vaults.snapshot(game)).toEqual(earlier[trail.length])
    }
    expect(trail.length).toBe(265)
    expect(vaults.snapshot(trail.undo(100)!)).toEqual(earlier[260])
    expect(trail.undo()).toBeUndefined()
  })
})
