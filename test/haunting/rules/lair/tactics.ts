// How someone who has learnt the answers plays, from what they can see. It serves the rules, the mock and the sandbox.
const gap = (a, b) => Math.hypot(a.x - b.x, a.z - b.z)
const nearest = (fires, at) => fires.toSorted((a, b) => gap(a.at, at) - gap(b.at, at))[0]
const beside = ({ at }) => ({ x: at.x * 0.85, y: 0, z: at.z * 0.85 })

export const SPEEDS = { sneak: 1.3, walk: 4.3, sprint: 5.6 }

/** Where to go, at what gait, and whether to watch it. */
export function carefully({ phase, fires, dreadAt, at }) {
  const dark = fires.filter(({ isLit }) => !isLit)
  const lit = fires.filter(({ isLit }) => isLit)
  const head = (fire, gait) => ({ to: fire && roundDread(at, beside(fire), dreadAt), gait })
  if (phase === 'listener') return { to: dark[0] && beside(nearest(dark, at)), gait: 'sneak' }
  if (phase === 'snuffer') return head(nearest(dark, at), 'sprint')
  if (phase !== 'hunt') return { watches: true }
  const here = lit.find((fire) => gap(fire.at, at) < 3)
  if (here) return { to: beside(here), gait: 'walk', watches: true }
  const risk = (fire) => gap(fire.at, at) - gap(fire.at, dreadAt) / 4
  const [next] = lit.toSorted((a, b) => risk(a) - risk(b))
  // They go to the next without taking their eyes off it.
  return { ...head(next, 'walk'), watches: true }
}

function roundDread(at, to, dreadAt) {
  if (gap(at, dreadAt) > 4 || gap(dreadAt, to) > gap(at, to)) return to
  const sides = [1, -1].map((side) => ({
    x: at.x + side * (dreadAt.z - at.z),
    y: 0,
    z: at.z - side * (dreadAt.x - at.x),
  }))
  return (
    nearest(
      sides.filter(({ x, z }) => Math.max(Math.abs(x), Math.abs(z)) < 10).map((side) => ({ at: side })),
      to,
    )?.at ?? to
  )
}

export function stepped(at, { to, gait }, seconds) {
  if (!to || gap(at, to) < 0.01) return at
  const share = Math.min(1, (SPEEDS[gait] * seconds) / gap(at, to))
  return { x: at.x + (to.x - at.x) * share, y: 0, z: at.z + (to.z - at.z) * share }
}
