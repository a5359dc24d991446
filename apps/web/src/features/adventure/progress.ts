/** Kept apart from the levels' data, so that a screen can name the next level without loading them. */
export const LEVEL_COUNT = 120;

/** The first level with no stars, counted from 1, or `undefined` once all are won. */
export function nextLevel(stars: readonly number[]): number | undefined {
  for (let level = 1; level <= LEVEL_COUNT; level++) if (!stars[level - 1]) return level;
}

/** A level is open once it is won, or every level before it is. */
export function isOpen(stars: readonly number[], level: number): boolean {
  return Boolean(stars[level - 1]) || level === nextLevel(stars);
}

/** The stars won on these levels. */
export function countStars(stars: readonly number[], levels: readonly number[]): number {
  return levels.reduce((sum, level) => sum + (stars[level - 1] ?? 0), 0);
}
