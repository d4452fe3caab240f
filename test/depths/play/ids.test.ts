import minecraftData from 'minecraft-data'
import { expect, test } from 'vitest'
import { depthsRulesSchema } from '../../../src/depths/rules/index.js'
import { doorBars } from '../../../src/depths/play/building/furnishings.js'
import { PIECES } from '../../../src/depths/play/building/pieces/catalogue.js'
import { pointAt } from '../../../src/depths/play/layout.js'
import { CUES, PUFFS } from '../../../src/depths/play/showing/cues.js'
import { CONTAINER_LOOKS, PADLOCK, PIT, TRAP_LOOKS } from '../../../src/depths/play/showing/maze-objects.js'
import { statureOf } from '../../../src/depths/play/showing/statures.js'
import { VAULT_KEY } from '../../../src/depths/play/showing/vault-doors.js'
import { hubOf } from './arranging.ts'
import { CONTENT } from './delving.ts'

const boxes = [
  ...PIECES.flatMap(({ shape }) => shape),
  ...['right', 'down'].map((side) => doorBars({ ...hubOf(1), side }, true)),
]
const blocks = [...new Set(boxes.map(({ block }) => block))]

function isBlockOf({ blocksByName }, block) {
  const [name, ...properties] = block.split(/[[,\]]/).filter(Boolean)
  const valuesOf = (key) => {
    const state = blocksByName[name].states.find((each) => each.name === key)
    return state?.type === 'bool' ? ['true', 'false'] : (state?.values ?? []).map(String)
  }
  return (
    name in blocksByName &&
    properties.map((each) => each.split('=')).every(([key, value]) => valuesOf(key).includes(value))
  )
}

test.each(['1.21.1', '1.21.4', '1.21.8', '1.21.11', '26.1'])('every id exists in %s', (version) => {
  const data = minecraftData(version)
  const missing = (table, ids) => ids.filter((id) => !Object.hasOwn(table, id))
  const items = [
    PADLOCK,
    PIT,
    VAULT_KEY,
    ...Object.values(TRAP_LOOKS),
    ...Object.values(CONTAINER_LOOKS).map(({ item }) => item),
  ]
  expect([
    ...blocks.filter((block) => !isBlockOf(data, block)),
    ...missing(data.itemsByName, items),
    ...missing(
      data.entitiesByName,
      Object.values(CONTENT.creatures).map(({ body }) => body),
    ),
    ...missing(
      data.soundsByName,
      Object.values(CUES).map(({ sound }) => sound),
    ),
    ...missing(
      data.particlesByName,
      Object.values(PUFFS).map(({ particle }) => particle),
    ),
  ]).toEqual([])
})

test.each([1, 1.25, 1.4])(
  'at %d times its size, every shipped creature is inside its hitbox, and fits a passage',
  (size) => {
    const { entitiesByName } = minecraftData('1.21.4')
    for (const { body } of Object.values(CONTENT.creatures)) {
      const { scale, hover, hitbox } = statureOf(body, size)
      const [width, height] = ['width', 'height'].map((side) => entitiesByName[body][side] * scale)
      expect([hitbox.width > width, hitbox.height > height, width < 3], body).toEqual([true, true, true])
      expect(hover + height, body).toBeGreaterThanOrEqual(0.5)
      expect(hover + height, body).toBeLessThan(2.62)
    }
  },
)

test("the deepest level that the settings allow is above the world's floor", () => {
  const levels = depthsRulesSchema.shape.maze.unwrap().shape.levels.unwrap().maxValue
  expect(pointAt(hubOf(levels)).y).toBeGreaterThan(-64)
})
