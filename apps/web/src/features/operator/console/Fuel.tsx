import type { ReactNode } from 'react';
import { formatEther } from 'viem';
import { formatExactly, formatAmount } from '../../../chain/money/tokens.tsx';
import { Card, Fold } from '../../../platform/ui/Page.tsx';
import { showSum } from './english.ts';
import type { Status } from './status.ts';
import { Withdrawal } from './Withdrawal.tsx';

const showCelo = (wei: bigint): string => showSum(Number(formatEther(wei)), 'CELO');

/** Withdraws the takings: tokens paid for fuel that can no longer be sold back. They pay for restocking CELO. */
function Takings({ address: fuel, tokens }: Status['fuel']): ReactNode {
  const spare = tokens
    .map((token) => ({ token, amount: token.held - token.owed }))
    .filter(({ amount }) => amount > 0n);
  if (spare.length === 0)
    return <p className="text-muted">All that it holds can still be asked back.</p>;
  const sums = spare.map(({ token, amount }) => formatExactly(amount, token)).join(' and ');
  return (
    <Withdrawal
      name="takings"
      label="Send the takings to"
      sums={sums}
      changesFor={(to) =>
        spare.map(({ token, amount }) => ({
          name: 'withdrawTakings',
          fuel,
          token: token.address,
          to,
          amount,
        }))
      }
    >
      Withdraw the takings
    </Withdrawal>
  );
}

export function Fuel({ fuel }: Status): ReactNode {
  return (
    <>
      <Card title="Fuel">
        <p className="flex flex-wrap justify-between gap-x-2">
          <span className="font-semibold">{`${showCelo(fuel.stock)} in stock`}</span>
          <span className="text-sm text-muted">{`${showCelo(fuel.available)} can be sold today`}</span>
        </p>
        <ul className="text-sm text-muted">
          {fuel.tokens.map(({ price, owed, ...token }) => (
            <li key={token.address}>
              {price === null
                ? `${token.symbol} has no rate`
                : `A CELO sells for ${formatExactly(price, token)}`}
              {`, and ${formatAmount(owed, token)} can be asked back.`}
            </li>
          ))}
        </ul>
        <p className="text-sm break-words text-muted">{`To stock it, send CELO to ${fuel.address}.`}</p>
      </Card>
      <Fold title="Withdraw the takings from fuel">
        <Takings {...fuel} />
      </Fold>
    </>
  );
}
