import { Copy, QrCode as QrCodeIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { OutsideLink } from '../../platform/farcaster/OutsideLink.tsx';
import { rich } from '../../platform/rich.tsx';
import { copyText, linkTo } from '../../platform/sharing/share.ts';
import { Button } from '../../platform/ui/Button.tsx';
import { QrCode } from '../../platform/ui/QrCode.tsx';
import { Sheet } from '../../platform/ui/Sheet.tsx';
import { Note } from '../../platform/ui/states.tsx';
import { t } from '../../platform/words.ts';
import { ConnectButton } from '../wallets/ConnectButton.tsx';
import { writeGuestCode } from '../wallets/guestCode.ts';
import type { Guest } from '../wallets/guests.ts';

/** Shows a guest who has won how to get a wallet, and how to finish the claim in it. */
export function WayToMoney({ guest, symbol }: { guest: Guest; symbol: string }): ReactNode {
  const [isShown, setShown] = useState(false);
  // A browser sends nothing after the # to any server.
  const link = linkTo(`/claims#${writeGuestCode(guest)}`);
  return (
    <>
      <p className="text-sm text-muted">
        {t(
          'Your prize is in {symbol}, a digital dollar. To take it you need a wallet: a free app that holds such money, and that only you control.',
          { symbol },
        )}
      </p>
      <Note tone={guest.isSaved ? undefined : 'warning'}>
        {guest.isSaved
          ? t(
              'The prize never expires. Until you claim it, keep your claim link somewhere safe too.',
            )
          : t(
              'Only this browser can reach the prize, and it may clear its data. Keep your claim link somewhere safe.',
            )}
      </Note>
      <ol className="grid list-decimal gap-2 ps-5 text-sm">
        <li>
          {rich(
            'Get one. <link>MiniPay</link> can turn dollars into local money, by mobile money or a bank, in many countries. Any wallet for the Celo network will do.',
            { link: (words) => <OutsideLink href="https://www.minipay.xyz">{words}</OutsideLink> },
          )}
        </li>
        <li>{t('Connect it here, or open your claim link in the wallet’s own browser.')}</li>
        <li>{t('Press Keep everything, and then Claim.')}</li>
      </ol>
      <ConnectButton />
      <Button icon={QrCodeIcon} onClick={() => setShown(true)}>
        {t('Show my claim link')}
      </Button>
      {isShown && (
        <Sheet title={t('Your claim link')} onClose={() => setShown(false)}>
          <p className="text-sm text-muted">
            {t(
              'Scan it or paste it in your wallet’s browser. Show it to nobody: whoever has it can take your prizes.',
            )}
          </p>
          <QrCode text={link} label={t('Your claim link, to scan')} />
          <Button icon={Copy} onClick={() => void copyText(link)}>
            {t('Copy the link')}
          </Button>
        </Sheet>
      )}
    </>
  );
}
