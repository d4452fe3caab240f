// The lists that a player calls up in chat.
import { SLOTS } from '../../../grid/items.js'
import { EGG, isUsable, spareGearIn, upgradesIn, type Loot, type PlayerView, type Stack } from '../../rules/index.js'
import type { Translate } from '../../../messages/translate.js'
import { commandFor } from '../../../ports/choices.js'
import type { Button, ChatLine } from '../../../ports/dungeon-stage.js'
import {
  altarButton,
  BEST_GEAR,
  button,
  ONLY_ON,
  QUANTITIES,
  rewardKey,
  SPARE_GEAR,
  thingKey,
  timesKey,
  verbButton,
} from '../buttons.js'
import type { Panel, PanelContext } from '../controls.js'
import { altarLines } from './altar.js'
import { bearing, rewardName, stacksName, thingName } from './names.js'

/** Open chat shows twenty lines, and a full pack with three things equipped is then two pages. */
const ROWS_A_PAGE = 15
/** Each use takes two lines of chat, so more would scroll out of sight. */
const MOST_USES_A_CLICK = 8
const HELP_TOPICS = ['hub', 'clicking', 'dodging', 'goal', 'dying', 'waking', 'fleeing', 'gear'] as const
const DEPTHS_MENU_COMMAND = commandFor({ type: 'act', dungeon: 'depths', ...button('', 'menu') })

export function panelOf(t: Translate, panel: Panel, page: number, context: PanelContext): ChatLine[] {
  switch (panel) {
    case 'menu':
      return [menuLine(t, context.view)]
    case 'pack':
      return pack(t, context, page)
    case 'party':
      return party(t, context, page)
    case 'altar':
      return altar(t, context, page)
    case 'help':
      return help(t)
  }
}

function help(t: Translate): ChatLine[] {
  return [
    { tone: 'heading', text: t('depths.help.heading') },
    ...helpTopics(t),
    { buttons: [verbButton(t, 'pack'), verbButton(t, 'party'), verbButton(t, 'guide', ONLY_ON)] },
  ]
}

export function helpTopics(t: Translate): ChatLine[] {
  return [
    ...HELP_TOPICS.map((topic) => ({ text: t(`depths.help.${topic}`) })),
    { text: t('depths.help.buttons', { command: DEPTHS_MENU_COMMAND }) },
  ]
}

export function menuLine(t: Translate, view: PlayerView): ChatLine {
  const buttons = [verbButton(t, 'pack'), verbButton(t, 'party')]
  if (view.inHub) buttons.push(altarButton(t), verbButton(t, 'home'))
  else if (view.pack.some(({ item }) => item === EGG)) buttons.push(verbButton(t, 'egg'))
  buttons.push(verbButton(t, 'guide', ONLY_ON), verbButton(t, 'help'))
  return { text: t('depths.menu'), buttons }
}

function pack(t: Translate, context: PanelContext, page: number): ChatLine[] {
  const { view, content } = context
  const { blow, shareTaken, skills } = view
  const worn = SLOTS.flatMap((slot) => {
    const thing = view.equipped[slot]
    if (!thing) return []
    const text = t('depths.pack.equipped', { thing: thingName(t, content, thing) })
    return { text, buttons: [verbButton(t, 'unequip', slot)] }
  })
  const rows = [
    ...worn,
    ...view.pack.map((stack) => ({ text: stacksName(t, content, [stack]), buttons: usesOf(t, stack, context) })),
    ...view.owed.map((stack) => ({ text: t('depths.pack.owed', { things: stacksName(t, content, [stack]) }) })),
  ]
  return [
    { tone: 'heading', text: t('depths.pack.heading', { ...skills, blow, percent: Math.round(shareTaken * 100) }) },
    ...(rows.length > 0 ? paged(t, rows, 'pack', page) : [{ text: t('depths.pack.empty') }]),
    ...sortingLines(t, context),
  ]
}

/** Buttons that sort a whole pack, since the server kicks a player who clicks row after row. */
function sortingLines(t: Translate, context: PanelContext): ChatLine[] {
  const { view, content } = context
  const lines: ChatLine[] = []
  const upgrades = upgradesIn(context, view).map((thing) => thingName(t, content, thing))
  if (upgrades.length > 0) {
    const text = t('depths.pack.upgrades', { things: t.list(upgrades) })
    lines.push({ text, buttons: [button(t('depths.button.equipBest'), 'equip', BEST_GEAR)] })
  }
  const count = spareGearIn(context, view).reduce((total, stack) => total + stack.count, 0)
  if (count > 0) {
    const text = t(view.inHub ? 'depths.pack.spareInHub' : 'depths.pack.spare', { count })
    const cure = view.inHub ? button(t('depths.button.bankAll'), 'sell', SPARE_GEAR) : dropSpareButton(t)
    lines.push({ text, buttons: [cure] })
  }
  return lines
}

