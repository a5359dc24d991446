import { Copy, Smartphone } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { OutsideLink } from '../../platform/farcaster/OutsideLink.tsx';
import { rich } from '../../platform/rich.tsx';
import { copyText } from '../../platform/sharing/share.ts';
import { IS_LOCAL, WALLETCONNECT_ID } from '../../platform/site.ts';
import { Button } from '../../platform/ui/Button.tsx';
import { QrCode } from '../../platform/ui/QrCode.tsx';
import { Sheet } from '../../platform/ui/Sheet.tsx';
import { Note } from '../../platform/ui/states.tsx';
import { t } from '../../platform/words.ts';
import { Loaded } from '../reading/Loaded.tsx';
import { useBlokaz, useRead } from '../reading/useRead.ts';
import { wordError } from '../wordError.ts';
import { LocalPlayers } from './LocalPlayers.tsx';
import { playerStore } from './player.ts';
import type { Wallets } from './wagmi.ts';
import { connect, disconnect, loadWallets } from './wallets.ts';

/** Links that open a page inside an app that has a wallet. */
function appLinksTo({ href, host, pathname, search, hash }: Location): Record<string, string> {
  // What follows the # can be a secret, such as an invite, and these links go through the apps' own sites.
  const page = encodeURIComponent(href.slice(0, href.length - hash.length));
  return {
    Farcaster: `https://farcaster.xyz/?launchFrameUrl=${page}`,
    MetaMask: `https://link.metamask.io/dapp/${host}${pathname}${search}`,
  };
}

function NoWallet(): ReactNode {
  const { server } = useBlokaz();
  return (
    <>
      <p className="text-sm text-muted">
        {server
          ? t(
              'This browser has no wallet. Open this page in an app that has one, or copy its link into any wallet’s own browser. Free play needs none.',
            )
          : t(
              'This browser has no wallet. Open this page in an app that has one, or copy its link into any wallet’s own browser. Unranked games need none.',
            )}
      </p>
      <div className="flex flex-wrap justify-around gap-3">
        {Object.entries(appLinksTo(location)).map(([name, href]) => (
          <OutsideLink key={name} href={href}>
            {t('Open in {app}', { app: name })}
          </OutsideLink>
        ))}
      </div>
      <Button icon={Copy} onClick={() => void copyText(location.href)}>
        {t('Copy this page’s link')}
      </Button>
    </>
  );
}

function Pairing({ uri }: { uri: string }): ReactNode {
  return (
    <>
      <QrCode text={uri} label={t('The code for a wallet app to scan')} />
      <p className="text-center text-sm text-muted">
        {rich(
          'Scan this with your wallet app, or <link>open the app on this phone</link>. WalletConnect is a service of Reown, Inc.',
          {
            link: (words) => (
              <a href={uri} className="link">
                {words}
              </a>
            ),
          },
        )}
      </p>
    </>
  );
}

function Choices({ wallets, onClose }: { wallets: Wallets; onClose(): void }): ReactNode {
  const blokaz = useBlokaz();
  const offers = useStore(wallets.offers);
  const { player } = useStore(playerStore);
  const [note, setNote] = useState<ReactNode>();

  function choose(id: string): void {
    setNote(
      <Note>
        {id === 'walletConnect' ? t('Reaching WalletConnect…') : t('Confirm in your wallet…')}
      </Note>,
    );
    connect(blokaz, id, (uri) => setNote(<Pairing uri={uri} />)).then(onClose, (error) =>
      setNote(<Note tone="error">{wordError(error)}</Note>),
    );
  }
  function playAsGuest(): void {
    onClose();
    void disconnect(blokaz);
  }

  return (
    <>
      {offers.map(({ id, name, icon }) => (
        <Button key={id} onClick={() => choose(id)}>
          {icon && <img src={icon} alt="" className="size-6 rounded" />}
          {name}
        </Button>
      ))}
      {WALLETCONNECT_ID && (
        <Button icon={Smartphone} onClick={() => choose('walletConnect')}>
          {t('A wallet app, by WalletConnect')}
        </Button>
      )}
      {IS_LOCAL && <LocalPlayers onChosen={() => choose('local')} />}
      {!WALLETCONNECT_ID && offers.length === 0 && <NoWallet />}
      {blokaz.server && !player && (
        <Button look="quiet" onClick={playAsGuest}>
          {t('Play as a guest')}
        </Button>
      )}
      {note}
    </>
  );
}

export function WalletSheet({ onClose }: { onClose(): void }): ReactNode {
  const query = useRead(['wallets'], loadWallets, { staleTime: 'static' });
  return (
    <Sheet title={t('Connect a wallet')} onClose={onClose}>
      <Loaded query={query}>{(wallets) => <Choices wallets={wallets} onClose={onClose} />}</Loaded>
    </Sheet>
  );
}
