// A profile names a vault's door by its place alone. Other backends have other doors there, so a shared key adds the maze.

const DOOR = /^door \S+ \S+ \S+$/

export function sharedVaultKey(key: string, maze: string): string {
  return DOOR.test(key) ? `${key} in ${maze}` : key
}

export function localVaultKey(key: string, maze: string): string {
  const ending = ` in ${maze}`
  return key.endsWith(ending) ? key.slice(0, -ending.length) : key
}

/** In any maze, since a door that was shared before the Depths were made anew must not count again in the new ones. */
export function isVaultAmong(key: string, sharedKeys: readonly string[]): boolean {
  return sharedKeys.some((each) => each === key || each.startsWith(`${key} in `))
}
