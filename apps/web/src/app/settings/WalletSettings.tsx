import type { ReactNode } from 'react';
import { PlayerName } from '../../chain/names/PlayerName.tsx';
import { useBlokaz } from '../../chain/reading/useRead.ts';
import { feeChoice } from '../../chain/sending/ownFees.ts';
import { ConnectButton } from '../../chain/wallets/ConnectButton.tsx';
import { LocalPlayers } from '../../chain/wallets/LocalPlayers.tsx';
import { useSession } from '../../chain/wallets/player.ts';
import { disconnect } from '../../chain/wallets/wallets.ts';
import { NotificationSettings } from '../../features/notifications/NotificationSettings.tsx';
import { DataCard } from '../../features/people/DataCard.tsx';
import { IS_LOCAL } from '../../platform/site.ts';
import { useSaved } from '../../platform/storage/useSaved.ts';
import { Button } from '../../platform/ui/Button.tsx';
import { Check } from '../../platform/ui/Field.tsx';
import { Card } from '../../platform/ui/Page.tsx';
import { PlayKeyList } from './PlayKeyList.tsx';

function FeeChoice(): ReactNode {
  const { paysOwn } = useSaved(feeChoice);
  return (
    <Check
      checked={paysOwn}
      onChange={(checked) => feeChoice.update(() => ({ version: 1, paysOwn: checked }))}
    >
      Pay my own network fees. Your moves then go straight to the network, and Blokaz’s server can
      neither delay them nor sway a Live deal.
    </Check>
  );
}

function WalletCards(): ReactNode {
  const blokaz = useBlokaz();
  const { player } = useSession();
  if (!player || player.kind === 'guest') {
    return (
      <>
        <Card title="Wallet">
          <ConnectButton />
        </Card>
        <DataCard />
      </>
    );
  }
  return (
    <>
      <Card title="Wallet">
        <div className="flex items-center justify-between gap-3">
          <PlayerName address={player.address} />
          {['browser', 'local'].includes(player.kind) && (
            <Button onClick={() => disconnect(blokaz)}>Disconnect</Button>
          )}
        </div>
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
