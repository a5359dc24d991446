import { canPayFees, type Tournament } from '@blokaz/sdk';
import type { ReactNode } from 'react';
import type { Address } from 'viem';
import { tournamentKeyPurpose } from '../../../chain/keys/purposes.ts';
import { usePlayKey } from '../../../chain/keys/usePlayKey.ts';
import { useBlokaz, useRead } from '../../../chain/reading/useRead.ts';
import { PlayKeyOffer } from '../../../chain/seats/PlayKeyOffer.tsx';
import { Fold } from '../../../platform/ui/Page.tsx';
import { t } from '../../../platform/words.ts';
import { GAME_GAS } from '../../proved/provedDriver.ts';

/** For a paid Replay seat: offers fuel, if this device has no key that could pay for an attempt. */
export function ReplayKey({
  tournament,
  player,
  left,
}: {
  tournament: Tournament;
  player: Address;
  /** How many attempts the player has left. */
  left: number;
}): ReactNode {
  const purpose = tournamentKeyPurpose(useBlokaz(), tournament, player, left);
  const { wallet, isLoading } = usePlayKey(player, purpose.scope);
  const key = wallet?.account.address;
  const { data: canPay } = useRead(
    ['key can pay', key],
    (blokaz) => canPayFees(blokaz, key!, GAME_GAS),
    { enabled: key !== undefined },
  );
  if (isLoading || (key && canPay !== false)) return null;
  return (
    <Fold title={t('Play with no prompts, and no server')}>
      <PlayKeyOffer purpose={purpose} isTopUp={key !== undefined} isSponsored={false} />
    </Fold>
  );
}
