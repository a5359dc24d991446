import type { Tournament } from '@blokaz/sdk';
import { Share2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useAccounts } from '../../../chain/wallets/accounts.ts';
import { linkTo, share } from '../../../platform/sharing/share.ts';
import { Button, IconButton } from '../../../platform/ui/Button.tsx';
import { Sheet } from '../../../platform/ui/Sheet.tsx';
import { t } from '../../../platform/words.ts';
import { nameOf, pathOf } from '../describe.ts';
import { inviteLink, useInviteKey } from '../invite.ts';

/** Shares a tournament. Its organiser is first asked whether the link should hold the invite. */
export function ShareButton({ tournament }: { tournament: Tournament }): ReactNode {
  const key = useInviteKey(tournament);
  const canInvite = useAccounts().all.includes(tournament.creator) && key !== undefined;
  const [isAsking, setAsking] = useState(false);
  const name = nameOf(tournament);

  function shareLink(withInvite: boolean): void {
    setAsking(false);
    void (withInvite
      ? share(t('You are invited to {name} on Blokaz.', { name }), inviteLink(tournament, key!))
      : share(
          t('{name}: a Blokaz tournament. Think you can win it?', { name }),
          linkTo(pathOf(tournament)),
        ));
  }

  return (
    <>
      <IconButton
        icon={Share2}
        label={t('Share')}
        onClick={() => (canInvite ? setAsking(true) : shareLink(false))}
      />
      {isAsking && (
        <Sheet title={t('Share the invite?')} onClose={() => setAsking(false)}>
          <p className="text-muted">
            {t('Anyone who sees the invite can join. If you post it in public, that is everyone.')}
          </p>
          <Button look="primary" onClick={() => shareLink(true)}>
            {t('Share the invite')}
          </Button>
          <Button onClick={() => shareLink(false)}>{t('Share a link for watching')}</Button>
        </Sheet>
      )}
    </>
  );
}
