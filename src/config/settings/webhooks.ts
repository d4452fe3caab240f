import { z } from 'zod'
import { choice, group } from '../fields.js'
import { eventChoiceFields, refuseIdleFilters } from './event-choice.js'

/** Whoever has the address can post with it. A message that begins "must be" would quote it, so this one does not. */
const url = z
  .string()
  .trim()
  .max(2000)
  .refine((text) => /^https?:\/\/\S+$/i.test(text) && URL.canParse(text), {
    error: 'needs the whole address of the webhook, which begins with https:// or http://',
  })

const webhook = group({
  url: url.describe('Where to post. Dread never shows it.'),
  format: choice('discord', 'json').default('discord').describe('A message for Discord, or the event as plain JSON.'),
  ...eventChoiceFields,
}).superRefine(refuseIdleFilters)

export const webhooksSettings = z.array(webhook).max(20)
export type WebhookSettings = z.output<typeof webhook>
