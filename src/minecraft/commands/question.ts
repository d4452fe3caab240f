/** Something that the server fills in, written as a text component names it. */
export type AnswerField =
  | { readonly selector: string }
  | { readonly nbt: string; readonly entity: string }
  | { readonly nbt: string; readonly storage: string }
  | { readonly score: { readonly name: string; readonly objective: string } }

/** What is asked of the server. The transport decides how it is spelt, and how the answers come back. */
export interface Question {
  /** Those of an `execute` command. There is one answer each time that it would run, so none if a condition fails. */
  readonly clauses?: readonly string[]
  /** What each answer holds. `@s` is the entity that an `as` clause has chosen. */
  readonly fields?: readonly AnswerField[]
}

export type QuestionForm<Args extends unknown[]> = (...args: Args) => Question
