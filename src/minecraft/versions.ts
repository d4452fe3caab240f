export const OLDEST_VERSION = '1.21.1'

/** Compares release numbers such as `1.21.4` and `26.1`. */
export function isAtLeast(version: string, floor: string): boolean {
  return version.localeCompare(floor, 'en', { numeric: true }) >= 0
}
