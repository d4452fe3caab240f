import { matching } from './syntax.js'

/** Enough for 1,296 pieces, and short enough for 64 of them to fit in a command. */
export const PIECE_CODE_LENGTH = 2

/** The name of a piece's function in the datapack. */
export function pieceCode(number: number): string {
  return matching(number.toString(36).padStart(PIECE_CODE_LENGTH, '0'), /^[0-9a-z]{2}$/, 'a piece')
}
