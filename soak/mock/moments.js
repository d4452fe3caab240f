// Most of a week is quiet, so a kill or a cut waits for a moment at which it can do harm. Half wait for a Dread to be
// standing somewhere, and the others for someone to be at the point of winning something.
import { LAIR_LEVEL } from '../../dist/depths/play/lair/mouth.js'

/** Long enough for a whole fight in the lair, at the mock's pace. */
const PATIENCE_SECONDS = 900

/** `can` says who could bring it about, `urge` where they are then sent, and `isAt` whether it is seconds away. */
const FEATS = {
  Guardian: {
    can: ({ role, level }) => role.name === 'challenger' && level === role.level,
    urge: 'depths',
    isAt: ({ body }, { floors }) =>
      floors.some(({ monsters }) =>
        monsters.some(
          ({ fight, health, maxHealth }) => fight?.fighters[0].playerId === body.uuid && health < maxHealth / 4,
        ),
      ),
  },
  Lair: {
    can: ({ level }) => level === LAIR_LEVEL,
    urge: 'depths',
    isAt: ({ body }) => body.bar?.startsWith('Dread: ') && body.screen.bar.fill < 0.02,
  },
  Rescue: {
    can: ({ role }) => role.name === 'friend',
    isAt: ({ body }, { players }) => players[body.uuid]?.beforeRescue !== undefined,
  },
  Stars: { can: () => true, urge: 'vaults', isAt: (player) => player.isNearlyThroughVault },
}

/** `kind` is `kills` or `cuts`. */
export async function awaitMoment(run, kind) {
  const { game, ledger, patienceSeconds } = run
  if ((ledger.tally[kind] ?? 0) % 2 === 0 && (await awaitFeat(run, kind))) return
  await waitUntil(run, patienceSeconds, () => game.server.figures.length > 0)
}

/** The feats take turns, as far as anyone at home could try them. Resolves to whether the moment came. */
async function awaitFeat(run, kind) {
  const { game, ledger, players, tries } = run
  const atHome = players.filter(({ whereabouts }) => whereabouts === 'home')
  const triesOf = (name) => tries[kind + name] ?? 0
  const open = Object.keys(FEATS).filter((each) => atHome.some(FEATS[each].can))
  const [name] = open.sort((a, b) => triesOf(a) - triesOf(b))
  if (!name) return false
  tries[kind + name] = triesOf(name) + 1
  const { can, urge, isAt } = FEATS[name]
  atHome.findLast(can).urge = urge
  const isAnyoneAt = () => players.some((player) => player.body.isOnline && isAt(player, game.depthsStore.world.core))
  if (!(await waitUntil(run, PATIENCE_SECONDS, isAnyoneAt))) return false
  ledger.count(`${kind}At${name}`)
  return true
}

async function waitUntil({ calendar, lastSecond }, seconds, isSo) {
  const endSecond = Math.min(lastSecond, calendar.second + seconds)
  while (!isSo() && calendar.second < endSecond) await calendar.pause(1)
  return isSo()
}
