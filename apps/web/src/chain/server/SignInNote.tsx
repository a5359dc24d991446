import type { ReactNode } from 'react';
import { t } from '../../platform/words.ts';
import { useBlokaz } from '../reading/useRead.ts';
import { useSession } from '../wallets/player.ts';
import { findSession } from './session.ts';

/** Warns that signing in may open a wallet prompt. */
export function SignInNote({ needsWallet }: { needsWallet?: boolean }): ReactNode {
  const blokaz = useBlokaz();
  const { player } = useSession();
  const session = player && findSession(blokaz, player.address);
  if (!player || player.kind === 'guest' || (session && !(needsWallet && session.isLimited)))
    return null;
  return (
    <p className="text-xs text-muted">
      {player.kind === 'minipay'
        ? t('MiniPay may ask you to confirm that it is you, for a small network fee.')
        : t('Your wallet may ask you to sign in. That is free, and moves no money.')}
    </p>
  );
}
