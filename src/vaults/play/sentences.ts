// What happened in a vault, and why something was refused, in words that Minecraft and the terminal share.
import { quoted } from '../../config/quoting.js'
import type { Content } from '../../grid/content.js'
import type { Translate } from '../../messages/translate.js'
import { MODES, RECIPES, type ItemType, type VaultRefusal, type VaultEvent } from '../rules/index.js'
import type { SaveRefusal } from './library.js'
import { capitalised, definite, indefinite, itemList, NO_CONTENT, noun, several } from './names.js'

type Battle = Extract<VaultEvent, { kind: 'battle' }>

const EXPLAINED_OBSTACLES = ['door', 'switch_door', 'boulder', 'portal'] as const

/** Undefined for what is better seen than told: plain steps, and wires. */
export function sentenceFor(t: Translate, event: VaultEvent, content: Content): string | undefined {
  const the = (type: string): string => definite(t, type, content)
  const a = (type: string): string => indefinite(t, type, content)
  switch (event.kind) {
    case 'moved':
      if (!event.byPortal) return undefined
      if (event.type === 'player') return t('vaults.event.playerTeleported')
      return t('vaults.event.teleported', { who: capitalised(the(event.type)) })
    case 'blocked': {
      const obstacle = EXPLAINED_OBSTACLES.find((type) => type === event.by)
      if (obstacle) return t(`vaults.event.blocked.${obstacle}`)
      return t('vaults.event.blocked', { what: capitalised(a(event.by)) })
    }
    case 'picked-up':
      return t('vaults.event.pickedUp', { item: a(event.type) })
    case 'unlocked':
      return t(`vaults.event.unlocked.${event.with}`)
    case 'switched': {
      if (event.type === 'wire') return undefined
      const device = event.type === 'switch' ? 'switch' : event.type.endsWith('door') ? 'door' : 'bulb'
      return t(`vaults.event.${device}.${event.on ? 'on' : 'off'}`)
    }
    case 'drank':
      return t(event.worked ? 'vaults.event.drank' : 'vaults.event.drankInVain', { item: the(event.item) })
    case 'wore-off':
      return t('vaults.event.woreOff', { effect: t(`vaults.effect.${event.effect}`) })
    case 'bomb-placed':
      return t('vaults.event.bombPlaced')
    case 'blast':
      if (event.destroyed.length === 0) return t('vaults.event.emptyBlast')
      return t('vaults.event.blast', { count: event.destroyed.length })
    case 'battle':
      return battleSentences(t, event, content).join(' ')
    case 'died':
      return t('vaults.event.died', { enemy: the(event.by) })
    case 'spawned':
      return t('vaults.event.spawned', { who: capitalised(a(event.type)) })
    case 'built':
      return t('vaults.event.built', { item: a(event.item), materials: itemList(t, event.spent, content) })
    case 'bribed':
      return t(`vaults.event.bribed.${event.with}`, { who: capitalised(the(event.type)) })
    case 'controlled':
      return t('vaults.event.controlled', { who: capitalised(the(event.type)), count: event.ticks })
    case 'control-ended':
      return t('vaults.event.controlEnded', { who: capitalised(the(event.type)) })
    case 'spawner-destroyed': {
      const key = event.wornOut ? 'vaults.event.spawnerWreckedWeaponBroke' : 'vaults.event.spawnerWrecked'
      return t(key, { weapon: the(event.with) })
    }
    case 'rewound':
      return event.ticks > 0 ? t('vaults.event.rewound', { count: event.ticks }) : t('vaults.event.notRewound')
    case 'vanished':
      return t('vaults.event.vanished')
  }
}

function battleSentences(t: Translate, { type, rounds, won, drops }: Battle, content: Content): string[] {
  const enemy = definite(t, type, content)
  const health = rounds.reduce((total, { playerLost }) => total + playerLost, 0)
  const result = `vaults.battle.${won ? 'won' : 'lost'}.${health > 0 ? 'hurt' : 'unhurt'}` as const
  const sentences = [t(rounds.length === 0 ? 'vaults.battle.touch' : result, { enemy, health, count: rounds.length })]
  if (rounds.some(({ enemyLost }) => enemyLost < 0)) sentences.push(t('vaults.battle.regrew'))
  if (rounds.some(({ revived }) => revived)) {
    sentences.push(t('vaults.battle.revived', { item: capitalised(definite(t, 'one_ring', content)) }))
  }
  for (const item of rounds.flatMap(({ wornOut }) => wornOut)) {
    sentences.push(t('vaults.battle.broke', { item: noun(t, item, content) }))
  }
  if (drops.length > 0) sentences.push(t('vaults.battle.found', { items: itemList(t, drops, content) }))
  return sentences
}

/** Such as "2 wood + (sun stone, treasure or key)". */
export function materialsText(t: Translate, item: string, content: Content): string {
  const parts = RECIPES.find((recipe) => recipe.item === item)?.parts ?? []
  const amount = ({ type, count }: { type: ItemType; count: number }): string =>
    count === 1 ? noun(t, type, content) : several(t, type, content, count)
  const texts = parts.map((choices) => {
    const text = t.list(choices.map(amount), 'or')
    return choices.length > 1 ? `(${text})` : text
  })
  return texts.join(' + ')
}

export function refusalText(t: Translate, refusal: VaultRefusal | SaveRefusal, content = NO_CONTENT): string {
  switch (refusal.code) {
    case 'unknown-mode': {
      const modes = MODES.map((mode) => t(`vaults.mode.${mode}`))
      return t('vaults.refusal.unknown-mode', { name: quoted(refusal.name), modes: t.list(modes, 'or') })
    }
    case 'unknown-recipe': {
      const items = t.list(RECIPES.map(({ item }) => noun(t, item, content)))
      return t('vaults.refusal.unknown-recipe', { name: quoted(refusal.name), items })
    }
    case 'not-held':
    case 'cannot-use':
      return t(`vaults.refusal.${refusal.code}`, { item: quoted(noun(t, refusal.item, content)) })
    case 'missing-materials':
    case 'zombies-about': {
      const materials = materialsText(t, refusal.item, content)
      return t(`vaults.refusal.${refusal.code}`, { item: noun(t, refusal.item, content), materials })
    }
    case 'out-of-range':
      if (refusal.type === 'zombie_toast_spawner') return t('vaults.refusal.spawner-out-of-range')
      return t('vaults.refusal.out-of-range', { target: noun(t, refusal.type, content) })
    case 'already-ally':
    case 'nothing-to-pay':
      return t(`vaults.refusal.${refusal.code}`, { target: noun(t, refusal.type, content) })
    case 'unknown-save':
    case 'damaged-save':
    case 'newer-save':
    case 'disk-failure':
      return t(`vaults.refusal.${refusal.code}`, { name: quoted(refusal.name) })
    case 'too-many-saves':
      return t('vaults.refusal.too-many-saves', { count: refusal.limit })
    default:
      return t(`vaults.refusal.${refusal.code}`)
  }
}
