// Where the director has got to with one player, for status and the dashboard.
import type { StoryStatus } from '../../ports/player-status.js'
import type { Translate } from '../translate.js'

export function actText(t: Translate, { act, actName }: StoryStatus): string {
  return t('story.act', { act, name: t(`story.act.${actName}`) })
}

export function progressText(t: Translate, story: StoryStatus): string {
  const tension = t.number(story.tension, { style: 'percent' })
  const hours = t.number(story.hoursPlayed, { minimumFractionDigits: 1, maximumFractionDigits: 1 })
  return t('story.progress', { act: actText(t, story), hours, tension })
}

/** Their habits, why their last scare was chosen, and what the next one waits for. */
export function storyNotes(t: Translate, { habits, lastScare, waitReason }: StoryStatus): string[] {
  const habitNames = t.list(habits.map((habit) => t(`story.habit.${habit}`)))
  const notes = [habits.length > 0 ? t('story.habits', { habits: habitNames }) : t('story.noHabits')]
  if (lastScare) {
    const reasons = t.list(lastScare.reasons.map((reason) => t(`story.because.${reason}`)))
    notes.push(t('story.last', { id: lastScare.id, reasons: reasons || t('story.because.weight') }))
  }
  if (waitReason) notes.push(t(`story.waiting.${waitReason}`))
  return notes
}
