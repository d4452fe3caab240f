import { PassThrough } from 'node:stream'
import { describe, expect, it, vi } from 'vitest'
import { english } from '../../../src/messages/translate.js'
import { vaultCommand } from '../../../src/cli/vault/command.js'
import { findVault } from '../../../src/vaults/terminal/finding.js'
import { painted } from '../../../src/vaults/terminal/lines.js'
import { screenOf } from '../../../src/vaults/terminal/screen.js'
import { playing, TerminalSession } from '../../../src/vaults/terminal/session.js'
import { playOn } from '../../../src/vaults/terminal/tty.js'
import { startGame } from '../../../src/vaults/rules/index.js'
import { content, scratchLibrary, shippedVault, solutionFile } from '../save/scratch-library.js'
import { outputOf } from '../../cli/in-process.js'

async function sitDown(id: string, { library, folder } = scratchLibrary()) {
  const { vault } = await findVault(id, { t: english, library, content })
  const session = new TerminalSession(
    english,
    playing(vault, startGame(vault.map, 'standard', 1, content)),
    library,
    content,
    '1',
  )
  const lines = (columns = 80, rows = 24) =>
    screenOf(session.scene, { columns, rows }).map((line) => painted(line, false))
  const press = async (...keys: string[]) => {
    for (const key of keys) await session.press(key)
    return lines().join('\n')
  }
  return { session, lines, press, folder }
}

function fakeTerminal(hasColour = true) {
  const input = Object.assign(new PassThrough(), { setRawMode: vi.fn() })
  const output = Object.assign(new PassThrough(), { columns: 80, rows: 24 })
  return { input, output, hasColour }
}

describe('the screen', () => {
  it('shows the map, goals, health, legend and keys at 80 by 24', async () => {
    const screen = await (await sitDown('first-steps')).press('s', 'down')
    for (const part of [
      'turn 2',
      '100/100',
      'Collect 1 treasure and reach the exit',
      'Carrying: Key 1',
      'D1 Door 1',
      'You pick up a key.',
      'q quit',
    ]) {
      expect(screen).toContain(part)
    }
  })

  it.each([[[]], [['b']], [['V']], [['?', ' ']], [['S', 'x']]])('fills any window exactly after %j', async (keys) => {
    const { lines, press } = await sitDown('lamplighter')
    await press(...keys)
    for (const [columns, rows] of [
      [1, 1],
      [43, 30],
      [44, 16],
      [80, 24],
      [300, 90],
    ] as const) {
      expect(lines(columns, rows).map((line) => line.length)).toEqual(Array(rows).fill(columns))
    }
  })

  it('follows a player who walks off the map', async () => {
    const shelf = scratchLibrary()
    const entities = [
      { type: 'player', x: 0, y: 0 },
      { type: 'exit', x: 60, y: 60 },
    ]
    shelf.folder.write('vaults/open.json', JSON.stringify({ entities, spawns: false }))
    const { press } = await sitDown('open', shelf)
    expect(await press(...'s'.repeat(58), ...'d'.repeat(60))).toContain('>> Exit')
    const away = await press(...'a'.repeat(90))
    expect(away).toContain('. @ . ')
    expect(away).not.toContain('Exit')
  })

  it('lets no control code through', async () => {
    const shelf = scratchLibrary()
    const portal = (x: number) => ({ type: 'portal', x, y: 0, colour: '\x1b[2J\x9b' })
    const entities = [{ type: 'player', x: 0, y: 0 }, portal(1), portal(3)]
    shelf.folder.write('vaults/\x1b[1m.json', JSON.stringify({ entities }))
    const { session, lines, press } = await sitDown('\x1b[1m', shelf)
    await shelf.library.save('terminal', '\x07', {
      vaultId: '\x1b',
      game: startGame({ entry: { x: 0, y: 0 }, entities: [], spawns: false }, 'hard', 1, content),
    })
    session.tell('\x1b]0;x\x07')
    for (const key of ['.', 'L', 'enter']) {
      await press(key)
      expect(lines().join('')).not.toMatch(/\p{Cc}/u)
    }
  })
})

