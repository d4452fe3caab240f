// Plays the Depths with scripted players, and prints the table in docs/player/depths.md. It takes a few minutes.
// Usage: npm run balance [-- DATA_FOLDER], to try that folder's content in place of the shipped.
import { readDepthsContent } from '../dist/app/content/content-files.js'
import { shippedFile } from '../dist/config/files/shipped.js'
import { longestLosingRun, playCareer, playStranded } from '../dist/depths/rules/delvers/careers.js'
import { STYLES } from '../dist/depths/rules/delvers/styles.js'
import { depthsRules } from '../dist/depths/rules/index.js'

const SEEDS = [1, 2, 3]
const PLAYERS = [
  { name: 'Careful', style: STYLES.careful, hours: 20 },
  { name: 'Expert', style: STYLES.expert, hours: 20 },
  { name: 'Reckless, 5 hours', style: STYLES.reckless, hours: 5 },
  { name: 'Never fights, 5 hours', style: STYLES.neverFights, hours: 5 },
  { name: 'Careful, 5 hours', style: STYLES.careful, hours: 5 },
  { name: 'Dies on purpose, 5 hours', style: STYLES.diesOnPurpose, hours: 5 },
]
const STRANDED_LEVEL = 45

const context = { rules: depthsRules(), content: await readDepthsContent(process.argv[2] ?? shippedFile('world-data')) }

/** From the least to the most over the seeds. One that never got there counts as more than any. */
function spread(values, digits = 0) {
  const ends = [Math.min, Math.max].map((end) => end(...values.map((value) => value ?? Infinity)))
  return [...new Set(ends.map((value) => (value === Infinity ? 'no' : value.toFixed(digits))))].join(' to ')
}

const COLUMNS = [
  ['Beats the first guardian, hour', ({ beat }) => beat.get(10), 1],
  ['Reaches level 50, hour', ({ reached }) => reached.get(50), 1],
  ['Deepest level', ({ deepestLevel }) => deepestLevel],
  ['Treasure an hour', ({ earned, hours }) => earned / hours],
  ['Close calls an hour', ({ closeCalls, hours }) => closeCalls / hours, 1],
  ['Saved by Egg or Ring an hour', ({ saves, hours }) => saves / hours, 1],
  ['Deaths an hour', ({ lives, hours }) => lives.length / hours, 1],
  ['Most quick deaths in a row', longestLosingRun],
]
const printRow = (cells) => console.log(`| ${cells.join(' | ')} |`)

printRow(['Player', ...COLUMNS.map(([heading]) => heading)])
printRow(['---', ...COLUMNS.map(() => '---')])
for (const { name, style, hours } of PLAYERS) {
  const careers = SEEDS.map((seed) => playCareer(seed, style, hours, context))
  printRow([name, ...COLUMNS.map(([, figureOf, digits]) => spread(careers.map(figureOf), digits))])
}

const stranded = SEEDS.map((seed) => playStranded(seed, STRANDED_LEVEL, context))
const deaths = spread(stranded.map((each) => each.deaths))
const levels = spread(stranded.map((each) => each.level))
console.log(`\nLeft on level ${STRANDED_LEVEL} with nothing: ${deaths} deaths, and then a life on level ${levels}.`)
