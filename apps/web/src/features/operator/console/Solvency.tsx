import type { ReactNode } from 'react';
import { formatExactly } from '../../../chain/money/tokens.tsx';
import type { Purse } from './status.ts';

/** A bar whose length is a contract's balance in one token, divided by whom it is owed to. */
export function Solvency({ purse }: { purse: Purse }): ReactNode {
  const held = purse.held;
  const parts = [
    { name: 'Players', color: 'bg-cyan-400', amount: purse.owedToPlayers ?? 0n },
    { name: 'Weekly pool', color: 'bg-violet-400', amount: purse.weeklyPool },
    { name: 'Revenue', color: 'bg-gold', amount: purse.revenue },
  ].filter(({ amount }) => amount > 0n);
  const owed = parts.reduce((sum, { amount }) => sum + amount, 0n);
  const [tone, verdict] =
    owed > held
      ? ['text-rose-300', `Short by ${formatExactly(owed - held, purse)}`]
      : purse.owedToPlayers === null
        ? ['text-amber-200', 'Not known while the index is behind']
        : ['text-green-300', 'Covered'];
  return (
    <div className="grid grid-cols-1 gap-1.5">
      <p className="flex flex-wrap justify-between gap-x-2">
        <span className="font-semibold">
          {`Holds ${formatExactly(held, purse)}${purse.isAllowed ? '' : ', delisted'}`}
        </span>
        <span className={`text-sm ${tone}`}>{verdict}</span>
      </p>
      <div
        className={`flex h-3 overflow-hidden rounded-full bg-well ${owed > held ? 'outline-2 outline-rose-400' : ''}`}
      >
        {parts.map(({ name, color, amount }) => (
          <span
            key={name}
            className={color}
            style={{ width: `${Number((1000n * amount) / (owed > held ? owed : held)) / 10}%` }}
          />
        ))}
      </div>
      <ul className="flex flex-wrap gap-x-3 text-xs text-muted empty:hidden">
        {parts.map(({ name, color, amount }) => (
          <li key={name} className="flex items-center gap-1">
            <span className={`size-2 rounded-full ${color}`} />
            {`${name}: ${formatExactly(amount, purse)}`}
          </li>
        ))}
      </ul>
    </div>
  );
}
