import { useEffect, useRef, type ReactNode } from 'react';
import type { Sea } from '../../canvas/sea.ts';
import { vibrate } from '../../feel/haptics.ts';
import { playSound } from '../../feel/sound.ts';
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
  /** Shown under the headline. */
  children?: ReactNode;
}

function Tally({ name, sea }: { name: ReactNode; sea: Sea }): ReactNode {
  const { hits, misses, latest = -1 } = sea;
  const result = hits.includes(latest) ? 'hit' : misses.includes(latest) && 'miss';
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
        {hits.length} of {FLEET_BLOCKS} found{result && ` · ${nameCell(latest)}: ${result}`}
      </span>
    </div>
  );
}

/** The button that starts a duel lies far down the page that the boards then take over. */
function bringIntoView(headline: HTMLElement | null): void {
  headline?.scrollIntoView({ block: 'nearest' });
}

/** A duel's two boards, against the computer or on the chain. */
export function Battle({
  own,
  enemy,
  headline,
  clock,
  names,
  onFire,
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
    <div className="mx-auto -mt-3 grid w-full max-w-sm grid-cols-1 gap-2 sm:mt-0 sm:max-w-none sm:gap-4">
      <div className="flex items-baseline justify-between gap-3">
        <h2
          ref={bringIntoView}
          aria-live="polite"
          className={`scroll-mt-24 text-lg font-semibold ${onFire ? 'text-gold' : ''}`}
        >
          {headline}
        </h2>
        {clock}
      </div>
      {children}
      <div className="grid grid-cols-1 items-start gap-3 sm:grid-cols-[minmax(0,min(65dvh,26rem))_minmax(0,1fr)] sm:gap-5">
        <SeaBoard isTarget label="The fleet to find" sea={enemy} onFire={onFire && fire} />
        <div className="grid grid-cols-[9rem_minmax(0,1fr)] items-center gap-3 sm:max-w-56 sm:grid-cols-1">
          <SeaBoard label="The fleet under fire" sea={own} />
          <div className="grid grid-cols-1 gap-2">
            <Tally name={names.own} sea={enemy} />
            <Tally name={names.enemy} sea={own} />
          </div>
        </div>
      </div>
    </div>
  );
}
