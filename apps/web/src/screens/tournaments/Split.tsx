import { splitPrizes, type Token } from '@blokaz/sdk';
import type { ReactNode } from 'react';
import { formatAmount } from '../../money/tokens.tsx';
import { Rank } from '../../ui/Rank.tsx';

/** What each place would win if this many players scored, with no ties. */
export function Split({
  pool,
  scorers,
  token,
}: {
  pool: bigint;
  scorers: number;
  token: Token;
}): ReactNode {
  const scores = Array.from({ length: scorers }, (_, index) => scorers - index);
  const prizes = splitPrizes(pool, scores).filter((prize) => prize > 0n);
  return (
    <ol aria-label="Prizes" className="flex flex-wrap gap-x-5 gap-y-2">
      {prizes.map((prize, index) => (
        <li key={index} className="flex items-center gap-2 font-semibold">
          <Rank rank={index + 1} />
          {formatAmount(prize, token)}
        </li>
      ))}
    </ol>
  );
}
