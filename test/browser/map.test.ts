import { expect, test } from 'vitest'
import { floorOf, isInHub } from '../../src/depths/rules/index.js'
import { addChest, addMonster, connectorNear, hubOf, wayTo } from '../depths/play/arranging.ts'
import { ending, summon } from '../haunting/play/game.ts'
import { fingersOn } from './fingers.ts'
import { mockDashboard } from './mock-dashboard.ts'
import { PHONE, visit } from './visiting.ts'

/** The tile in the middle, and how many are in view from side to side. */
async function viewOf(page) {
  const [left, top, across, down] = (await page.getAttribute('#map', 'viewBox')).split(' ').map(Number)
  return { x: left + across / 2, y: top + down / 2, across }
}
const near = ({ x, y }) => ({ x: expect.closeTo(x, 0), y: expect.closeTo(y, 0) })
const focused = (page) => page.evaluate(() => document.activeElement.ariaLabel)

test('the keyboard reaches and reads every mark in view, and keeps its place as they change', async () => {
  const { url, enter, world } = await mockDashboard()
  await enter('Alex')
  const [first, second] = [3, 5].map((x) => addMonster(world(), { level: 1, x, y: 4 }))
  addChest(world(), { level: 1, x: 25, y: 0 }, { coin: 2 })
  const { page, textOf, countOf, expectNoFaults } = await visit(url)
  await countOf('#map .mark.monster').toBe(2)
  const readMarks = async () => {
    const read = []
    await page.focus('#map')
    while (await page.keyboard.press('Tab').then(() => page.locator('.mark:focus').count())) {
      read.push(await page.textContent('#map-caption'))
      expect(await focused(page)).toBe(read.at(-1))
    }
    return read.join('\n')
  }
  expect(await readMarks()).toMatch(/altar at 0, 0.*Vault door.* at 3, 4: health 20.* at 5, 4.*Alex at 0, 0[^\n]*$/s)
  expect(await readMarks()).not.toContain('Chest')

  await page.focus('#map')
  while (!(await focused(page)).includes('at 5, 4')) await page.keyboard.press('Tab')
  const { monsters } = floorOf(world(), 1)
  monsters.splice(monsters.indexOf(first), 1)
  Object.assign(second, { x: 6, health: 7 })
  await textOf('#map-caption').toContain('at 6, 4: health 7')
  expect(await focused(page)).toContain('at 6, 4: health 7')
  monsters.length = 0
  await textOf('#map-caption').toContain('no longer here')

  for (let step = 0; step < 4; step++) await page.keyboard.press('ArrowRight')
  expect(await readMarks()).toContain('Chest at 25, 0')
  await page.press('#map', 'Escape')
  expect(await focused(page)).toBe('Zoom in')
  expectNoFaults()
})

test('two fingers zoom the map round the point between them, and one drags it', async () => {
  const { url } = await mockDashboard()
  const { page, countOf, expectNoFaults } = await visit(url, PHONE)
  await countOf('#map .mark.temple').toBe(1)
  const { pinch, stroke } = await fingersOn(page)
  const { across } = await viewOf(page)
  const tilesAPixel = across / (await page.locator('#map').boundingBox()).width
  await pinch(60, 120, -80)
  await expect
    .poll(() => viewOf(page))
    .toEqual({ ...near({ x: -40 * tilesAPixel, y: 0 }), across: expect.closeTo(across / 2, 0) })
  await pinch(120, 60, -80)
  await stroke([[0, 0]], [[0, 50]], [[0, 100]])
  await expect
    .poll(() => viewOf(page))
    .toEqual({ ...near({ x: 0, y: -100 * tilesAPixel }), across: expect.closeTo(across, 0) })
  expect(await page.evaluate(() => visualViewport.scale)).toBe(1)
  expectNoFaults()
})

