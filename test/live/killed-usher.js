// Starts taking a player into a dungeon, and is killed as soon as their way home is on disk.
import { loadSetup, startDread } from '../../dist/index.js'

const [config, data, uuid] = process.argv.slice(2)
const { dungeons, store, ready } = await startDread(await loadSetup({ config, data }))
await ready

const { saveJournal } = store
store.saveJournal = () => saveJournal().then(() => process.kill(process.pid, 'SIGKILL'))
const floor = { x: 1000, y: 244, z: -500 }
await dungeons.portsFor('depths').stage.build([{ from: floor, to: floor, block: 'stone' }])
await dungeons.enter(uuid, 'depths', { position: { x: 1000.5, y: 245, z: -499.5 } })
process.exit(1)
