// The pieces of the Depths, and the functions that lay up to 64 of them for one command.
import { PIECES } from '../../../../depths/play/building/pieces/catalogue.js'
import { PATTERNS } from '../../../../depths/play/building/pieces/patterns.js'
import type { Fill } from '../../../../depths/play/building/pieces/shapes.js'
import type { PieceLayer } from '../../../../ports/dungeon-stage.js'
import { dungeonFunction as id } from '../../../commands/names.js'
import { PIECE_CODE_LENGTH, pieceCode } from '../../../commands/piece-codes.js'
import { relative } from '../../../commands/syntax.js'
import { STORAGE } from './terms.js'

type Offset = Fill['from']

const at = ([x, y, z]: Offset): string => relative({ x, y, z })

function fillLine({ from, to, block, replacing }: Fill): string {
  return `fill ${at(from)} ${at(to)} ${block}${replacing ? ` replace ${replacing}` : ''}`
}

/** A macro cannot take its argument apart, so the first function does that in storage for the second. */
function laying(pattern: string, offsets: readonly Offset[]): [string, string[]][] {
  const cut = (index: number): string => `${index * PIECE_CODE_LENGTH} ${(index + 1) * PIECE_CODE_LENGTH}`
  const split = [
    `# Lays a piece for each ${PIECE_CODE_LENGTH} characters of \`text\`.`,
    `$data modify ${STORAGE} layer set value {text:"$(text)"}`,
    ...offsets.map(
      (_, index) => `data modify ${STORAGE} layer.p${index} set string ${STORAGE} layer.text ${cut(index)}`,
    ),
    `function ${id(`lay/${pattern}_pieces`)} with ${STORAGE} layer`,
    `data remove ${STORAGE} layer`,
  ]
  const lay = offsets.map(
    (offset, index) => `$execute positioned ${at(offset)} run function ${id(`piece/$(p${index})`)}`,
  )
  return [
    [`lay/${pattern}`, split],
    [`lay/${pattern}_pieces`, lay],
  ]
}

/** Three lines for the layer, and for each piece two and its fills. */
export function linesRunBy({ pieces }: PieceLayer): number {
  return pieces.reduce((lines, number) => lines + 2 + (PIECES[number]?.shape.length ?? 0), 3)
}

export function buildingFunctions(): Record<string, string[]> {
  return Object.fromEntries([
    ...Object.entries(PATTERNS).flatMap(([pattern, offsets]) => laying(pattern, offsets)),
    ...PIECES.map(({ number, name, shape }): [string, string[]] => [
      `piece/${pieceCode(number)}`,
      [`# ${name}`, ...shape.map(fillLine)],
    ]),
  ])
}

/** For the second function of each pattern, which is called from storage. */
export const BUILDING_MACRO_EXAMPLES = Object.fromEntries(
  Object.entries(PATTERNS).map(([pattern, offsets]) => [
    id(`lay/${pattern}_pieces`),
    [Object.fromEntries(offsets.map((_, index) => [`p${index}`, pieceCode(index)]))],
  ]),
)
