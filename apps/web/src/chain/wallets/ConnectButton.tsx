import { Wallet } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useHost } from '../../platform/farcaster/host.ts';
import { IS_LOCAL } from '../../platform/site.ts';
import { Button } from '../../platform/ui/Button.tsx';
import { Sheet } from '../../platform/ui/Sheet.tsx';
import { Note } from '../../platform/ui/states.tsx';
import { useBlokaz } from '../reading/useRead.ts';
import { wordError } from '../wordError.ts';
import { LocalPlayers } from './LocalPlayers.tsx';
import { useSession } from './player.ts';
import { autoConnect, connect, disconnect, useOffers, type Offer } from './wallets.ts';

function WalletSheet({ onClose }: { onClose(): void }): ReactNode {
  const blokaz = useBlokaz();
  const offers = useOffers();
  const { player } = useSession();
  const [note, setNote] = useState<ReactNode>();
  const wallets = offers.filter(({ kind }) => kind !== 'local');

  function choose(offer: Offer): void {
    setNote(<Note>Confirm in your wallet…</Note>);
    connect(blokaz, offer).then(onClose, (error) =>
      setNote(<Note tone="error">{wordError(error)}</Note>),
    );
  }

  return (
    <Sheet title="Connect a wallet" onClose={onClose}>
      {wallets.map((wallet) => (
        <Button key={wallet.id} onClick={() => choose(wallet)}>
          {wallet.icon && <img src={wallet.icon} alt="" className="size-6 rounded" />}
          {wallet.name}
        </Button>
      ))}
      {IS_LOCAL && (
        <LocalPlayers onChosen={() => choose(offers.find(({ kind }) => kind === 'local')!)} />
      )}
      {!IS_LOCAL && wallets.length === 0 && (
        <Note>
          This browser has no wallet. Open Blokaz in Farcaster, in MiniPay or in a wallet’s own
          browser. {blokaz.server ? 'Free play needs' : 'Practice and Daily need'} none.
        </Note>
      )}
      {blokaz.server && !player && (
        <Button look="quiet" onClick={() => (onClose(), disconnect(blokaz))}>
          Play as a guest
        </Button>
      )}
      {note}
    </Sheet>
  );
}

/** Shown in place of an action that needs a wallet. Use the `quiet` look where a wallet is optional. */
export function ConnectButton({
  look = 'primary',
}: {
  look?: 'primary' | 'quiet' | 'secondary';
}): ReactNode {
  const blokaz = useBlokaz();
  const [isOpen, setOpen] = useState(false);
  const { host, isDetecting } = useHost();
  const { isFinding } = useSession();
  const hasMiniPay = useOffers().some(({ kind }) => kind === 'minipay');
  if (isFinding || isDetecting) return <Button busy>Finding your wallet…</Button>;
  if (host || hasMiniPay) {
    return (
      <Button onClick={() => void autoConnect(blokaz)}>
        Your wallet did not answer. Try again
      </Button>
    );
  }
  return (
    <>
      <Button look={look} icon={Wallet} onClick={() => setOpen(true)}>
        Connect wallet
      </Button>
      {isOpen && <WalletSheet onClose={() => setOpen(false)} />}
    </>
  );
}
