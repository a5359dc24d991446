import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { formatNumber } from '../../platform/format.ts';
import { inTurn } from '../../platform/inTurn.ts';
import { easeOut, isCalm } from '../canvas/easing.ts';

/** The eye cannot follow faster steps. */
const STEP_MS = 50;
const POINTS_A_STEP = 50;

/**
 * Counts up, for longer with a larger gain. The numbers on the way are laid out once, in a column above the real one,
 * which the browser then pulls past a window like a film. So the steps cost the page nothing.
 */
export function CountUp({ value, jumps }: { value: number; jumps: boolean }): ReactNode {
  const ref = useRef<HTMLSpanElement>(null);
  const shown = useRef(value);

  useLayoutEffect(() => {
    const film = ref.current!;
    const [column, digits] = film.children as unknown as [HTMLElement, HTMLElement];
    const gain = value - shown.current;
    let isCurrent = true;
    let motion: Animation | undefined;

    function write(): void {
      shown.current = value;
      digits.textContent = formatNumber(value);
    }
    function load(): void {
      if (!isCurrent) return;
      const length = Math.min(14, 4 + Math.floor(gain / POINTS_A_STEP));
      write();
      column.dataset.steps = Array.from({ length }, (_, step) =>
        formatNumber(value - Math.round(gain * (1 - easeOut(step / length)))),
      ).join('\n');
      const start = (film.style.translate = `0 ${2 * length}em`);
      inTurn(() => {
        if (!isCurrent) return;
        film.style.translate = '';
        motion = film.animate(
          { translate: [start, '0'] },
          { duration: length * STEP_MS, easing: `steps(${length})` },
        );
      }, true);
    }

    if (jumps || gain <= 0 || isCalm()) write();
    else inTurn(load, true);
    return () => {
      isCurrent = false;
      motion?.cancel();
      film.style.translate = '';
    };
  }, [value, jumps]);

  return (
    <span className="-my-[0.2em] inline-block overflow-y-clip leading-[1.4]">
      <span ref={ref} className="relative block will-change-[translate]">
        <span
          aria-hidden
          className="absolute inset-x-0 bottom-[calc(50%+1em)] leading-[2] whitespace-pre before:content-[attr(data-steps)]"
        />
        <span />
      </span>
    </span>
  );
}
