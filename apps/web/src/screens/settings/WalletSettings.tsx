import type { ReactNode } from 'react';
import { ConnectButton } from '../../player/ConnectButton.tsx';
import { LocalPlayers } from '../../player/LocalPlayers.tsx';
import { PlayerName } from '../../player/PlayerName.tsx';
import { useSession } from '../../player/player.ts';
import { disconnect } from '../../player/wallets.ts';
import { IS_LOCAL } from '../../site.ts';
import { Button } from '../../ui/Button.tsx';
import { Card } from '../../ui/Page.tsx';
import { PlayKeyList } from './PlayKeyList.tsx';

export function WalletSettings(): ReactNode {
  const { player } = useSession();
  if (!player) {
    return (
      <Card title="Wallet">
        <ConnectButton />
      </Card>
    );
  }
  return (
    <>
      <Card title="Wallet">
        <div className="flex items-center justify-between gap-3">
          <PlayerName address={player.address} />
          {['browser', 'local'].includes(player.kind) && (
            <Button onClick={disconnect}>Disconnect</Button>
          )}
        </div>
        {IS_LOCAL && player.kind === 'local' && <LocalPlayers />}
      </Card>
      <PlayKeyList player={player.address} />
    </>
  );
}
