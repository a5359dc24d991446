import type { Progress } from './savedProgress.ts';

/** The entries of `mine` that `theirs` lacks, or has a smaller number for. */
export function findAhead(mine: Progress, theirs: Progress): [string, number][] {
  return Object.entries(mine).filter(([key, value]) => value > (theirs[key] ?? -1));
}

/** Keeps the larger number under each key, so merging in any order, or more than once, gives the same result. */
export function merge(one: Progress, other: Progress): Progress {
  const raised = findAhead(other, one);
  return raised.length > 0 ? { ...one, ...Object.fromEntries(raised) } : one;
}