export function dropSpareButton(t: Translate): Button {
  return button(t('depths.button.dropSpare'), 'drop', SPARE_GEAR)
}

function usesOf(t: Translate, stack: Stack, { view, content }: PanelContext): Button[] {
  const item = content.items[stack.item]
  const key = thingKey(stack)
  const worth = (item?.depths?.worth ?? 0) * stack.count
  const count = item?.depths?.teaches ? Math.min(stack.count, MOST_USES_A_CLICK) : 0
  return [
    ...(stack.item === EGG ? [verbButton(t, 'egg')] : []),
    ...(item && isUsable(item) ? [verbButton(t, 'use', key)] : []),
    ...(count > 1 ? [button(t('depths.button.useMany', { count }), 'use', timesKey(key, count))] : []),
    ...(item?.depths?.slot ? [verbButton(t, 'equip', key)] : []),
    ...(view.inHub && worth > 0 ? [button(t('depths.button.sell', { worth }), 'sell', key)] : []),
    verbButton(t, 'drop', key),
  ]
}

function party(t: Translate, { view, others }: PanelContext, page: number): ChatLine[] {
  const rows = [
    ...view.party.map((mate): ChatLine => {
      if (mate.presence !== 'inside') return { text: t('depths.party.mateAway', mate) }
      if (mate.level !== view.level) return { text: t('depths.party.mateOnLevel', mate) }
      return { text: t('depths.party.mateNear', { ...mate, bearing: bearing(t, view, mate) }) }
    }),
    ...view.invitations.map(({ fromId, name }) => invitation(t, fromId, name)),
    ...others
      .filter(({ isInParty }) => !isInParty)
      .map(({ id, name }) => ({ text: name, buttons: [verbButton(t, 'invite', id)] })),
  ]
  return [
    { tone: 'heading', text: t('depths.party.heading') },
    ...(rows.length > 0 ? paged(t, rows, 'party', page) : [{ text: t('depths.party.empty') }]),
    ...(view.party.length > 0 ? [{ buttons: [verbButton(t, 'leaveParty')] }] : []),
  ]
}

export function invitation(t: Translate, fromId: string, name: string): ChatLine {
  return { text: t('depths.party.invitation', { name }), buttons: [verbButton(t, 'accept', fromId)] }
}

export function buyButtons(t: Translate, reward: Loot['rewards'][number], banked: number): Button[] {
  const most = Math.min(Math.floor(banked / reward.price), QUANTITIES.length)
  const quantities = [1, ...(most > 5 ? [5] : []), ...(most > 1 ? [most] : [])]
  return quantities.map((count) => {
    const label = count > 1 ? t('depths.button.buyMany', { count }) : t('depths.button.buy')
    return button(label, 'claim', timesKey(rewardKey(reward), count))
  })
}

function altar(t: Translate, context: PanelContext, page: number): ChatLine[] {
  const { level, banked, dead, corpse } = context.view
  const heading: ChatLine = { tone: 'heading', text: t('depths.temple.heading', { level, banked }) }
  if (dead) {
    const free = t(corpse ? 'depths.temple.freeRevival' : 'depths.temple.nothingLost')
    return [
      heading,
      { text: free, buttons: [verbButton(t, 'revive')] },
      ...(corpse ? [{ text: t('depths.temple.paidRevival', corpse), buttons: [verbButton(t, 'pay')] }] : []),
      { buttons: [verbButton(t, 'home')] },
    ]
  }
  const rewards = context.content.loot.rewards.map((reward) => ({
    text: t('depths.temple.reward', { reward: rewardName(t, reward), price: reward.price }),
    buttons: buyButtons(t, reward, banked),
  }))
  const buttons = (['bank', 'pack', 'party', 'home'] as const).map((verb) => verbButton(t, verb))
  return [
    heading,
    ...paged(t, [...altarLines(t, context), ...rewards], 'altar', page),
    ...sortingLines(t, context),
    { buttons },
  ]
}

function paged(t: Translate, rows: readonly ChatLine[], panel: Panel, wanted: number): readonly ChatLine[] {
  const pages = Math.ceil(rows.length / ROWS_A_PAGE)
  if (pages <= 1) return rows
  const page = Math.min(wanted, pages - 1)
  const next = button(t('depths.button.next'), panel, (page + 1) % pages)
  const footer = { text: t('depths.page', { page: page + 1, pages }), buttons: [next] }
  return [...rows.slice(page * ROWS_A_PAGE, (page + 1) * ROWS_A_PAGE), footer]
}
