export const isColor = (value: unknown): boolean =>
  typeof value === 'string' && /^#[0-9a-f]{6}$/i.test(value);

/** Whether a stored value holds a `#rrggbb` colour under each key. */
export function hasColors(value: unknown, keys: readonly string[]): boolean {
  return keys.every((key) => isColor((value as Record<string, unknown>)[key]));
}
