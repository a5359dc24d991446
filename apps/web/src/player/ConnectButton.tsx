import { explainError } from '@blokaz/sdk';
import { Wallet } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useConnect, useConnectors, type Connector } from 'wagmi';
import { useHost } from '../miniapp/host.ts';
import { IS_LOCAL, IS_MINIPAY } from '../site.ts';
import { Button } from '../ui/Button.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { Note } from '../ui/states.tsx';
import { LocalPlayers } from './LocalPlayers.tsx';
import { autoConnect, useIsAutoConnecting } from './wallets.ts';

function WalletSheet({ onClose }: { onClose(): void }): ReactNode {
  const connectors = useConnectors();
  const { mutate, error, isPending } = useConnect();
  const connect = (connector: Connector): void => mutate({ connector }, { onSuccess: onClose });
  const byId = (id: string): Connector => connectors.find((connector) => connector.id === id)!;
  // Wallets that announce themselves have names. An older one is known only as `window.ethereum`.
  const announced = connectors.filter(({ id }) => id !== 'injected' && id !== 'local');
  const wallets = announced.length === 0 && 'ethereum' in window ? [byId('injected')] : announced;

  return (
    <Sheet title="Connect a wallet" onClose={onClose}>
      {wallets.map((wallet) => (
        <Button key={wallet.uid} onClick={() => connect(wallet)}>
          {wallet.icon && <img src={wallet.icon} alt="" className="size-6 rounded" />}
          {wallet.id === 'injected' ? 'Browser wallet' : wallet.name}
        </Button>
      ))}
      {IS_LOCAL && <LocalPlayers onChosen={() => connect(byId('local'))} />}
      {!IS_LOCAL && wallets.length === 0 && (
        <Note>
          This browser has no wallet. Open Blokaz in Farcaster, in MiniPay or in a wallet’s own
          browser. Practice and Daily need none.
        </Note>
      )}
      {isPending && <Note>Confirm in your wallet…</Note>}
      {error && <Note tone="error">{explainError(error).message}</Note>}
    </Sheet>
  );
}

/** Stands where an action needs a player and none is connected. */
export function ConnectButton(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const { host, isDetecting } = useHost();
  const isAutoConnecting = useIsAutoConnecting();
  if (isAutoConnecting || isDetecting) return <Button busy>Finding your wallet…</Button>;
  if (host || IS_MINIPAY) {
    return (
      <Button onClick={() => void autoConnect()}>Your wallet did not answer. Try again</Button>
    );
  }
  return (
    <>
      <Button look="primary" icon={Wallet} onClick={() => setOpen(true)}>
        Connect wallet
      </Button>
      {isOpen && <WalletSheet onClose={() => setOpen(false)} />}
    </>
  );
}
