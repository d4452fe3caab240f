// What is on the screen, and what a key can ask for.
import type { Content } from '../../grid/content.js'
import type { Translate } from '../../messages/translate.js'
import type { VaultStep, View } from '../rules/index.js'

export type KeyAction =
  | { readonly kind: 'step'; readonly step: VaultStep }
  /** Without an overlay, it is back to the map. */
  | { readonly kind: 'show'; readonly overlay?: Overlay }
  | { readonly kind: 'refuse'; readonly text: string }
  | { readonly kind: 'save' | 'load' | 'remove'; readonly name: string }
  | { readonly kind: 'start'; readonly vaultId: string }
  | { readonly kind: 'list-saves' | 'list-vaults' | 'restart' | 'undo' | 'hint' | 'quit' }

export interface MenuItem {
  readonly label: string
  readonly action: KeyAction
  /** A dim item would be refused, but can still be picked to learn why. */
  readonly isDim?: boolean
  readonly onDelete?: KeyAction
}

export type Overlay =
  | { readonly kind: 'menu'; readonly title: string; readonly choices: readonly MenuItem[]; readonly cursor: number }
  | { readonly kind: 'name'; readonly text: string }
  | { readonly kind: 'confirm'; readonly question: string; readonly action: KeyAction }
  | { readonly kind: 'help'; readonly page: number }

export interface Note {
  readonly text: string
  readonly tone: 'plain' | 'good' | 'bad'
  /** Whether the latest key caused it. Older notes are grey. */
  readonly isFresh: boolean
}

export interface TerminalScene {
  readonly t: Translate
  readonly title: string
  readonly about: string | undefined
  readonly view: View
  readonly content: Content
  /** Won or lost. A map may start with its goal met, which is no win until a step has been taken. */
  readonly isOver: boolean
  readonly hasUnsavedSteps: boolean
  readonly notes: readonly Note[]
  readonly overlay: Overlay | undefined
}

export interface Size {
  readonly columns: number
  readonly rows: number
}
