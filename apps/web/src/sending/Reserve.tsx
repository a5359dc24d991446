import { reserveFees, type Entry } from '@blokaz/sdk';
import type { ReactNode } from 'react';
import type { Address } from 'viem';
import { believe } from '../network/believe.ts';
import { useBlokaz, useRead } from '../network/useRead.ts';
import { Note } from '../ui/states.tsx';
import { usesSponsor } from './payer.ts';

/**
 * For a seat that can win money. It has the sponsor set the seat's fees aside, which that has not done
 * if a wallet sent the entry itself, and warns if they are not. Asking again changes nothing.
 */
export function Reserve({ player, entry }: { player: Address; entry: Entry }): ReactNode {
  const blokaz = useBlokaz();
  const { data } = useRead(
    ['reserve', player, entry],
    // The server's node may not show the seat yet.
    () =>
      believe(
        blokaz,
        () => reserveFees(blokaz, { player, entry }),
        ({ refusal }) => refusal?.code === 'not-found',
      ),
    { enabled: usesSponsor(blokaz, player), isLive: true },
  );
  if (!data || data.carries) return null;
  return (
    <Note tone="warning">
      {data.refusal?.message ??
        'Blokaz has set no network fees aside for this contest. It pays them while its daily budget lasts.'}
    </Note>
  );
}
