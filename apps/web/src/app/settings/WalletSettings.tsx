import { explainError } from '@blokaz/sdk';
import type { ReactNode } from 'react';
import { PlayerName } from '../../chain/names/PlayerName.tsx';
import { useBlokaz } from '../../chain/reading/useRead.ts';
import { feeChoice } from '../../chain/sending/ownFees.ts';
import { ConnectButton } from '../../chain/wallets/ConnectButton.tsx';
import { LocalPlayers } from '../../chain/wallets/LocalPlayers.tsx';
import { useSession } from '../../chain/wallets/player.ts';
import { disconnect, loadWallets } from '../../chain/wallets/wallets.ts';
import { stopPush } from '../../features/notifications/device.ts';
import { NotificationSettings } from '../../features/notifications/NotificationSettings.tsx';
import { DataCard } from '../../features/people/DataCard.tsx';
import { IS_LOCAL } from '../../platform/site.ts';
import { useSaved } from '../../platform/storage/useSaved.ts';
import { toast } from '../../platform/toasts.ts';
import { Button } from '../../platform/ui/Button.tsx';
import { Check } from '../../platform/ui/Field.tsx';
import { Card } from '../../platform/ui/Page.tsx';
import { t } from '../../platform/words.ts';
import { PlayKeyList } from './PlayKeyList.tsx';

function FeeChoice(): ReactNode {
  const { paysOwn } = useSaved(feeChoice);
  return (
    <Check
      checked={paysOwn}
      onChange={(checked) => feeChoice.update(() => ({ version: 1, paysOwn: checked }))}
    >
      {t(
        'Pay my own network fees. Your moves then go straight to the network, and Blokaz’s server can neither delay them nor sway a turn-by-turn deal.',
      )}
    </Check>
  );
}

function SwitchAccount(): ReactNode {
  const blokaz = useBlokaz();
  async function choose(): Promise<void> {
    try {
      await (await loadWallets(blokaz)).chooseAccount();
    } catch (error) {
      if (explainError(error).code !== 'rejected')
        toast(t('Switch accounts in your wallet, and Blokaz will follow.'));
    }
  }
  return <Button onClick={() => void choose()}>{t('Use another account')}</Button>;
}

function WalletCards(): ReactNode {
  const blokaz = useBlokaz();
  const { player } = useSession();
  if (!player || player.kind === 'guest') {
    return (
      <>
        <Card title={t('Wallet')}>
          <ConnectButton />
        </Card>
        <DataCard />
      </>
    );
  }
  return (
    <>
      <Card title={t('Wallet')}>
        <div className="flex items-center justify-between gap-3">
          <PlayerName address={player.address} />
          {['browser', 'local'].includes(player.kind) && (
            <Button onClick={() => void Promise.allSettled([stopPush(), disconnect(blokaz)])}>
              {t('Disconnect')}
            </Button>
          )}
        </div>
        {player.kind === 'browser' && <SwitchAccount />}
        {blokaz.server && <FeeChoice />}
        {IS_LOCAL && player.kind === 'local' && <LocalPlayers />}
      </Card>
      <PlayKeyList player={player.address} />
      <DataCard />
    </>
  );
}

export function WalletSettings(): ReactNode {
  return (
    <>
      <NotificationSettings />
      <WalletCards />
    </>
  );
}
