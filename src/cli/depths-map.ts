// A level in characters: a tile is two wide and one high, with its edges between.
import { isSameTile } from '../grid/grid.js'
import { HUB, isInHub, type Maze, type MazeSpot } from '../depths/rules/index.js'

export const MAP_LEGEND = 'T altar   . hub   > ladder down   < ladder up   O chute   V vault door   : and == doors'

const EDGES = {
  right: { wall: '|', door: ':', open: ' ' },
  down: { wall: '--', door: '==', open: '  ' },
} as const

export function drawLevel(maze: Maze, level: number, radius: number): string[] {
  const span = (from: number): number[] => Array.from({ length: radius - from + 1 }, (_, index) => from + index)
  const inside = span(-radius)
  const withBorder = span(-radius - 1)
  const right = (x: number, y: number): string => EDGES.right[maze.edge(level, { x, y }, 'right')]
  const down = (x: number, y: number): string => EDGES.down[maze.edge(level, { x, y }, 'down')]
  const corner = (x: number, y: number): string =>
    (right(x, y) + right(x, y + 1) + down(x, y) + down(x + 1, y)).trim() === '' ? ' ' : '+'

  const tiles = (y: number): string =>
    right(-radius - 1, y) + inside.map((x) => `${mark(maze, { level, x, y })} ${right(x, y)}`).join('')
  const edges = (y: number): string => corner(-radius - 1, y) + inside.map((x) => down(x, y) + corner(x, y)).join('')
  return withBorder.flatMap((y) => (y < -radius ? [edges(y)] : [tiles(y), edges(y)])).map((line) => line.trimEnd())
}

function mark(maze: Maze, spot: MazeSpot): string {
  if (isInHub(spot)) return isSameTile(spot, HUB) ? 'T' : '.'
  if (maze.vaultDoorAt(spot)) return 'V'
  const end = maze.connectorAt(spot)
  if (end?.kind === 'ladder') return end.toLevel > spot.level ? '>' : '<'
  return end?.kind === 'chute' ? 'O' : ' '
}
