import * as api from '@blokaz/api';
import { generateName } from '@blokaz/look';
import type { Blokaz } from '@blokaz/sdk';
import { Copy, Download, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { stringify } from 'viem';
import { useBlokaz } from '../../chain/reading/useRead.ts';
import { callAs, keepSession } from '../../chain/server/session.ts';
import { SignInNote } from '../../chain/server/SignInNote.tsx';
import { useServerMutation } from '../../chain/server/useServerMutation.tsx';
import { useSession, type Player } from '../../chain/wallets/player.ts';
import { download } from '../../platform/sharing/download.ts';
import { copyText } from '../../platform/sharing/share.ts';
import { toast } from '../../platform/toasts.ts';
import { Button } from '../../platform/ui/Button.tsx';
import { Card } from '../../platform/ui/Page.tsx';
import { ConfirmSheet } from '../../platform/ui/Sheet.tsx';
import { t } from '../../platform/words.ts';

/** Inside Farcaster or MiniPay, a download may fail silently. */
const canDownload = ({ kind }: Player): boolean => kind !== 'farcaster' && kind !== 'minipay';

async function takeData(blokaz: Blokaz, player: Player): Promise<void> {
  const json = stringify(
    await callAs(blokaz, player, api.exportMyData, {}, { mayPrompt: true }),
    null,
    2,
  );
  const text = player.kind === 'minipay' ? json.replace(/\b0x[\da-f]{40}\b/gi, generateName) : json;
  if (canDownload(player))
    // Not translated: a file's name.
    download(new Blob([text], { type: 'application/json' }), 'Blokaz data.json');
  else await copyText(text, t('Your data is copied'));
}

async function deleteProfile(blokaz: Blokaz, player: Player): Promise<void> {
  await callAs(blokaz, player, api.deleteMe, {}, { mayPrompt: true });
  keepSession(blokaz, player.address, null);
  toast(t('Your profile is deleted'));
}

export function DataCard(): ReactNode {
  const { server } = useBlokaz();
  const { player } = useSession();
  const taking = useServerMutation(takeData);
  const deleting = useServerMutation(deleteProfile);
  const [isConfirming, setConfirming] = useState(false);
  if (!server || !player) return null;
  return (
    <Card title={t('Your data')}>
      <p className="text-sm text-muted">
        {t(
          'Blokaz’s server keeps your name, whom you follow, your Daily results, your Versus matches and rating, your progress and your notification settings.',
        )}
      </p>
      <Button
        icon={canDownload(player) ? Download : Copy}
        busy={taking.isPending}
        onClick={taking.run}
      >
        {canDownload(player) ? t('Download my data') : t('Copy my data')}
      </Button>
      {taking.failure}
      <Button icon={Trash2} busy={deleting.isPending} onClick={() => setConfirming(true)}>
        {t('Delete my profile')}
      </Button>
      {deleting.failure}
      <SignInNote needsWallet />
      {isConfirming && (
        <ConfirmSheet
          title={t('Delete your profile?')}
          action={t('Delete')}
          onConfirm={deleting.run}
          onClose={() => setConfirming(false)}
        >
          {t(
            'The server forgets your name, follows, reports, Daily results, ranked scores, progress and notification settings, and anyone may then take your name. This device keeps its own copy of your progress. Games that the contract has checked, and your tournaments, duels, prizes and trophies are on a public blockchain, where nobody can delete them. They stay public, under a generated name.',
          )}
        </ConfirmSheet>
      )}
    </Card>
  );
}
