import type { Profile } from './saved-state.js'

/**
 * Floodgate makes a Bedrock player's UUID from their Xbox id, and leaves its first half zero, which no Java account's
 * is. One who has linked a Java account arrives under that account's UUID, and cannot be told apart.
 */
const FLOODGATE_UUID = /^00000000-0000-0000-/

/** Whether a player types a number for each choice. Bedrock's chat cannot be clicked. */
export function isTyping(uuid: string, profile: Pick<Profile, 'typed'> | undefined): boolean {
  return profile?.typed ?? FLOODGATE_UUID.test(uuid)
}
