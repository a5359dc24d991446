import { Crown, Flame } from 'lucide-react';
import { useEffect, useLayoutEffect, useRef, type ReactNode } from 'react';
import { playSound } from '../feel/sound.ts';
import { formatNumber } from '@blokaz/look';
import type { Mode } from './mode.ts';
import type { GameState } from './state.ts';

const COUNT_MS = 350;

/** Counts up outside React, so the frames cost no renders. */
function CountUp({ value, jumps }: { value: number; jumps: boolean }): ReactNode {
  const digits = useRef<HTMLSpanElement>(null);
  const shown = useRef(value);

  useLayoutEffect(() => {
    const isInstant = jumps || matchMedia('(prefers-reduced-motion: reduce)').matches;
    const from = shown.current;
    const since = performance.now();
    let frame = 0;
    const step = (): void => {
      const progress = isInstant ? 1 : Math.min(1, (performance.now() - since) / COUNT_MS);
      shown.current = Math.round(from + (value - from) * progress);
      const text = formatNumber(shown.current);
      if (digits.current!.textContent !== text) digits.current!.textContent = text;
      if (shown.current !== value) frame = requestAnimationFrame(step);
    };
    step();
    return () => cancelAnimationFrame(frame);
  }, [value, jumps]);

  return <span ref={digits} />;
}

export function ScoreBar({
  game,
  target,
}: {
  game: GameState;
  target: NonNullable<Mode['target']>;
}): ReactNode {
  const { score, streak, placement } = game;
  const isAhead = target.score > 0 && score > target.score;
  const hasJustPassed = isAhead && score - (placement?.scoreEvent.totalPoints ?? 0) <= target.score;
  useEffect(() => {
    if (hasJustPassed) playSound('best');
  }, [hasJustPassed]);

  return (
    <div className="grid grid-cols-[1fr_2fr_1fr] items-center spread:grid-cols-2 spread:gap-y-1">
      <p
        key={String(isAhead)}
        className={`leading-tight ${isAhead ? 'origin-left animate-pop text-gold' : ''}`}
      >
        <span
          className={`flex items-center gap-1 text-xs whitespace-nowrap ${isAhead ? '' : 'text-muted'}`}
        >
          <Crown size={13} className="shrink-0 text-gold" />
          {isAhead && target.label === 'Best' ? 'New best!' : target.label}
        </span>
        <span className="font-semibold">
          {formatNumber(isAhead && target.label === 'Best' ? score : target.score)}
        </span>
      </p>
      <p
        data-testid="score"
        className={`h-11 text-center text-[40px]/11 font-bold contain-strict spread:order-first spread:col-span-2 spread:text-left lg:spread:h-20 lg:spread:text-[72px]/20 ${isAhead ? 'text-gold' : ''}`}
      >
        <CountUp value={score} jumps={!placement} />
      </p>
      <p className="text-right leading-tight">
        <span className="flex items-center justify-end gap-1 text-xs text-muted">
          <Flame size={13} className={streak > 0 ? 'fill-orange-400 text-orange-400' : ''} />
          Combo
        </span>
        <span
          key={streak}
          className={`inline-block font-semibold ${streak > 0 ? 'animate-pop text-orange-300' : ''}`}
        >
          ×{streak}
        </span>
      </p>
    </div>
  );
}
