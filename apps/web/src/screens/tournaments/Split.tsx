import type { Token } from '@blokaz/sdk';
import type { ReactNode } from 'react';
import { formatAmount } from '../../money/tokens.tsx';
import { Rank } from '../../ui/Rank.tsx';
import { prizesOf } from './prizes.ts';

export function Split({
  pool,
  scorers,
  token,
}: {
  pool: bigint;
  scorers: number;
  token: Token;
}): ReactNode {
  return (
    <ol aria-label="Prizes" className="flex flex-wrap gap-x-5 gap-y-2">
      {prizesOf(pool, scorers).map((prize, index) => (
        <li key={index} className="flex items-center gap-2 font-semibold">
          <Rank rank={index + 1} />
          {formatAmount(prize, token)}
        </li>
      ))}
    </ol>
  );
}
