// What a player can do when an errand is stuck for lack of tokens or fees.
import { forwardCall } from '@blokaz/sdk';
import type { ReactNode } from 'react';
import type { Address } from 'viem';
import { useHost } from '../../platform/farcaster/host.ts';
import { OutsideLink } from '../../platform/farcaster/OutsideLink.tsx';
import { Button } from '../../platform/ui/Button.tsx';
import { Note } from '../../platform/ui/states.tsx';
import { t } from '../../platform/words.ts';
import { useBlokaz } from '../reading/useRead.ts';
import { useIsMiniPay, useSession } from '../wallets/player.ts';
import { ErrorText } from './ErrorText.tsx';
import { useErrand, useErrands, type Act } from './useErrand.ts';

/** Opens Farcaster's swap or MiniPay's Add Cash. For other wallets it shows nothing. */
export function AddTokens({ token }: { token: Address }): ReactNode {
  const { host } = useHost();
  const { id } = useBlokaz().client.chain!;
  if (useIsMiniPay())
    return <OutsideLink href="https://link.minipay.xyz/add_cash">{t('Add cash')}</OutsideLink>;
  return (
    host && (
      <button
        type="button"
        className="link"
        onClick={() => host.buy(`eip155:${id}/erc20:${token}`)}
      >
        {t('Swap for it')}
      </button>
    )
  );
}

/** Has the player's wallet send the same signed call that the sponsor refused, so the action cannot happen twice. */
export function PayFee({ topic }: { topic: string }): ReactNode {
  const errands = useErrands();
  const { player } = useSession();
  const signed = errands.outbox.get(topic)?.flight.signed;
  const fee = useErrand(`fee:${signed?.signature}`);
  if (!player || player.kind === 'guest' || !signed) return null;
  const { stage, error } = fee.errand ?? {};
  const pay: Act = (blokaz, wallet, options) => forwardCall(blokaz, wallet, { signed, ...options });
  return (
    <>
      {stage === 'failed' && (
        <Note tone="error">
          <ErrorText error={error!} />
        </Note>
      )}
      {stage === 'unsure' && (
        <Note>{t('Nothing has come from your wallet. You can safely ask it again.')}</Note>
      )}
      <Button
        busy={fee.isUnderWay && stage !== 'unsure'}
        onClick={() =>
          stage === 'unsure' ? errands.askAgain(fee.topic, player.wallet) : fee.run('', pay, 'own')
        }
      >
        {t('Pay the fee myself')}
      </Button>
    </>
  );
}
