import { InputError } from '../../core/errors.js'
import type { Content } from '../../grid/content.js'
import type { Translate } from '../../messages/translate.js'
import { returning } from '../../storage/bad-data.js'
import {
  play,
  startGame,
  statusOf,
  turnsTaken,
  viewOf,
  type VaultMap,
  type VaultStep,
  type VaultEvent,
} from '../rules/index.js'
import { TERMINAL_OWNER, type ListedVault, type SavedGame, type VaultLibrary } from '../play/library.js'
import { refusalText, sentenceFor } from '../play/sentences.js'
import { quoted } from '../../config/quoting.js'
import { TerminalAids } from './aids.js'
import { findVault, type VaultSources } from './finding.js'
import { actionFor, type Key } from './keys.js'
import { savesMenu, vaultsMenu } from './menus.js'
import type { KeyAction, Note, Overlay, TerminalScene } from './scene.js'

const MAX_NOTES = 60

export interface Playing extends SavedGame {
  readonly title: string
  readonly about: string | undefined
  /** Undefined for a save whose vault has gone. */
  readonly map?: VaultMap
}

export function playing({ id, title, about, map }: ListedVault, game: SavedGame['game']): Playing {
  return { vaultId: id, title, about, map, game }
}

/** A save holds the whole game, so it plays on even when its vault has gone. */
export async function resumed(saved: SavedGame, sources: VaultSources): Promise<Playing> {
  const found = await findVault(saved.vaultId, sources).catch(returning(InputError))
  if (found instanceof InputError) return { ...saved, title: saved.vaultId, about: undefined }
  return playing(found.vault, saved.game)
}

/** One sitting at the terminal: the game in play, its log, and whatever menu is open. */
export class TerminalSession {
  hasQuit = false
  private notes: Note[] = []
  private overlay: Overlay | undefined
  private isOver = false
  private hasUnsavedSteps = false
  private aids!: TerminalAids

  constructor(
    private readonly t: Translate,
    private now: Playing,
    private readonly library: VaultLibrary,
    private readonly content: Content,
    private readonly seed: string,
  ) {
    this.begin(now)
  }

  get scene(): TerminalScene {
    const { t, now, content, isOver, hasUnsavedSteps, notes, overlay } = this
    const { title, about, game } = now
    return { t, title, about, view: viewOf(game, content), content, isOver, hasUnsavedSteps, notes, overlay }
  }

  async press(key: Key): Promise<void> {
    const action = actionFor(key, this.scene)
    if (!action) return
    this.overlay = undefined
    this.notes = this.notes.map((note) => ({ ...note, isFresh: false }))
    try {
      await this.perform(action)
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      this.tell(error.message.replaceAll('\n ', ''), 'bad')
    }
  }

  /** A repeated warning replaces the last one, so that walking into a wall cannot push the rest of the log away. */
  tell(text: string, tone: Note['tone'] = 'plain'): void {
    const last = this.notes.at(-1)
    const isRepeat = last?.text === text && tone === 'bad'
    this.notes = [...this.notes.slice(-MAX_NOTES, isRepeat ? -1 : undefined), { text, tone, isFresh: true }]
  }

  private async perform(action: KeyAction): Promise<void> {
    const { t, library } = this
    switch (action.kind) {
      case 'step':
        this.step(action.step)
        break
      case 'show':
        this.overlay = action.overlay
        break
      case 'refuse':
        this.tell(action.text, 'bad')
        break
      case 'save':
      case 'load':
      case 'remove':
        await this.useSave(action.kind, action.name)
        break
      case 'list-saves':
        await this.perform(savesMenu(t, await library.saves(TERMINAL_OWNER)))
        break
      case 'list-vaults':
        await this.perform(vaultsMenu(t, await library.list()))
        break
      case 'start':
      case 'restart': {
        const { vault } = await findVault('vaultId' in action ? action.vaultId : this.now.vaultId, {
          t,
          library,
          content: this.content,
        })
        this.begin(playing(vault, startGame(vault.map, this.now.game.mode, this.seed, this.content)))
        break
      }
      case 'undo':
        this.now = { ...this.now, game: this.aids.undo() }
        this.isOver = false
        this.hasUnsavedSteps = true
        break
      case 'hint':
        this.tell(this.aids.hint(this.now.game))
        break
      case 'quit':
        this.hasQuit = true
    }
  }

  private begin(now: Playing): void {
    this.now = now
    this.aids = new TerminalAids(this.t, now.game, now.map, this.content)
    this.isOver = now.game.tick > 0 && statusOf(now.game) !== 'playing'
    this.hasUnsavedSteps = false
    this.notes = []
    if (now.about) this.tell(now.about)
  }

  private step(step: VaultStep): void {
    const { t } = this
    const { game } = this.now
    const outcome = play(game, step, this.content)
    if (!outcome.ok) throw new InputError(refusalText(t, outcome.refusal, this.content))
    this.hasUnsavedSteps = true
    for (const event of outcome.events) {
      const sentence = sentenceFor(t, event, this.content)
      if (sentence) this.tell(sentence, toneOf(event))
    }
    const status = statusOf(game)
    this.isOver = status !== 'playing'
    this.aids.record(step, game)
    if (status === 'won') this.tell(t('vaults.terminal.won', { count: turnsTaken(game) }), 'good')
    if (status === 'playing' && this.aids.hasJustLost(game, outcome.events)) this.tell(t('vaults.hopeless'), 'bad')
    if (status === 'lost') this.tell(t('vaults.terminal.lost'))
  }

  private async useSave(verb: 'save' | 'load' | 'remove', name: string): Promise<void> {
    const { t, library } = this
    if (verb === 'load') {
      const outcome = await library.load(TERMINAL_OWNER, name)
      if (!outcome.ok) throw new InputError(refusalText(t, outcome.refusal))
      this.begin(await resumed(outcome, { t, library, content: this.content }))
    } else {
      const outcome = await library[verb](TERMINAL_OWNER, name, this.now)
      if (!outcome.ok) throw new InputError(refusalText(t, outcome.refusal))
      if (verb === 'save') this.hasUnsavedSteps = false
    }
    this.tell(t(`vaults.terminal.done.${verb}`, { name: quoted(name.trim()) }), 'good')
  }
}

function toneOf({ kind }: VaultEvent): Note['tone'] {
  if (['blocked', 'died', 'spawned', 'control-ended'].includes(kind)) return 'bad'
  return ['picked-up', 'unlocked', 'built', 'bribed', 'controlled'].includes(kind) ? 'good' : 'plain'
}
