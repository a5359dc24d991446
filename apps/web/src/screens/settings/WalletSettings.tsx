import type { ReactNode } from 'react';
import { useBlokaz } from '../../network/useRead.ts';
import { NoticeSettings } from '../../notices/NoticeSettings.tsx';
import { DataCard } from '../../people/DataCard.tsx';
import { ConnectButton } from '../../player/ConnectButton.tsx';
import { LocalPlayers } from '../../player/LocalPlayers.tsx';
import { PlayerName } from '../../player/PlayerName.tsx';
import { useSession } from '../../player/player.ts';
import { disconnect } from '../../player/wallets.ts';
import { IS_LOCAL } from '../../site.ts';
import { feeChoice } from '../../stores/fees.ts';
import { useSaved } from '../../stores/useSaved.ts';
import { Button } from '../../ui/Button.tsx';
import { Check } from '../../ui/Field.tsx';
import { Card } from '../../ui/Page.tsx';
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
  const [blokaz, { player }] = [useBlokaz(), useSession()];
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
      <NoticeSettings />
      <WalletCards />
    </>
  );
}
