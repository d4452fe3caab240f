// Where to stand to see a level. The places are chosen by the maze's walls alone, and never by how they are lit.
import { hazardAt, isInHub, tilesOf } from '../../dist/depths/rules/index.js'
import { DIRECTIONS, OFFSETS, stepFrom } from '../../dist/grid/grid.js'

/** Clear of the altar's light. */
const AREA = { x: -14, y: 5, width: 28, height: 11 }

/** Each is a tile to stand on, and a tile to look at. */
export function viewsOf(maze, level) {
  const spots = tilesOf(AREA).map((tile) => ({ level, ...tile }))
  const isOpen = (spot, side) => maze.edge(level, spot, side) !== 'wall'
  const straightFrom = (spot, side) => {
    const next = { level, ...stepFrom(spot, side) }
    return isOpen(spot, side) && !maze.roomAt(next) ? [next, ...straightFrom(next, side)] : []
  }
  const ways = spots
    .filter((spot) => !maze.roomAt(spot) && !maze.connectorAt(spot))
    .flatMap((spot) => DIRECTIONS.map((side) => ({ spot, side, ahead: straightFrom(spot, side) })))
    .filter(({ ahead }) => ahead.length >= 2)
  const longest = Math.max(...ways.map(({ ahead }) => ahead.length))
  const along = (isWanted) => {
    const way = ways.find(isWanted)
    return (
      way && {
        spot: way.spot,
        target: { x: way.spot.x + 3 * OFFSETS[way.side].x, y: way.spot.y + 3 * OFFSETS[way.side].y },
      }
    )
  }
  const rooms = maze.roomsIn({ level, x: 0, y: 0 }).filter((room) => !isInHub(room))
  const across = (room) =>
    room && { spot: { level, x: room.x, y: room.y }, target: { x: room.x + room.width, y: room.y + room.height - 1.5 } }
  const [largest, second] = rooms.sort((a, b) => b.width * b.height - a.width * a.height)
  return {
    corridor: along(({ ahead }) => ahead.length === longest),
    junction: along(
      ({ ahead }) => ahead.length < longest && DIRECTIONS.filter((side) => isOpen(ahead[0], side)).length >= 3,
    ),
    room: across(largest),
    'second-room': across(second),
    hazard: along(({ ahead }) => hazardAt(maze, ahead[1])),
    hub: { spot: { level, x: 0, y: 1 }, target: { x: 0.5, y: -2 } },
  }
}
