import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatNumber } from '../../../platform/format.ts';
import { rich } from '../../../platform/rich.tsx';
import { t, tIn } from '../../../platform/words.ts';
import type { Counter, Standing } from '../standing.ts';
import { describeGoals } from '../words.ts';
import { GoalIcon } from './GoalIcon.tsx';
import { Stars } from './Stars.tsx';

const FEW_MOVES = 3;

/** Shows how much of a goal is left. A combo can reset, so its chip counts up instead. */
function GoalChip({ kind, count, target }: Counter): ReactNode {
  const task = describeGoals([{ kind, target }]);
  return (
    <li
      title={task}
      className="relative flex h-10 max-w-36 flex-auto items-center justify-center gap-1 overflow-hidden rounded-xl bg-panel px-1 pb-0.5 lg:spread:h-16"
    >
      <span className="sr-only">{t('{task}: {count, number} so far', { task, count })}</span>
      <span
        aria-hidden
        key={count}
        className={`flex items-center gap-1 ${count > 0 ? 'animate-pop' : ''}`}
      >
        <GoalIcon kind={kind} />
        {count === target ? (
          <Check size={22} strokeWidth={3.5} className="text-green-400" />
        ) : kind === 'streak' ? (
          `${formatNumber(count)}/${formatNumber(target)}`
        ) : (
          formatNumber(target - count)
        )}
      </span>
      <span
        className="absolute inset-x-0 bottom-0 h-1 origin-left rtl:origin-right bg-green-400 transition-[scale] duration-300"
        style={{ scale: `${count / target} 1` }}
      />
    </li>
  );
}

export function GoalBar({ standing }: { standing: Standing }): ReactNode {
  const { counters, movesLeft, isWon } = standing;
  const isShort = movesLeft <= FEW_MOVES && !isWon;
  return (
    <ul
      aria-label={t('Goal')}
      className={`flex h-11 min-w-0 flex-1 items-center justify-center gap-1.5 leading-none font-bold spread:justify-start lg:spread:h-20 lg:spread:text-[30px] ${counters.length > 1 ? 'text-[17px]' : 'text-[22px]'}`}
    >
      {counters.map((counter) => (
        <GoalChip key={counter.kind} {...counter} />
      ))}
      <li
        className={`min-w-11 shrink-0 text-center lg:spread:min-w-16 ${isShort ? 'text-rose-300' : ''}`}
      >
        {rich(
          '{count, plural, one {<figure>#</figure> <unit>move<unseen> left</unseen></unit>} other {<figure>#</figure> <unit>moves<unseen> left</unseen></unit>}}',
          {
            count: movesLeft,
            figure: (figure) => (
              <span
                key={movesLeft}
                className={`block text-[22px] lg:spread:text-[30px] ${isShort ? 'animate-pop' : ''}`}
              >
                {figure}
              </span>
            ),
            unit: (words) => (
              <span className="block text-[12px] font-medium text-muted">{words}</span>
            ),
            unseen: (words) => <span className="sr-only">{words}</span>,
          },
        )}
      </li>
    </ul>
  );
}

/** The stars that can still be won. A lesson shows them with no words. */
export function StarLine({ standing }: { standing: Standing }): ReactNode {
  const { stars, moves } = standing.inReach;
  return (
    <p className="flex items-center justify-center gap-1.5 spread:justify-start">
      <span key={stars} className="flex animate-pop">
        <Stars count={stars} size={16} />
      </span>
      <span className={standing.level.guide ? 'sr-only' : ''}>
        {tIn(
          'follows a picture of the stars to be won',
          '{count, plural, =1 {if you win on this move} one {if you win within # move} other {if you win within # moves}}',
          { count: moves },
        )}
      </span>
    </p>
  );
}
