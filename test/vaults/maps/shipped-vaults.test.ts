import { existsSync, readdirSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { english } from '../../../src/messages/translate.js'
import { DIRECTIONS } from '../../../src/grid/grid.js'
import * as vaults from '../../../src/vaults/rules/index.js'
import { sentenceFor } from '../../../src/vaults/play/sentences.js'
import { shippedFile } from '../../../src/config/files/shipped.js'
import { SHIPPED_VAULTS } from '../../../src/vaults/play/library.js'
import { content, shippedVault, solutionFile } from '../save/scratch-library.js'

const shipped = await Promise.all(SHIPPED_VAULTS.map(shippedVault))
const NO_DROPS = { roll: () => 0.99 }

/** As a front end would play it: no step is refused, and only the last one wins. */
function replay({ map, steps }: (typeof shipped)[number], seed: number, dice?: vaults.VaultDice) {
  const game = vaults.startGame(map, 'standard', seed, content)
  const statuses: string[] = []
  const events: vaults.VaultEvent[] = []
  for (const step of steps) {
    const outcome = vaults.playScriptStep(game, step, content, dice)
    statuses.push(outcome.ok ? vaults.statusOf(game) : outcome.refusal.code)
    if (outcome.ok) events.push(...outcome.events)
  }
  return { statuses, events }
}

/** Tries every walk that never travels in time. With nothing that acts by itself, the tick does not matter. */
function canBeWalked(map: vaults.VaultMap) {
  const seen = new Set<string>()
  const queue = [vaults.snapshot(vaults.startGame(map, 'standard', 1, content))]
  for (const state of queue) {
    for (const direction of DIRECTIONS) {
      const game = vaults.restore(state)
      const outcome = vaults.play(game, { kind: 'move', direction }, content)
      if (!outcome.ok || outcome.events.some(({ kind }) => kind === 'rewound')) continue
      if (vaults.statusOf(game) === 'won') return true
      const key = JSON.stringify([game.player, game.board.all().map(({ id, x, y, active }) => [id, x, y, !active])])
      if (!seen.has(key)) queue.push(vaults.snapshot(game))
      seen.add(key)
    }
  }
  return false
}

describe('the shipped vaults', () => {
  it('are all in the list', () => {
    expect(readdirSync(shippedFile('world-data/vaults')).sort()).toEqual(
      SHIPPED_VAULTS.map((id) => `${id}.json`).sort(),
    )
  })

  it.each(shipped)('$id is labelled, small enough to walk, and has no warnings', ({ map, warnings }) => {
    const box = vaults.boxRound(map.entry, map.entities)
    expect(map).toMatchObject({ title: expect.any(String), hint: expect.any(String) })
    expect(vaults.widthOf(box)).toBeLessThanOrEqual(20)
    expect(vaults.heightOf(box)).toBeLessThanOrEqual(14)
    expect(warnings).toEqual([])
  })

  it.each(shipped)('$id is won by its recorded solution', (vault) => {
    const expected = [...Array(vault.steps.length - 1).fill('playing'), 'won']
    // A vault with no recording of its own has roaming enemies, so its solution holds only for the dice that games have.
    const seeds = existsSync(solutionFile(vault.id)) ? 10 : 1
    for (let seed = 1; seed <= seeds; seed++) expect(replay(vault, seed).statuses).toEqual(expected)
    if (seeds > 1) expect(replay(vault, 1, NO_DROPS).statuses).toEqual(expected)
  })

  it.each(shipped)('$id has a par, from a solution no longer than the recorded one', ({ map, steps }) => {
    expect(vaults.turnsOfSolution(map, content)).toBeLessThanOrEqual(
      vaults.turnsOfSolution({ ...map, solution: steps }, content)!,
    )
  })

  it.each(shipped)('$id has more enemies in hard mode, and can be won there', ({ map }) => {
    const [standard, hard] = (['standard', 'hard'] as const).map((mode) => vaults.startGame(map, mode, 1, content))
    const enemies = ({ board }) => board.ofTypes(vaults.ENEMY_TYPES).length
    expect(enemies(hard)).toBeGreaterThan(enemies(standard))
    vaults.playScript(hard, map.hardSolution ?? map.solution!, content)
    expect(vaults.statusOf(hard)).toBe('won')
  })

  it.each(shipped)('$id is won in every mode by following hints from the start', ({ map }) => {
    for (const mode of vaults.MODES) {
      const game = vaults.startGame(map, mode, 1, content)
      const guide = new vaults.Guide(content, map)
      do {
        const way = vaults.finish(guide.advise(game, new vaults.UndoTrail(game, content)))
        expect([mode, way.outcome]).toEqual([mode, 'won'])
        vaults.playScript(game, (way as vaults.Win).steps.slice(0, 5), content)
      } while (vaults.statusOf(game) === 'playing')
      expect(vaults.statusOf(game)).toBe('won')
    }
  })

  it('use every mechanic between them', () => {
    const entities = shipped.flatMap(({ map }) => map.entities)
    const events = shipped.flatMap((vault) => replay(vault, 1, NO_DROPS).events)
    const built = events.flatMap((event) => (event.kind === 'built' ? event.item : []))
    const names = (goal: vaults.Goal): string[] => [
      goal.goal,
      ...('subgoals' in goal ? goal.subgoals.flatMap(names) : []),
    ]
    const missing = (wanted: readonly string[], found: unknown[]) => wanted.filter((each) => !found.includes(each))

    expect(missing(vaults.MAP_TYPES, [...entities.map(({ type }) => type), ...built])).toEqual([])
    expect(
      missing(
        vaults.LOGICS,
        entities.map(({ logic }) => logic),
      ),
    ).toEqual([])
    expect(
      missing(
        vaults.RECIPES.map(({ item }) => item),
        built,
      ),
    ).toEqual([])
    expect(
      missing(
        [...vaults.GOAL_NAMES, ...vaults.GOAL_GROUPS],
        shipped.flatMap(({ map }) => names(map.goal!)),
      ),
    ).toEqual([])
    for (const wanted of [
      ...['bribed', 'controlled', 'spawner-destroyed', 'blast', 'vanished'].map((kind) => ({ kind })),
      ...['health', 'invincibility', 'invisibility'].map((name) => ({ kind: 'drank', item: `${name}_potion` })),
      ...['time_turner', 'time_travelling_portal'].map((by) => ({ kind: 'rewound', by })),
      ...['key', 'sun_stone'].map((tool) => ({ kind: 'unlocked', with: tool })),
      ...['spider', 'zombie_toast', 'mercenary', 'assassin', 'hydra'].map((type) => ({ kind: 'battle', type })),
      { kind: 'battle', rounds: expect.arrayContaining([expect.objectContaining({ revived: true })]) },
      { kind: 'moved', type: 'player', byPortal: true },
    ]) {
      expect(events.filter(({ kind }) => kind === wanted.kind)).toContainEqual(expect.objectContaining(wanted))
    }
    const silent = events.filter((event) => !sentenceFor(english, event, content)).map((event) => event.kind)
    expect(new Set(silent)).toEqual(new Set(['moved', 'switched']))
  })

  it('end with two that cannot be won without time travel', () => {
    for (const { map } of shipped.slice(-2)) {
      const actors = [...vaults.ENEMY_TYPES, 'zombie_toast_spawner', 'bomb']
      expect([map.spawns, map.entities.filter(({ type }) => actors.includes(type))]).toEqual([false, []])
      expect(canBeWalked(map)).toBe(false)
    }
    expect(canBeWalked(shipped[0]!.map)).toBe(true)
  }, 120_000)
})
