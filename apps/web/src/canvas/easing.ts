/** Whether the player has asked for reduced motion. */
export function isCalm(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

export function easeOut(progress: number): number {
  return 1 - (1 - progress) ** 3;
}

/** Runs a little past 1 and settles back. */
export function spring(progress: number): number {
  return 1 + 2.4 * (progress - 1) ** 3 + 1.4 * (progress - 1) ** 2;
}
