import { getChainTime } from '@blokaz/sdk';
import type { ReactNode } from 'react';
import { blokaz, chain } from '../network/network.ts';
import { usePlayer } from '../player/player.ts';
import { useRead } from '../network/useRead.ts';
import { DuelWatcher } from '../screens/duels/DuelWatcher.tsx';
import { ClaimsWatcher } from '../screens/tournaments/ClaimsWatcher.tsx';
import { playKeys } from '../stores/playKeys.ts';

async function emptyExpiredKeys(): Promise<null> {
  const funded = playKeys.get().keys.filter((key) => key.chainId === chain.id && !key.isEmptied);
  if (funded.length === 0) return null;
  const [now, { returnGas }] = await Promise.all([
    getChainTime(blokaz),
    import('../keys/playKeys.ts'),
  ]);
  await Promise.all(funded.filter((key) => key.expiry < now).map(returnGas));
  return null;
}

/** Looks out, behind every screen, for money that should go back to the player. */
export function Watchers(): ReactNode {
  const player = usePlayer();
  useRead(['expired keys'], emptyExpiredKeys, { refetchInterval: 60_000 });
  return (
    player && (
      <>
        <ClaimsWatcher player={player} />
        <DuelWatcher player={player} />
      </>
    )
  );
}
