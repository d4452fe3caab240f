// From any altar to the first hub of a region: always to the top, and to each region whose guardian above is beaten.
import type { RuleContext } from '../context.js'
import { HUB, isInHub, spotOn } from '../places.js'
import { REGIONS } from '../region-table.js'
import type { DepthsPlayer } from '../state.js'
import { ACCEPTED, refused, type Verdict } from '../verdict.js'
import { teleport } from './teleport.js'

export function shortcutsOf({ level, passed }: Pick<DepthsPlayer, 'level' | 'passed'>): number[] {
  return REGIONS.map(({ fromLevel }): number => fromLevel).filter(
    (first) => first !== level && (first === 1 || passed?.includes(first - 1)),
  )
}

export function takeShortcut(context: RuleContext, player: DepthsPlayer, level: number): Verdict {
  if (!isInHub(player)) return refused({ code: 'notInHub' })
  if (!shortcutsOf(player).includes(level)) return refused({ code: 'noShortcut' })
  teleport(context, player, spotOn(level, HUB), 'shortcut')
  return ACCEPTED
}
