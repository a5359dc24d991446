import { useEffect, useRef, type ReactNode } from 'react';
import type { Sea } from '../../game/canvas/sea.ts';
import { playSound } from '../../game/feel/sound.ts';
import { vibrate } from '../../platform/haptics.ts';
import { StatusLine } from '../../platform/ui/BannerList.tsx';
import { t } from '../../platform/words.ts';
import { FLEET_BLOCKS, nameCell } from './cells.ts';
import { SeaBoard } from './SeaBoard.tsx';

interface BattleProps {
  own: Sea;
  enemy: Sea;
  /** Whose turn it is, or who won. */
  headline: string;
  clock?: ReactNode;
  /** What to call each side. */
  names: { own: ReactNode; enemy: ReactNode };
  onFire?(cell: number): void;
  /** A short note that changes during play. Space is reserved for it, so the boards do not move. */
  status?: ReactNode;
  /** The result and its buttons, which stay in sight at the foot of the screen. */
  children?: ReactNode;
}

const COLUMN = 'mx-auto w-full max-w-sm sm:max-w-none';

function Tally({ name, sea }: { name: ReactNode; sea: Sea }): ReactNode {
  const { hits, misses, latest = -1 } = sea;
  const cell = nameCell(latest);
  const result = hits.includes(latest)
    ? t('{cell}: hit', { cell })
    : misses.includes(latest) && t('{cell}: miss', { cell });
  return (
    <div className="grid grid-cols-1 justify-items-start gap-1 text-sm">
      <span className="max-w-full font-medium">{name}</span>
      <span aria-hidden className="flex w-full max-w-44 gap-0.5">
        {Array.from({ length: FLEET_BLOCKS }, (_, index) => (
          <span
            key={index}
            className={`h-2 flex-1 rounded-sm ${index < hits.length ? 'bg-gold' : 'bg-raised'}`}
          />
        ))}
      </span>
      <span aria-live="polite" className="text-xs text-muted">
        {t('{count, plural, one {# of {total, number} found} other {# of {total, number} found}}', {
          count: hits.length,
          total: FLEET_BLOCKS,
        })}
        {result && ` · ${result}`}
      </span>
    </div>
  );
}

/** Scrolls to the top, because the player had scrolled far down to reach the button that starts the duel. */
function scrollToTop(bar: HTMLElement | null): void {
  for (let box = bar; box; box = box.parentElement) box.scrollTop = 0;
}

/**
 * A duel's two boards, against the computer or on the chain. Make it a direct child of a `Page`, since its clock and
 * result are sticky, and stick only within their parent.
 */
export function Battle({
  own,
  enemy,
  headline,
  clock,
  names,
  onFire,
  status,
  children,
}: BattleProps): ReactNode {
  const found = enemy.hits.length;
  const heard = useRef(found);
  useEffect(() => {
    if (found > heard.current) {
      playSound('clear', found - 1);
      vibrate('clear');
    }
    heard.current = found;
  }, [found]);

  function fire(cell: number): void {
    playSound('place');
    vibrate('place');
    onFire!(cell);
  }

  return (
    <>
      <div ref={scrollToTop} className="snug sticky top-0 z-10 -mx-1 -my-4 bg-ink px-1 pb-1">
        <div className={COLUMN}>
          <div className="flex min-h-9 items-center justify-between gap-3 whitespace-nowrap">
            <h2
              aria-live="polite"
              className={`-my-px min-w-0 text-lg/none py-px font-semibold whitespace-normal ${onFire ? 'text-gold' : ''}`}
            >
              {headline}
            </h2>
            {clock}
          </div>
          <StatusLine className="h-8 min-h-8 [&_p[role]]:bg-transparent [&_p[role]]:p-0 [&_p[role]]:text-xs/[1.2]">
            {status}
          </StatusLine>
        </div>
      </div>
      <div
        className={`${COLUMN} grid grid-cols-1 items-start gap-3 sm:grid-cols-[minmax(0,min(100dvh-150px,416px))_minmax(0,1fr)] sm:gap-5`}
      >
        <SeaBoard isTarget label={t('The fleet to find')} sea={enemy} onFire={onFire && fire} />
        <div className="grid grid-cols-[144px_minmax(0,1fr)] items-start gap-3 sm:max-w-56 sm:grid-cols-1">
          <SeaBoard label={t('The fleet under fire')} sea={own} />
          <div className="grid grid-cols-1 gap-2">
            <Tally name={names.own} sea={enemy} />
            <Tally name={names.enemy} sea={own} />
          </div>
        </div>
      </div>
      <div
        className={`${COLUMN} unbidden sticky top-16 bottom-2 z-10 grid max-h-[55dvh] grid-cols-1 gap-2 overflow-y-auto rounded-2xl bg-panel p-3 shadow-[0_0_16px_#0A1020] empty:hidden`}
      >
        {children}
      </div>
    </>
  );
}
