/** A label, and what a click on it asks for. Only the second part comes back, so a label can be in any language. */
export type ChatButton<Target> = Target & {
  readonly label: string
}

/**
 * One line of chat, for the menus and the dungeons alike: text, then buttons side by side. Some five short buttons fit
 * a row, and the rest go on in the next.
 */
export interface Line<Target> {
  readonly text?: string
  /** The default is `plain`. */
  readonly tone?: 'heading' | 'plain' | 'warning'
  readonly buttons?: readonly ChatButton<Target>[]
  /** Lays it out as an entry of a menu: the button, then the text that explains it. */
  readonly buttonsFirst?: boolean
}
