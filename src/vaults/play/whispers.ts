// A button carries only a number, so a player names a save by whispering `save` and the name to the bot.
import type { Translate } from '../../messages/translate.js'
import type { ChatLine } from '../../ports/dungeon-stage.js'
import { notPlayingLine, type ClickRequest } from './clicks.js'
import { howToNameLines, warning } from './menu-lines.js'
import { MAX_NAME_CHARACTERS, MAX_NAMED_SAVES, namedAmong, storedNameOf, type NamedSave } from './named-saves.js'
import { labelledRefusalText } from './save-slots.js'
import { refusalText } from './sentences.js'

const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}]/u

export async function answerWhisper(request: ClickRequest, text: string): Promise<readonly ChatLine[]> {
  const { t, uuid, library, stage, visits } = request
  const [firstWord = '', ...words] = text.normalize('NFC').trim().split(/\s+/)
  const verb = firstWord.toLowerCase()
  const name = words.join(' ')
  // Anyone may greet the bot, and only someone in a vault can have meant to save.
  if (verb !== 'save' && verb !== 'remove' && !visits.has(uuid)) return []

  const named = namedAmong(await library.saves(uuid))
  if (visits.doorOf(uuid)) return [warning(t('vaults.warning.behindDoor'))]
  if (verb !== 'save' && verb !== 'remove') return howToNameLines(t, stage, named)
  const fault = faultIn(t, name)
  if (fault) return [warning(fault)]
  return verb === 'save' ? save(request, name, named) : remove(request, name)
}

function faultIn(t: Translate, name: string): string | undefined {
  if (!VISIBLE.test(name)) return refusalText(t, { code: 'empty-name' })
  if (Array.from(name).length > MAX_NAME_CHARACTERS) return t('vaults.named.tooLong', { limit: MAX_NAME_CHARACTERS })
  return undefined
}

async function save(request: ClickRequest, name: string, named: readonly NamedSave[]): Promise<ChatLine[]> {
  const { t, uuid, library, stage, visits } = request
  const visit = visits.find(uuid)
  if (!visit) return [notPlayingLine(request)]
  if (visit.status !== 'playing') return [warning(t('vaults.warning.nothingToSave'))]
  const isNew = named.every((each) => each.name !== name)
  if (isNew && named.length >= MAX_NAMED_SAVES) {
    return [warning(t('vaults.named.full', { limit: MAX_NAMED_SAVES })), ...howToNameLines(t, stage, named)]
  }
  const outcome = await library.save(uuid, storedNameOf(name), { ...visit.saved, isRanked: false })
  if (!outcome.ok) return [warning(labelledRefusalText(t, name, outcome.refusal))]
  return [{ text: t(isNew ? 'vaults.named.saved' : 'vaults.named.replaced', { name }) }]
}

async function remove({ t, uuid, library }: ClickRequest, name: string): Promise<ChatLine[]> {
  const outcome = await library.remove(uuid, storedNameOf(name))
  if (!outcome.ok) return [warning(labelledRefusalText(t, name, outcome.refusal))]
  return [{ text: t('vaults.named.removed', { name }) }]
}
