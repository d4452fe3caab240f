// Who the mock's players are, and the save that they start from. Three hours of play would take nobody to a guardian.
import { newcomer } from '../../dist/depths/rules/players/entering.js'
import { GUARDED_LEVELS } from '../../dist/depths/rules/monsters/guardians.js'
import { LAIR_LEVEL } from '../../dist/depths/play/lair/mouth.js'

/** A `challenger` starts on a guardian's level, and a `seeker` on the lair's. Two `friend`s in a row are a party. */
const ROLES = ['plain', 'plain', 'challenger', 'plain', 'seeker', 'friend', 'friend', 'friend', 'friend', 'plain']
const GUARDIANS_LEVELS = GUARDED_LEVELS.filter((level) => level < LAIR_LEVEL)
const SAVINGS = 300

/** `partyLeader` is the index of the friend whose hours they keep, or else their own. */
export function roleOf(index) {
  const place = index % ROLES.length
  const name = ROLES[place]
  const guarded = GUARDIANS_LEVELS[Math.floor(index / ROLES.length) % GUARDIANS_LEVELS.length]
  const level = { challenger: guarded, seeker: LAIR_LEVEL }[name] ?? 1
  const isSecondFriend = name === 'friend' && (place - ROLES.indexOf('friend')) % 2 === 1
  return { name, level, partyLeader: isSecondFriend ? index - 1 : index }
}

/** Writes each role into a world that nobody has entered yet. */
export function prepareSave(world, context, players) {
  const { core } = world
  for (const { body, role } of players.filter(({ role }) => role.name !== 'plain')) {
    const { level } = role
    const player = (core.players[body.uuid] = newcomer({ ...context, world, events: [] }, body.uuid))
    Object.assign(player, { name: body.name, level, lastHubLevel: level, banked: SAVINGS })
    player.passed = GUARDIANS_LEVELS.filter((guarded) => guarded < level)
    player.record.deepestLevel = level
    // More than any altar sells, since they never dodge. A guardian takes some twenty blows.
    if (level > 1) player.blessings = { might: 3 * level + 60, ward: 4 * level + 80 }
    const leader = core.players[players[role.partyLeader].body.uuid]
    if (leader === player) continue
    player.partyId = leader.partyId = core.nextId++
    core.parties[leader.partyId] = [leader.id, player.id]
  }
}
