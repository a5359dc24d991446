import { Wallet } from 'lucide-react';
import { Suspense, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { useHost } from '../../platform/farcaster/host.ts';
import { injectedProvider } from '../../platform/site.ts';
import { Boundary } from '../../platform/ui/Boundary.tsx';
import { Button } from '../../platform/ui/Button.tsx';
import { Note } from '../../platform/ui/states.tsx';
import { t } from '../../platform/words.ts';
import { lazyScreen } from '../lazyScreen.tsx';
import { useBlokaz } from '../reading/useRead.ts';
import { playerStore } from './player.ts';
import { autoConnect } from './wallets.ts';

const WalletSheet = lazyScreen(async () => (await import('./WalletSheet.tsx')).WalletSheet);

/** Stands where an action needs a wallet and none is connected. A `quiet` one only offers it. */
export function ConnectButton({
  look = 'primary',
}: {
  look?: 'primary' | 'quiet' | 'secondary';
}): ReactNode {
  const blokaz = useBlokaz();
  const [isOpen, setOpen] = useState(false);
  const { host, isDetecting } = useHost();
  const { player, isFinding } = useStore(playerStore);
  // This part of the screen is acting as a guest of the wallet that is connected.
  if (player && player.kind !== 'guest') return null;
  if (isFinding || isDetecting) return <Button busy>{t('Finding your wallet…')}</Button>;
  if (host || injectedProvider()?.isMiniPay) {
    return (
      <Button look={player ? look : undefined} onClick={() => void autoConnect(blokaz)}>
        {player ? t('Connect your Farcaster wallet') : t('Your wallet did not answer. Try again')}
      </Button>
    );
  }
  return (
    <>
      <Button look={look} icon={Wallet} onClick={() => setOpen(true)}>
        {t('Connect wallet')}
      </Button>
      <Boundary
        fallback={
          <Note tone="warning">{t('That did not load. Check your connection, and reload.')}</Note>
        }
      >
        <Suspense>{isOpen && <WalletSheet onClose={() => setOpen(false)} />}</Suspense>
      </Boundary>
    </>
  );
}
