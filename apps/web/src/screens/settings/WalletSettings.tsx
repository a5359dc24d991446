import type { ReactNode } from 'react';
import { useConnection, useDisconnect } from 'wagmi';
import { ConnectButton } from '../../player/ConnectButton.tsx';
import { LocalPlayers } from '../../player/LocalPlayers.tsx';
import { PlayerName } from '../../player/PlayerName.tsx';
import { usePlayer } from '../../player/player.ts';
import { useHost } from '../../miniapp/host.ts';
import { IS_LOCAL, IS_MINIPAY } from '../../site.ts';
import { Button } from '../../ui/Button.tsx';
import { Card } from '../../ui/Page.tsx';
import { PlayKeyList } from './PlayKeyList.tsx';

export function WalletSettings(): ReactNode {
  const player = usePlayer();
  const { connector } = useConnection();
  const disconnect = useDisconnect();
  const { host } = useHost();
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
          <PlayerName address={player} />
          {!host && !IS_MINIPAY && <Button onClick={() => disconnect.mutate()}>Disconnect</Button>}
        </div>
        {IS_LOCAL && connector?.id === 'local' && <LocalPlayers />}
      </Card>
      <PlayKeyList player={player} />
    </>
  );
}
