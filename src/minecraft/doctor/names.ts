import { isAtLeast } from '../versions.js'

/** The doctor's own objectives, so that the real ones are not disturbed. They last for one examination. */
export const TRIAL_OBJECTIVES = { scratch: 'dread.doctor', mined: 'dread.doctor.mined' } as const

/** Above the highest block that a dimension can have, and too far up for anyone on the ground to see a mob. */
export const SKY_Y = 2500

export function feedbackRule(version: string): string {
  return isAtLeast(version, '1.21.11') ? 'send_command_feedback' : 'sendCommandFeedback'
}
