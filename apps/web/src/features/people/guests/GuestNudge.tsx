import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useGuest } from '../../../chain/wallets/useGuest.ts';
import { t } from '../../../platform/words.ts';

/** Reminds a guest who has a score to save their recovery code. */
export function GuestNudge(): ReactNode {
  return (
    useGuest()?.isSaved === false && (
      <Link href="/profile" className="link justify-self-start text-sm">
        {t('Keep your scores safe: back up your guest')}
      </Link>
    )
  );
}
