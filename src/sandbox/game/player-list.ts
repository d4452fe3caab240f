import { translate, type Text } from '../text/text.js'
import { nextEntityId } from './entity.js'
import { VIEW_DISTANCE, type Game } from './game.js'
import { GAME_MODES, Player, type Connection, type GameMode } from './player.js'
import { dismount } from './riding.js'
import { wake } from './sleep.js'
import { countStatistic } from './statistics.js'
import { sendSurroundings, worldState } from './teleporting.js'

export function join(game: Game, username: string, connection: Connection, uuid?: string): Player {
  const player = game.knownPlayers.get(username) ?? new Player(username, game.overworld, connection, uuid)
  kick(game, player, translate('multiplayer.disconnect.duplicate_login'))
  game.knownPlayers.set(username, player)
  player.connection = connection
  player.id = nextEntityId()
  player.removed = false
  player.sneaking = false
  player.isSprinting = false
  player.recordedHealth = undefined

  player.send('login', {
    entityId: player.id,
    isHardcore: false,
    worldNames: game.levels.map((level) => level.id),
    maxPlayers: game.maxPlayers,
    viewDistance: VIEW_DISTANCE,
    simulationDistance: VIEW_DISTANCE,
    reducedDebugInfo: false,
    enableRespawnScreen: true,
    doLimitedCrafting: false,
    worldState: worldState(player),
    enforcesSecureChat: false,
  })
  for (const team of game.teams.byName.values()) player.send('teams', team.packet('create'))
  game.announce({ ...translate('multiplayer.player.joined', game.displayName(player)), color: 'yellow' })
  player.send('player_info', listing(game.players))
  game.players.push(player)
  game.broadcast('player_info', listing([player]))
  sendSurroundings(game, player)
  for (const bar of game.bossBars.values()) if (bar.players.includes(player)) bar.send('add', [player])
  return player
}

export function leave(game: Game, player: Player): void {
  if (!game.players.includes(player)) return
  game.players.splice(game.players.indexOf(player), 1)
  player.removed = true
  dismount(player)
  wake(game, player, 'abruptly')
  countStatistic(game, player, 'leave_game')
  game.announce({ ...translate('multiplayer.player.left', game.displayName(player)), color: 'yellow' })
  game.showAround(player, 'entity_destroy', { entityIds: [player.id] })
  game.broadcast('player_remove', { players: [player.uuid] })
}

export function kick(game: Game, player: Player, reason: Text): void {
  if (!game.players.includes(player)) return
  player.connection.close(reason)
  leave(game, player)
}

export function setGameMode(game: Game, player: Player, mode: GameMode): void {
  const id = GAME_MODES.indexOf(mode)
  player.gameMode = mode
  if (mode !== 'creative') player.isFlying = mode === 'spectator'
  player.revision++
  player.sendAbilities()
  game.broadcast('player_info', { action: { update_game_mode: true }, data: [{ uuid: player.uuid, gamemode: id }] })
  player.send('game_state_change', { reason: 'change_game_mode', gameMode: id })
}

function listing(players: readonly Player[]): object {
  return {
    action: { add_player: true, update_game_mode: true, update_listed: true, update_latency: true },
    data: players.map((player) => ({
      uuid: player.uuid,
      player: { name: player.username, properties: [] },
      gamemode: GAME_MODES.indexOf(player.gameMode),
      listed: 1,
      latency: 0,
    })),
  }
}
