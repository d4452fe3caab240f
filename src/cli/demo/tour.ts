// One scripted player's way round the whole game: caught, dragged down, through a vault and home.
import type { Direction } from '../../grid/grid.js'
import { HUB, mazeOf, tilesApart, type MazeSpot } from '../../depths/rules/index.js'
import { noticeLines } from '../../messages/notices/notices.js'
import { english } from '../../messages/translate.js'
import type { RunningDread } from '../../app/start.js'
import type { Actor } from './actor.js'
import { Explorer } from './explorer.js'
import type { Narrator } from './narrator.js'

const POLL_MS = 250
const PATIENCE_MS = 30_000
const STEPS_BEFORE_DREAD = 3
/** In tiles. Every hub has a vault door this near, and the first level's leads to First Steps. */
const DOOR_RADIUS = 12
const FIRST_STEPS: readonly Direction[] = [
  ...(['down', 'down', 'right', 'up', 'up', 'right', 'right', 'right'] as const),
  ...(['down', 'right', 'right', 'right', 'right', 'up', 'right', 'down', 'down'] as const),
]

export class Tour {
  private readonly explorer: Explorer

  constructor(
    private readonly running: RunningDread,
    private readonly hero: Actor,
    private readonly narrator: Narrator,
    signal: AbortSignal,
  ) {
    this.explorer = new Explorer(hero, running.depths.simulation, signal)
  }

  async run(): Promise<void> {
    const { running, hero, narrator, explorer } = this
    // One whom an earlier tour left dead cannot be dragged, and has to go and be revived.
    if (running.depths.simulation.player(explorer.uuid)?.health === 0) {
      await this.until('settle', () => running.dungeons.refusalFor(explorer.uuid) === undefined)
      await running.dungeons.invite(explorer.uuid, 'depths', 'admin')
    }
    await this.until('be dragged down', () => this.whereIsHero() === 'depths', Infinity)
    hero.freeze()
    narrator.follow(explorer.uuid)
    const door = this.doorByHub()
    await this.findDoor(door)
    await this.solveVault(door)
    await this.goHome()

    narrator.chapter('The leaderboard, from /trigger dread')
    for (const { text, tone } of noticeLines(english, running.admin.leaderboard()))
      if (text) narrator.note(tone === 'heading' ? text : `  ${text}`)
  }

  private async findDoor(door: MazeSpot): Promise<void> {
    const { running, hero, narrator, explorer } = this
    await explorer.pause(2000)
    narrator.chapter('3. The Depths')
    narrator.say(`${hero.name} sets out through the maze. The dashboard has the map.`)
    await explorer.goTo(door, (steps) => steps >= STEPS_BEFORE_DREAD)
    running.dread.force(explorer.uuid, 'spawn')
    await explorer.pause(1500)
    await explorer.goTo(door)
  }

  private async solveVault(door: MazeSpot): Promise<void> {
    const { hero, narrator, explorer } = this
    narrator.chapter('4. A vault')
    narrator.say(`${hero.name} finds a vault door, and goes through.`)
    await this.clickUntil('vault', door, 'vaults')
    await explorer.pause(2000)
    narrator.say(`Each step is a turn. ${hero.name} fetches a key, and pushes a boulder onto a switch.`)
    const echo = (text: string): void => {
      if (/^Your prize|^You have had this/.test(text)) narrator.say(`${hero.name} reads: "${text}"`)
    }
    hero.bot.on('messagestr', echo)
    await explorer.pace(FIRST_STEPS)
    await this.until('come back from the vault', () => this.whereIsHero() === 'depths').finally(() =>
      hero.bot.off('messagestr', echo),
    )
    narrator.say(`${hero.name} is back at the door.`)
    await explorer.pause(2000)
  }

  private async goHome(): Promise<void> {
    const { hero, narrator } = this
    narrator.chapter('5. The way out')
    narrator.say(`${hero.name} makes for the altar in the hub.`)
    await this.clickUntil('home', { level: 1, ...HUB }, undefined)
    narrator.say(`${hero.name} is home, on the spot where Dread struck, and has lost nothing.`)
  }

  /** A monster or Dread can come between arriving and clicking, and then the button is refused. */
  private async clickUntil(verb: 'vault' | 'home', spot: MazeSpot, goal: 'vaults' | undefined): Promise<void> {
    const { explorer } = this
    while (this.whereIsHero() === 'depths') {
      await explorer.goTo(spot)
      explorer.click(verb)
      await this.until('leave', () => this.whereIsHero() !== 'depths', 4000).catch(() => explorer.pause(0))
    }
    await this.until(`use the ${verb} button`, () => this.whereIsHero() === goal)
  }

  private doorByHub(): MazeSpot {
    const doors = mazeOf(this.running.depths.simulation.world).vaultDoorsWithin({ level: 1, ...HUB }, DOOR_RADIUS)
    const [door] = doors.sort((a, b) => a.hardness - b.hardness || tilesApart(a, HUB) - tilesApart(b, HUB))
    if (!door) throw new Error('the hub has no vault door')
    return door
  }

  private whereIsHero(): string | undefined {
    const { dungeons, store } = this.running
    const { uuid } = this.explorer
    const dungeon = dungeons.dungeonOf(uuid)
    if (dungeon && dungeons.playersIn(dungeon).some((player) => player.uuid === uuid)) return dungeon
    return store.memory.travellers.has(uuid) ? 'travelling' : undefined
  }

  private async until(what: string, isDone: () => boolean, patienceMs = PATIENCE_MS): Promise<void> {
    for (let ms = 0; !isDone(); ms += POLL_MS) {
      if (ms >= patienceMs) throw new Error(`${this.hero.name} did not ${what}`)
      await this.explorer.pause(POLL_MS)
    }
  }
}
