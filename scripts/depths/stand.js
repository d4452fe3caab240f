import { until } from '../../test/live/waiting.ts'

/** Returns once all that is built round them has reached their client. */
export async function standAt(depths, client, spot) {
  Object.assign(depths.simulation.player(client.uuid), spot)
  depths.visitOf(client.uuid).place()
  await client.arrivesAt(spot, 60_000)
  let changedAtMs = performance.now()
  const noteChange = () => (changedAtMs = performance.now())
  client.bot.on('blockUpdate', noteChange).on('chunkColumnLoad', noteChange)
  await until(
    'the building to end',
    () => performance.now() - changedAtMs > 1000 && depths.builder.underWay.size === 0,
    60_000,
  )
  client.bot.off('blockUpdate', noteChange).off('chunkColumnLoad', noteChange)
}