describe('the keys', () => {
  it('win a vault, and then stop', async () => {
    const { press } = await sitDown('first-steps')
    expect(await press(...((await shippedVault('first-steps')).steps as string[]))).toContain('Solved, in 17 turns!')
    expect(await press('up')).toMatch(/SOLVED {2}standard {2}turn 17/)
    expect(await press('V', '2')).toContain('Dead Weight')
  })

  it.each([
    [['u'], 'no potion or bomb'],
    [['b', '1'], 'The bow takes wood + 3 arrows.'],
    [['e'], 'The assassin is too far off.'],
    [['5'], 'You need a time turner'],
    [['S', 'enter'], 'A save needs a name.'],
    [['L'], 'There are no saves yet.'],
  ])('say why %j does nothing', async (keys, why) => {
    const screen = await (await sitDown('one-coin')).press(...keys)
    expect(screen).toContain(why)
    expect(screen).toContain('turn 0')
  })

  it('use, build, interact and rewind', async () => {
    expect(await (await sitDown('short-fuse')).press(...'wau1')).toContain('You set the bomb down.')
    expect(await (await sitDown('the-nest')).press(...'wwddddddb', 'enter')).toContain('You build a bow')
    expect(await (await sitDown('one-coin')).press(...'wwaassaaww.........e')).toContain('takes your treasure')
    expect(await (await sitDown('second-thoughts')).press(...'dsdddddw5')).toContain('Time runs back 5 turns.')
  })

  it('give a hint, warn of a lost vault, and undo', async () => {
    const { press } = await sitDown('dead-weight')
    expect(String(await press('i'))).toContain('Hint: up, right, right, right, down.')
    expect(String(await press('up', 'up', 'right', 'down'))).toContain('can no longer be won')
    expect(String(await press('z', 'z', 'z', 'z'))).toContain('turn 0')
    expect(String(await press('z'))).toContain('nothing to undo')
  })

  it('save, restart, load and remove', async () => {
    const { press, folder } = await sitDown('first-steps')
    expect(await press(...'ssSq 1x', 'backspace', 'enter')).toContain('Saved as "q 1".')
    expect(await press('R')).toContain('turn 0')
    expect(await press('L', 'enter')).toMatch(/First Steps.*turn 2/)
    expect(await press('L', 'x', 'y')).toContain('Removed "q 1".')
    expect(folder.files()).toEqual([])
  })

  it('ask before quitting with unsaved steps', async () => {
    const { press, session } = await sitDown('maze:7')
    expect(await press('.', 'q')).toContain('Quit without saving?')
    await press('n')
    expect(session.hasQuit).toBe(false)
    await press('q', 'y')
    expect(session.hasQuit).toBe(true)
  })
})

describe('the terminal', () => {
  it.each(['ctrl-c', 'a signal', 'the end of input', 'an error'])('is put back after %s', async (ending) => {
    const { session } = await sitDown('first-steps')
    const terminal = fakeTerminal()
    const stopped = ending === 'a signal' ? Promise.resolve() : new Promise<void>(() => {})
    if (ending === 'an error') vi.spyOn(session, 'press').mockRejectedValue(new Error('bug'))
    const played = playOn(terminal, session, stopped)
    if (ending === 'the end of input') terminal.input.end()
    else terminal.input.write('\x03')
    if (ending === 'an error') await expect(played).rejects.toThrow('bug')
    else await played
    expect(terminal.input.setRawMode.mock.calls).toEqual([[true], [false]])
    expect(String(terminal.output.read()).endsWith('\x1b[?25h\x1b[?1049l')).toBe(true)
  })

  it.each([true, false])('reads arrow keys, with colour %s', async (hasColour) => {
    const { session } = await sitDown('first-steps')
    const terminal = fakeTerminal(hasColour)
    terminal.input.write('\x1b[B\x1bOC\x03')
    await playOn(terminal, session, new Promise(() => {}))
    expect(session.scene.view.player).toMatchObject({ x: 3, y: 3 })
    expect(/\[[1-9][\d;]*m/.test(String(terminal.output.read()))).toBe(hasColour)
  })
})

describe('dread vault', () => {
  const run = (line: string) => outputOf(vaultCommand(), scratchLibrary().folder.root, line)

  it('lists the vaults, and runs a script on one by its id', async () => {
    expect(await run('list')).toMatch(/first-steps +First Steps/)
    expect(JSON.parse(await run(`play one-coin --json --script ${solutionFile('one-coin')}`)).status).toBe('won')
  })

  it.each([
    ['play first-steps', 'add --script'],
    ['play first-step', 'Did you mean "first-steps"?'],
    ['play --load nothing', 'There is no save called "nothing".'],
    ['play first-steps --maze', 'only one'],
  ])('refuses %s', (line, why) => expect(run(line)).rejects.toThrow(why))
})
