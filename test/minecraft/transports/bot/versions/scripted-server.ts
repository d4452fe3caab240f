import { once } from 'node:events'
import minecraftData from 'minecraft-data'
import protocol from 'minecraft-protocol'
import { answersTo } from './answering.js'
import { commandTree, listing, spawnPacket, timePacket, toNbt } from './shapes.js'

export const BOT_ENTITY_ID = 41
const FOR_EVERYONE = ['help', 'msg', 'trigger']
const FOR_OPERATORS = ['execute', 'gamemode', 'scoreboard', 'tag', 'team', 'tellraw', 'tp']
const DIMENSIONS = { 'minecraft:overworld': 0, 'minecraft:the_nether': 3 }

/** Keeps the protocol library from acting on a packet until `wait` has resolved. */
function holdUp(client, name, wait) {
  const listeners = client.listeners(name)
  client.removeAllListeners(name).once(name, async (packet) => {
    await wait()
    for (const listener of listeners) listener(packet)
  })
}

/** A server on loopback that lets the bot in, answers its questions, and otherwise sends only what a test tells it to. */
export class ScriptedServer {
  players = []
  figures = []
  /** Every command received, and the names of all packets. */
  commands = []
  packets = []
  time = { age: 500_000, dayTime: 3 * 24_000 + 6000 }
  level = 4
  isPaper = false
  /** While true, questions are taken and not answered. */
  isSilent = false
  /** Turns the status into what is advertised. `false` closes the connection, as enable-status=false does. */
  status = (response) => response
  /** Replaces the whole of the login when set. */
  onLogin = undefined
  /** Run at the start of each stage, which goes on once they have resolved. */
  holdLogin = undefined
  holdConfiguration = undefined
  keepAlive = true
  onJoin = () => this.welcome()
  errors = []

  static async start(version, script = {}) {
    const server = Object.assign(new ScriptedServer(), { version }, script)
    await server.listen()
    return server
  }

  async listen() {
    this.listener = protocol.createServer({
      ...{ host: '127.0.0.1', port: '0', version: this.version, 'online-mode': false, hideErrors: true },
      keepAlive: this.keepAlive,
      beforePing: (response, client, answer) => answer(null, this.status(response, client)),
      errorHandler: (_, error) => error.code ?? this.errors.push(error),
    })
    this.listener.on('connection', (client) => {
      client.on('packet', (data, { name }) => this.packets.push({ name, data }))
      if (this.holdLogin) holdUp(client, 'login_start', () => this.holdLogin(client))
      if (!this.onLogin) return
      client.removeAllListeners('login_start')
      client.once('login_start', () => this.onLogin(client))
    })
    this.listener.on('login', (client) => {
      if (!this.holdConfiguration) return
      holdUp(client, 'login_acknowledged', () => {
        client.state = 'configuration'
        return this.holdConfiguration(client)
      })
    })
    this.listener.on('playerJoin', (client) => {
      this.client = client
      this.bot = { uuid: client.uuid, name: client.username, gamemode: 3 }
      client.on('chat_command', ({ command }) => this.run(command))
      this.onJoin()
    })
    await once(this.listener, 'listening')
    this.port = this.listener.socketServer.address().port
  }

  /** In vanilla's order, which tells the rights before the time and the spawn point. */
  welcome() {
    this.sendLogin()
    this.setLevel(this.level)
    this.sendWorld()
  }

  sendLogin(dimension = 'minecraft:overworld') {
    const login = { ...minecraftData(this.version).loginPacket, worldState: this.worldState(dimension) }
    this.send('login', { ...login, entityId: BOT_ENTITY_ID, enforcesSecureChat: true })
    this.send('difficulty', { difficulty: 'normal', difficultyLocked: false })
  }

  sendWorld() {
    this.send('position', { x: 8, y: 70, z: 8, dx: 0, dy: 0, dz: 0, yaw: 0, pitch: 0, flags: {}, teleportId: 1 })
    this.send('player_info', listing([...this.players, this.bot]))
    this.setTime(this.time)
    this.send('spawn_position', spawnPacket(this.version, { x: 100, y: 72, z: -200 }))
  }

  sendLevel(level) {
    this.level = level
    this.send('entity_status', { entityId: BOT_ENTITY_ID, entityStatus: 24 + level })
  }

  sendTree() {
    const names = [...FOR_EVERYONE, ...(this.level >= 2 ? FOR_OPERATORS : [])]
    this.send('declare_commands', commandTree(this.isPaper ? names.flatMap((n) => [n, `minecraft:${n}`]) : names))
  }

  setLevel(level) {
    this.sendLevel(level)
    this.sendTree()
  }

  setTime(time, isChange = true) {
    this.time = time
    this.send('update_time', timePacket(this.version, time, isChange))
  }

  moveBotTo(dimension, time) {
    this.send('respawn', { worldState: this.worldState(dimension), copyMetadata: 3 })
    this.setTime(time)
  }

  worldState(name) {
    return { ...minecraftData(this.version).loginPacket.worldState, name, dimension: DIMENSIONS[name] }
  }

  /** As a proxy does. Without `arrive`, the other server never finishes configuring the bot. */
  async moveToAnotherServer(arrive) {
    const { client } = this
    client.write('start_configuration', {})
    await new Promise((resolve) =>
      client.once('configuration_acknowledged', () => resolve((client.state = 'configuration'))),
    )
    if (!arrive) return
    client.write('finish_configuration', {})
    await new Promise((resolve) => client.once('finish_configuration', () => resolve((client.state = 'play'))))
    arrive()
  }

  say(component) {
    this.send('system_chat', { content: toNbt(component), isActionBar: false })
  }

  send(name, packet) {
    this.client.write(name, packet)
  }

  run(command) {
    this.commands.push(command)
    if (!this.isSilent && this.level >= 2) for (const answer of answersTo(command, this)) this.say(answer)
  }

  async close() {
    for (const client of Object.values(this.listener.clients)) client.socket.destroy()
    await new Promise((resolve) => this.listener.socketServer.close(resolve))
  }
}
