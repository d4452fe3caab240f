// shared/look draws no particles. These specks stand in for them, scattered as the game scatters a puff.
import { seededDice } from '../../dist/core/dice.js'

const COLOURS = { flame: 'orange', soul_fire_flame: 'light_blue', large_smoke: 'gray', smoke: 'gray' }
const SIZE = 0.1

/** Block displays for a scene, from a `world_particles` packet. */
export function specksOf({ particle, x, y, z, offsetX, offsetY, offsetZ, amount }) {
  const dice = seededDice('specks', `${x},${y},${z}`)
  const normal = () => Math.sqrt(-2 * Math.log(1 - dice.roll('far'))) * Math.cos(2 * Math.PI * dice.roll('round'))
  return Array.from({ length: amount }, () => ({
    type: 'block_display',
    position: [x + offsetX * normal(), y + offsetY * normal(), z + offsetZ * normal()],
    transformation: { scale: [SIZE, SIZE, SIZE] },
    brightness: { block: 15, sky: 15 },
    block: { name: `${COLOURS[particle.type] ?? 'white'}_concrete`, properties: {} },
  }))
}
