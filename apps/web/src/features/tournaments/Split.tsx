import { splitPrizes, type Token } from '@blokaz/sdk';
import type { ReactNode } from 'react';
import { formatAmount } from '../../chain/money/tokens.tsx';
import { rich } from '../../platform/rich.tsx';
import { Rank } from '../../platform/ui/Rank.tsx';
import { t } from '../../platform/words.ts';

interface SplitProps {
  pool: bigint;
  scorers: number;
  shares?: readonly number[];
  token: Token;
}

/** What each place would win if this many players scored, with no ties. Places that win the same share a row. */
export function Split({ pool, scorers, shares, token }: SplitProps): ReactNode {
  const scores = Array.from({ length: scorers }, (_, index) => scorers - index);
  const prizes = splitPrizes(pool, scores, shares).filter((prize) => prize > 0n);
  return (
    <ol
      aria-label={t('Prizes')}
      className="grid grid-cols-[repeat(auto-fill,minmax(8.5rem,1fr))] gap-x-3 gap-y-1"
    >
      {[...new Set(prizes)].map((prize) => {
        const first = prizes.indexOf(prize) + 1;
        const last = prizes.lastIndexOf(prize) + 1;
        const amount = formatAmount(prize, token);
        return (
          <li key={first} className="flex min-h-8 items-center gap-2 font-semibold">
            {first === last ? (
              <Rank rank={first} />
            ) : (
              <span className="min-w-8 shrink-0 text-center text-sm font-bold text-muted">{`${first}–${last}`}</span>
            )}
            <span className="min-w-0 leading-tight wrap-anywhere">
              {first === last
                ? amount
                : rich('{amount}<small> each</small>', {
                    amount,
                    small: (words) => (
                      <span className="text-xs font-normal text-muted">{words}</span>
                    ),
                  })}
            </span>
          </li>
        );
      })}
    </ol>
  );
}
