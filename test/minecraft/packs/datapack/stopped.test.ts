// What the pack does with the menu's trigger while there is no plugin, run by the sandbox's engine.
import { expect, test } from 'vitest'
import { generateDatapack } from '../../../../src/minecraft/packs/datapack/index.js'
import { folderWith } from '../../../config/files/scratch.js'
import { stage } from '../../../sandbox/stage.js'

function server(dungeons = false) {
  const scene = stage({ datapack: folderWith(Object.fromEntries(generateDatapack('1.21.4', { dungeons }))) })
  scene.tick(200)
  expect(scene.faults).toEqual([])
  /** All that Steve is told in the second after a command. */
  const answerTo = (command) => {
    expect(scene.steve.refusal(command)).toBeUndefined()
    scene.tick(20)
    return scene.steve.heard().map((message) => message.text ?? message)
  }
  const kept = () => ['dread.kept.opt', 'dread.kept.gentle'].map((name) => scene.score('Steve', name))
  return { ...scene, answerTo, kept }
}

test.each([false, true])(
  'each use is answered once, and the last of each choice is kept (dungeons: %s)',
  (dungeons) => {
    const { answerTo, kept, tick, steve } = server(dungeons)
    const stopped = [expect.stringMatching(/not running.*\/trigger dread set 3$/)]
    for (const value of [4, 3, 5]) {
      expect(answerTo(`trigger dread set ${value}`)).toEqual([expect.stringContaining('Your choice is kept')])
      tick(20)
    }
    for (const command of ['trigger dread', 'trigger dread set -7', 'trigger dread set 90']) {
      expect(answerTo(command)).toEqual(stopped)
      tick(20)
    }
    tick(100)
    expect([kept(), steve.heard()]).toEqual([[3, 5], []])
  },
)

test('it leaves the trigger alone while the bot is online, and answers once the bot has gone', () => {
  const { answerTo, run, score, op, steve, tick } = server()
  run('tag Op add dread.bot')
  expect(answerTo('trigger dread set 7')).toEqual([])
  tick(400)
  expect([steve.heard(), score('Steve', 'dread')]).toEqual([[], 7])
  op.leave()
  tick(20)
  expect(JSON.stringify(steve.heard())).toContain('not running')
})

test('it leaves the trigger alone while censuses come over RCON, and answers within 6 s of the last', () => {
  const { run, score, steve, tick } = server()
  run('function dread:rcon/census/players')
  steve.type('trigger dread set 7')
  for (let census = 0; census < 10; census++) {
    tick(70)
    run('function dread:rcon/census/players')
  }
  expect([steve.heard(), score('Steve', 'dread')]).toEqual([[], 7])
  tick(120)
  expect(JSON.stringify(steve.heard())).toContain('not running')
})
