// What the plugin is weighed against: mineflayer with every default, standing where it joins.
import mineflayer from 'mineflayer'

const bot = mineflayer.createBot({ host: '127.0.0.1', port: Number(process.argv[2]), username: 'Bare' })
bot.once('spawn', () => console.log('ready'))
bot.once('end', () => process.exit(1))
