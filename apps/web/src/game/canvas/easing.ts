let calm: MediaQueryList | undefined;

/** Whether the player has asked for reduced motion. */
export function isCalm(): boolean {
  return (calm ??= matchMedia('(prefers-reduced-motion: reduce)')).matches;
}

export function easeOut(progress: number): number {
  return 1 - (1 - progress) ** 3;
}

/** Runs a little past its end and settles back. */
export const SPRING = 'cubic-bezier(0.2, 1.4, 0.5, 1)';