test('a finger can hit every target, and the caption of a tapped mark stays current', async () => {
  const { url, enter, world } = await mockDashboard()
  await enter('Alex')
  const monster = addMonster(world(), { level: 1, x: -5, y: 0 })
  const { page, textOf, countOf, expectNoFaults } = await visit(url, PHONE)
  await countOf('#map .mark.monster').toBe(1)
  const tooSmall = () =>
    page.locator('.mark, a, button, select, input').evaluateAll((all) =>
      all
        .filter((each) => each.checkVisibility())
        .map((each) => ({ what: each.outerHTML.slice(0, 60), ...each.getBoundingClientRect().toJSON() }))
        .filter(({ width, height }) => Math.min(width, height) < 44),
    )
  expect(await tooSmall()).toEqual([])

  const { tap, pinch } = await fingersOn(page)
  await tap(-5 * 17 - 20, 0)
  await textOf('#map-caption').toContain('at -5, 0: health 20')
  Object.assign(monster, { y: 2, health: 3 })
  await textOf('#map-caption').toContain('at -5, 2: health 3')
  floorOf(world(), 1).monsters.length = 0
  await textOf('#map-caption').toContain('no longer here')
  // Alex stands on the altar.
  for (const name of ['Alex at 0, 0', 'altar at 0, 0']) {
    await tap(0, 0)
    await textOf('#map-caption').toContain(name)
  }

  expect(await page.isVisible('#map-keys')).toBe(false)

  await pinch(200, 40)
  expect(await tooSmall()).toEqual([])
  await page.tap('#tuning-tab')
  await countOf('#tuning-kinds button').toBe(2)
  expect(await tooSmall()).toEqual([])
  expectNoFaults()
})

test('the map stays on a followed player through a shaky tap, a pinch, a ladder and a logout', async () => {
  const { url, enter, world } = await mockDashboard()
  await enter('Alex')
  const steve = await enter('Steve')
  const { page, textOf, expectNoFaults } = await visit(url, PHONE)
  const expectToFollowSteve = () => textOf('#delvers [aria-pressed=true]').toBe('Steve')
  await page.getByRole('button', { name: 'Steve' }).tap()
  const { stroke, pinch } = await fingersOn(page)
  await stroke([[60, 60]], [[63, 62]])
  await pinch(60, 120, -60)
  await steve.walkTo(connectorNear(world(), hubOf(1), 'ladder'))
  await expect.poll(() => viewOf(page)).toMatchObject(near(steve.state))
  await expectToFollowSteve()

  await steve.wait(1)
  await steve.click('Climb')
  await textOf('#levels [aria-pressed=true]').toBe('Level 2 (1)')
  await textOf('#map .name').toBe('Steve')

  steve.player.leave()
  await steve.wait(1)
  await textOf('#map-caption').toContain('Steve is not in the Depths now')
  await page.selectOption('#level', '1')
  await textOf('#map .name').toBe('Alex')
  await textOf('#delvers [aria-pressed=true]').toBe('')
  expectNoFaults()
})

test('a followed player who is away for a while is not swapped for their neighbour', async () => {
  const { url, enter } = await mockDashboard()
  await enter('Alex')
  const steve = await enter('Steve')
  const { page, textOf } = await visit(url)
  await page.getByRole('button', { name: 'Steve' }).click()
  steve.player.leave()
  await steve.wait(1)
  await textOf('#levels').toBe('Level 1 (1)')
  await textOf('#map .name').toBe('Alex')
  expect(await page.locator('#delvers [aria-pressed=true]').allTextContents()).toEqual(['Steve'])
  steve.player.join()
  await steve.wait(5)
  await textOf('#map .name').toContain('Steve')
  await textOf('#delvers [aria-pressed=true]').toBe('Steve')
})

test('a hunt in the Depths is on the map with its level, and so is the death in the timeline', async () => {
  const { url, game, enter, world } = await mockDashboard()
  await enter('Alex')
  const steve = await enter('Steve')
  await steve.walkTo(connectorNear(world(), hubOf(1), 'ladder'))
  await steve.wait(1)
  await steve.click('Climb')
  await steve.wait(2)
  await steve.walkTo(wayTo(world(), steve.state, (spot, steps) => steps >= 6 && !isInHub(spot)).at(-1))
  const { textOf, countOf, expectNoFaults } = await visit(url)
  await textOf('#map .name').toBe('Alex')

  steve.state.pack = []
  await summon(game, steve.player)
  await textOf('#map .mark.dread title').toMatch(/^Dread at .*: hunting Steve on level 2$/)
  await textOf('#map-caption').toContain('Dread is hunting Steve on level 2.')
  await textOf('.card:first-child').toMatch(/^Steve.*hunting them on level 2/)
  await textOf('#timeline').toContain('In the Depths, on level 2')
  expect(await ending(game)).toBe('caught')
  await countOf('#map .mark.dread').toBe(0)
  await textOf('#timeline').toContain('SteveDied in the DepthsCaught by Dread on level 2')
  expectNoFaults()
})
