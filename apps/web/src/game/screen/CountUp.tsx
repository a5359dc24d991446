import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { formatNumber } from '../../platform/format.ts';
import { inTurn } from '../../platform/inTurn.ts';
import { easeOut, isCalm } from '../canvas/easing.ts';

/** The time between steps. Each step costs a layout and a paint, and the eye cannot follow faster ones. */
const STEP_MS = 50;

/** Counts up outside React, so the steps cost no renders. A larger gain takes longer. */
export function CountUp({ value, jumps }: { value: number; jumps: boolean }): ReactNode {
  const digits = useRef<HTMLSpanElement>(null);
  const shown = useRef(value);

  useLayoutEffect(() => {
    const from = shown.current;
    const duration = jumps || isCalm() ? 0 : Math.min(700, 200 + value - from);
    const since = performance.now();
    let timer: ReturnType<typeof setTimeout>;
    let isCurrent = true;
    const step = (): void => {
      if (!isCurrent) return;
      const progress = duration > 0 ? Math.min(1, (performance.now() - since) / duration) : 1;
      shown.current = Math.round(from + (value - from) * easeOut(progress));
      const text = formatNumber(shown.current);
      if (digits.current!.textContent !== text) digits.current!.textContent = text;
      if (shown.current !== value) timer = setTimeout(inTurn, STEP_MS, step);
    };
    if (duration > 0 && from !== value) inTurn(step);
    else step();
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [value, jumps]);

  return <span ref={digits} />;
}
