import type { ReactNode } from 'react';
import type { Hash } from 'viem';
import { OutsideLink } from '../miniapp/OutsideLink.tsx';
import { Note } from '../ui/states.tsx';
import { chain } from '../network/network.ts';
import type { Transaction } from './useAction.ts';

/** A link to the transaction, on a network that has an explorer. */
export function Receipt({ hash }: { hash?: Hash }): ReactNode {
  const explorer = chain.blockExplorers?.default.url;
  return (
    hash && explorer && <OutsideLink href={`${explorer}/tx/${hash}`}>View receipt</OutsideLink>
  );
}

/** Says how a transaction is going. It says nothing of success unless `done` gives the words. */
export function TransactionNote({
  of,
  done,
}: {
  of: Transaction<never>;
  done?: ReactNode;
}): ReactNode {
  const receipt = <Receipt hash={of.hash} />;
  switch (of.stage) {
    case 'idle':
      return null;
    case 'asking':
      return <Note>Confirm in your wallet…</Note>;
    case 'pending':
      return <Note>Sent. Waiting for the network… {receipt}</Note>;
    case 'done':
      return (
        done && (
          <Note tone="good">
            {done} {receipt}
          </Note>
        )
      );
    case 'failed':
      return <Note tone="error">{of.error?.message}</Note>;
  }
}
