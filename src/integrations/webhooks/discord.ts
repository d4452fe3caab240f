import type { Translate } from '../../messages/translate.js'
import type { Happening } from '../happenings.js'

/** Discord refuses a longer message. */
export const MAX_CONTENT_LENGTH = 2000
const MAX_NAME_LENGTH = 64
const SUPPRESS_EMBEDS = 1 << 2

export function discordBody(lines: readonly string[]): string {
  const content = lines.join('\n').slice(0, MAX_CONTENT_LENGTH)
  return JSON.stringify({ content, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS })
}

/** A backslash takes the meaning from any mark, and so from links and emoji too. Mentions are found in spite of it. */
function asDiscordText(name: string): string {
  return name
    .slice(0, MAX_NAME_LENGTH)
    .replace(/[\p{C}\p{Z}]/gu, ' ')
    .replace(/[!-/:-@[-`{-~]/g, '\\$&')
    .replaceAll('@', '@\u200b')
}

export function discordLine(t: Translate, { event, player: { name }, facts }: Happening): string {
  const player = asDiscordText(name)
  switch (event) {
    case 'spawn':
    case 'fakeOut':
    case 'turnRound':
    case 'warded':
    case 'downed':
    case 'rewardBought':
      return t(`webhook.${event}`, { player })
    case 'rescued':
      return t('webhook.rescued', { player, rescuer: asDiscordText(facts.rescuer.name) })
    case 'encounterEnd':
      if (facts.reason === 'caught') return t('webhook.caught', { player })
      return t(facts.survived ? 'webhook.survived' : 'webhook.leftAlone', { player })
    case 'dragged':
    case 'depthReached':
    case 'monsterKilled':
    case 'chestOpened':
      return t(`webhook.${event}`, { player, level: facts.level })
    case 'dungeonEnter':
    case 'dungeonLeave':
    case 'dungeonDeath':
      return t(`webhook.${event}.${facts.dungeon}`, { player })
    case 'vaultSolved':
      return t('webhook.vaultSolved', { player, count: facts.turns })
    case 'optOut':
      return t(facts.optedOut ? 'webhook.optedOut' : 'webhook.optedIn', { player })
  }
}
