import type { TurnReview } from '@blokaz/engine';
import type { ReactNode } from 'react';
import { t, tIn } from '../../../platform/words.ts';
import { describeHealth, findCostly, markOf, MARK_NAMES } from '../words.ts';
import { Badge } from './Badge.tsx';

interface GraphProps {
  turns: TurnReview[];
  className: string;
  /** The selected turn. If it is set, the graph works as a slider. */
  at?: number;
  onPick(turn: number): void;
}

/** The board's health after each turn, with the costliest turns marked. */
export function Graph({ turns, className, at, onPick }: GraphProps): ReactNode {
  const last = turns.length - 1;
  const xOf = (turn: number): number => (last > 0 ? (100 * turn) / last : 50);
  const yOf = ({ played }: TurnReview): number => 100 - played.health;
  const spotOf = (one: TurnReview) => ({ left: `${xOf(one.turn)}%`, top: `${yOf(one)}%` }) as const;
  const line = [
    `0,${yOf(turns[0]!)}`,
    ...turns.map((one) => `${xOf(one.turn)},${yOf(one)}`),
    `100,${yOf(turns[last]!)}`,
  ].join(' ');
  const shown = at === undefined ? undefined : turns[at];

  return (
    <div
      dir="ltr"
      className={`relative rounded-xl bg-well outline-cyan-300 has-focus-visible:outline-2 ${className}`}
    >
      <div className="absolute inset-2.5">
        <svg
          role="img"
          aria-label={describeHealth(turns)}
          viewBox="0 0 100 100"
          preserveAspectRatio="none"
          className="size-full cursor-pointer overflow-visible *:[vector-effect:non-scaling-stroke]"
          onClick={({ clientX, currentTarget }) => {
            const { left, width } = currentTarget.getBoundingClientRect();
            onPick(Math.max(0, Math.min(last, Math.round((last * (clientX - left)) / width))));
          }}
        >
          <path d="M0 0H100M0 50H100M0 100H100" className="stroke-raised" strokeDasharray="3 4" />
          <polygon points={`0,100 ${line} 100,100`} className="fill-cyan-300/15" />
          <polyline
            points={line}
            strokeWidth={turns.length > 150 ? 1 : 2}
            strokeLinejoin="round"
            className="fill-none stroke-cyan-300"
          />
          {shown && (
            <path d={`M${xOf(shown.turn)} 0V100`} strokeWidth={2} className="stroke-white" />
          )}
        </svg>
        {[...new Set([...findCostly(turns), ...(shown ? [shown] : [])])].map((one) => (
          <span
            key={one.turn}
            style={spotOf(one)}
            className={`pointer-events-none absolute -translate-1/2 rounded-full ring-2 ${one === shown ? 'z-10 ring-white' : 'ring-well'}`}
          >
            <Badge mark={markOf(one)} size={16} />
          </span>
        ))}
      </div>
      {shown && (
        <input
          type="range"
          aria-label={tIn('one trio of pieces', 'Turn')}
          aria-valuetext={t('Turn {turn}: {grade}, health {health, number}', {
            turn: shown.turn + 1,
            grade: MARK_NAMES[markOf(shown)],
            health: shown.played.health,
          })}
          max={last}
          value={shown.turn}
          onChange={(event) => onPick(event.target.valueAsNumber)}
          className="absolute inset-0 z-10 size-full cursor-pointer opacity-0"
        />
      )}
    </div>
  );
}
