// The fights that draw-fights.js draws. Each part stages its scenes, and calls `shoot` with a name and where to look.
import { pointAt } from '../../dist/depths/play/layout.js'
import { floorOf, hallOf, mazeOf, REGIONS } from '../../dist/depths/rules/index.js'
import { ruleContextOf } from '../../dist/depths/rules/context.js'
import { spawn } from '../../dist/depths/rules/monsters/spawning.js'
import { FIRES, MIDDLE } from '../../dist/haunting/rules/lair/hall.js'
import { mouthOf } from '../../dist/depths/play/lair/mouth.js'
import { stepFrom } from '../../dist/grid/grid.js'
import { carefully } from '../../test/haunting/rules/lair/tactics.ts'
import { enterLair, fightIn, HALL, playLair, seenBy, skipRound } from '../../test/live/lair-fighter.ts'
import { sleep, until } from '../../test/live/waiting.ts'
import { standAt } from './stand.js'
import { viewsOf } from './views.js'

/** Time for a body's several commands to arrive. */
const SETTLE_MS = 700

const beside = (world, spot) => ({ level: spot.level, ...stepFrom(spot, mazeOf(world).stepToHub(spot)) })

export const PARTS = {
  /** Each in a corridor of its first region, about to strike. One that shoots does so from three tiles off. */
  async creatures(studio) {
    const { depths, alex } = studio
    const creatures = Object.entries(depths.simulation.context().content.creatures)
    for (const { fromLevel: level } of REGIONS) {
      const { spot, target } = viewsOf(mazeOf(depths.simulation.world), level).corridor
      await standAt(depths, alex, spot)
      for (const [id, { depths: traits }] of creatures) {
        const firstLevel = traits?.rarity?.find(({ weight }) => weight > 0)?.fromLevel
        if (!(firstLevel >= level && firstLevel < level + 10)) continue
        const share = traits.attacks?.includes('shot') ? 1 : 1 / 3
        const at = { level, x: spot.x + (target.x - spot.x) * share, y: spot.y + (target.y - spot.y) * share }
        await drawBlow(studio, `creature-${level}-${id}`, id, at)
      }
    }
  },

  async guardians(studio) {
    const { depths, alex } = studio
    for (const [id, creature] of Object.entries(depths.simulation.context().content.creatures)) {
      if (!creature.depths?.guardsLevel) continue
      const { world } = depths.simulation
      const hall = hallOf(mazeOf(world), creature.depths.guardsLevel)
      await standAt(depths, alex, beside(world, hall))
      await drawBlow(studio, `guardian-${id}`, id, hall)
    }
  },

  async hazards({ depths, alex, shoot }) {
    for (const { fromLevel, hazard } of REGIONS) {
      const maze = mazeOf(depths.simulation.world)
      const { spot, target } = [0, 1, 2, 3].map((down) => viewsOf(maze, fromLevel + down).hazard).find(Boolean)
      await standAt(depths, alex, spot)
      shoot(`hazard-${hazard}`, pointAt({ ...spot, ...target }))
    }
  },

  async lair({ plugin, depths, alex, shoot }) {
    const { world } = depths.simulation
    const mouth = mouthOf(mazeOf(world))
    await standAt(depths, alex, beside(world, mouth))
    await sleep(1500)
    shoot('lair-0-mouth', pointAt(mouth))
    await plugin.dungeons.sendHome(alex.uuid, 'admin')
    await until('them to be home', () => !plugin.dungeons.dungeonOf(alex.uuid))
    await enterLair(plugin, [alex])
    await alex.drawnFigure()
    const fight = fightIn(plugin)
    const shootDread = (name) => shoot(`lair-${name}`, alex.figures[0].position)
    shootDread('1-gathering')

    fight.fighters[0].chances = 99
    playLair(alex, (seen) => (seen.phase === 'snuffer' ? {} : carefully(seen)))
    for (const [index, phase] of ['stalker', 'listener', 'snuffer', 'hunt'].entries()) {
      skipRound(fight)
      await until(`the ${phase}`, () => seenBy(alex).phase === phase && fight.seconds > 8.5, 60_000)
      shootDread(`${index + 2}-${phase}`)
      const dark = seenBy(alex).fires.findLast(({ isLit }) => !isLit)
      if (index > 0) shoot(`lair-${index + 2}-${phase}-fire`, HALL.toWorld(dark?.at ?? FIRES[0]))
    }
    alex.tactic = () => ({ to: MIDDLE, gait: 'walk' })
    await until('a catch', () => fight.dread.isGloating, 60_000)
    await sleep(SETTLE_MS)
    shootDread('6-caught')
  },
}

async function drawBlow({ depths, alex, shoot, puffs }, name, creature, at) {
  const { simulation } = depths
  const context = ruleContextOf(simulation.world, simulation.nowMs(), simulation.context())
  const floor = floorOf(simulation.world, at.level)
  floor.monsters = []
  puffs.length = 0
  const monster = Object.assign(spawn(context, creature, at), { nextStepMs: 4e12, attack: 0 })
  const { name: title, depths: traits } = context.content.creatures[creature]
  const isPeaceful = traits.temper !== 'aggressive'
  const isNamed = ({ metadata }) => JSON.stringify(metadata[2] ?? '').includes(title)
  await until(name, () => Object.values(alex.bot.entities).some(isNamed) && (isPeaceful || (monster.blow && puffs[0])))
  await sleep(SETTLE_MS)
  shoot(name, pointAt(at))
  if (monster.blow?.attack === 'shot') {
    puffs.length = 0
    monster.blow.landsAtMs = simulation.nowMs()
    monster.nextBlowMs = 4e12
    await sleep(SETTLE_MS)
    shoot(`${name}-shot`, pointAt(at))
  }
  floor.monsters = []
  // Or a guardian would come again.
  simulation.player(alex.uuid).passed = [at.level]
  await until('it to go', () => !Object.values(alex.bot.entities).some(isNamed))
}
