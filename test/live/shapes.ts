import { NO_NAME } from '../../dist/minecraft/commands/examples.js'
import { shippedScares } from '../../dist/haunting/content/shipped-scares.js'
import { SANDBOX_VERSION } from '../../dist/sandbox/constants.js'
import { exampleLines } from '../../dist/minecraft/transports/bot/examples.js'

const STRING = String.raw`"(?:[^"\\]|\\.)*"`

/** In order: each kind of value that a form is given, and what stands for it. */
const VALUES: [RegExp, string][] = [
  [/(store success score #ran dread\.ran run) .*/, '$1 ADMIN_COMMAND'],
  [/d4eae-0-0-0-[0-9a-f]+/g, 'BODY'],
  [/d4eaf-0-0-[0-9a-f]+-[0-9a-f]+/g, 'SCENERY'],
  [/d4eb7-0-0-0-[0-9a-f]+/g, 'HEAD'],
  [/dread_[0-9a-z]+/g, 'PARTS'],
  [/(dread:body b\.\S+ merge value) .*/, '$1 FIELDS'],
  [/(data remove storage dread:)(rcon|scan|scan_tile|doctor) \w+$/, '$1RCON KEY'],
  [/(custom_data\.)[ps]\d$/, '$1FRAME'],
  [/(Name:|facing:)"\w+"/g, '$1ID'],
  [/\w+_door\[facing=\w+,hinge=\w+/g, 'DOOR['],
  [/(function dread:dungeon\/row\/).*/, '$1ROW'],
  [new RegExp(`( name | actionbar | title | subtitle |CustomName:|text:|id:|bot:|mark:|yaw:)${STRING}`, 'g'), '$1TEXT'],
  [/(if loaded ~ ~ ~ run (?:minecraft:)?summon) \S+(.*NoAI)/, '$1 MOB$2'],
  [/(fill(?: \S+){6}) \S+$/, '$1 BLOCK'],
  [/(fill(?: \S+){6}) \S+ replace \S+$/, '$1 BLOCK replace BLOCK'],
  [/( if loaded \S+ 0 \S+)+/, ' if loaded CHUNKS'],
  [/(particle| color|gamemode) \S+/, '$1 ID'],
  [/(items entity @s \S+) \S+/, '$1 ITEM'],
  [new RegExp(`("text":|"color":|"objective":|"value":|"command":)${STRING}`, 'g'), '$1TEXT'],
  [/(^|run )minecraft:/g, '$1'],
  [/tellraw (@s|\w+) \["\w+"/, 'tellraw $1 [MARK'],
  [/tellraw \w+ /, 'tellraw BOT '],
  [/[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}/g, 'PLAYER'],
  [/d4ead-0-0-0-[0-9a-f]+/g, 'FIGURE'],
  [
    /( in|playsound|objectives add|objectives remove|players set @s|players reset @s|#nobody|if dimension) \S+/g,
    '$1 ID',
  ],
  [/gamemode([ =])(survival|creative|adventure|spectator)/, 'gamemode$1MODE'],
  [/ dread\.[\w.]+/g, ' OBJECTIVE'],
  [/minecraft\.mined:minecraft\.\w+/, 'MINED'],
  [/(if block \S+ \S+ \S+) \w+ /g, '$1 BLOCK '],
  [/facing=\w+/g, 'facing=SIDE'],
  [/-?\d+(\.\d+)?/g, 'N'],
  [/([~^])N/g, '$1'],
]

/** A command with its values taken out. Two commands of one shape take the same way through the game's grammar. */
export function shapeOf(command: string): string {
  return VALUES.reduce((text, [value, standIn]) => text.replace(value, standIn), command)
}

/** A step can cross two kinds of block, and the examples show each kind by itself. */
const withAnyBlock = (shape: string) => shape.replace(/#\w+\[open=true\]/g, 'BLOCK')

const LISTED = new Set(
  exampleLines({ version: SANDBOX_VERSION, namespaced: NO_NAME }, shippedScares()).map(shapeOf).map(withAnyBlock),
)

/** Players have no rights, so they type only triggers, and whispers to the bot. */
const TYPED_BY_PLAYER = /^(trigger|(minecraft:)?msg DreadBot) /

/** One command for each shape that `dread commands` leaves out. */
export function unlistedAmong(sent: readonly string[]): string[] {
  const byShape = new Map(
    sent.filter((each) => !TYPED_BY_PLAYER.test(each)).map((each) => [withAnyBlock(shapeOf(each)), each]),
  )
  return [...byShape].filter(([shape]) => !LISTED.has(shape)).map(([, command]) => command)
}
