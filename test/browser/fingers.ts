/** Real touches, as the browser's own input. Points are in pixels from the middle of the map. */
export async function fingersOn(page) {
  const session = await page.context().newCDPSession(page)
  await page.locator('#map').evaluate((map) => map.scrollIntoView({ block: 'center' }))
  const { x, y, width, height } = await page.locator('#map').boundingBox()
  const send = (type, points) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map(([right, down], id) => ({ id, x: x + width / 2 + right, y: y + height / 2 + down })),
    })
  /** Puts the fingers down at the first step, moves them through the others, and lifts them. */
  const stroke = async (first, ...steps) => {
    await send('touchStart', first)
    for (const points of steps) await send('touchMove', points)
    await send('touchEnd', [])
  }
  const apart = (gap, middle) => [-1, 1].map((side) => [middle + (side * gap) / 2, 0])
  return {
    stroke,
    tap: (right, down) => stroke([[right, down]]),
    pinch: (from, to, middle = 0) =>
      stroke(...[0, 0.25, 0.5, 0.75, 1].map((share) => apart(from + share * (to - from), middle))),
  }
}
