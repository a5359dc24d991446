import { useEffect, useMemo } from 'react';
import { useSaved } from '../../platform/storage/useSaved.ts';
import { keepUp } from './keepUp.ts';
import { savedProgress, type Progress } from './savedProgress.ts';
import { totalsOf, type Totals } from './totals.ts';

/** The player's progress, kept up to date even if a screen opens before the page has finished loading. */
export function useProgress(): { progress: Progress; totals: Totals } {
  useEffect(keepUp, []);
  const { values: progress } = useSaved(savedProgress);
  return useMemo(() => ({ progress, totals: totalsOf(progress) }), [progress]);
}
