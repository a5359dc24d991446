import { authorizePlayKey, fuelPlayKey, getSeatFuel } from '@blokaz/sdk';
import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { Note } from '../../platform/ui/states.tsx';
import { t } from '../../platform/words.ts';
import { fundingErrand, grantPlayKey } from '../keys/playKeys.ts';
import { COMES_BACK, type SeatKeyPurpose } from '../keys/purposes.ts';
import { formatAmount, useTokens } from '../money/tokens.tsx';
import { useRead } from '../reading/useRead.ts';
import { ActionButton } from '../sending/ActionButton.tsx';
import { ErrorText } from '../sending/ErrorText.tsx';
import type { Act } from '../sending/useErrand.ts';
import { formatCelo, useFuelling } from './useFuelling.ts';

interface PlayKeyOfferProps {
  purpose: SeatKeyPurpose;
  /** The key is already authorised, but has too little CELO for its fees. */
  isTopUp?: boolean;
  /** The sponsor would pay for the key's moves. A paid seat relies on that only if it cannot get fuel. */
  isSponsored: boolean;
  onDone?(): void;
}

function labelOf(isTopUp: boolean, price?: string): string {
  if (!price) return isTopUp ? t('Top up play key') : t('Authorise this device');
  return isTopUp
    ? t('Top up play key for {price}', { price })
    : t('Authorise this device for {price}', { price });
}

/** Shows what a play key costs, if anything, and authorises and fuels it. */
export function PlayKeyOffer({
  purpose,
  isTopUp = false,
  isSponsored,
  onDone,
}: PlayKeyOfferProps): ReactNode {
  const { entry, isPaid, need, scope, player } = purpose;
  const wantsFuel = isTopUp || isPaid || !isSponsored;
  const { data: hasBought } = useRead(
    ['has fuel', scope, player],
    async (blokaz) => (await getSeatFuel(blokaz, { scope, player })).fuel > 0n,
    { enabled: wantsFuel },
  );
  // Upkeep is what the server spends on a seat, such as settling. The player pays for it only once.
  const upkeepGas = isPaid && !isTopUp && !hasBought ? need.upkeepGas : 0n;
  const fuelling = useFuelling({ ...need, upkeepGas }, wantsFuel && hasBought !== undefined);
  const token = useTokens(entry && 'duelId' in entry ? 'BlokzDuel' : 'BlokzGame').data?.find(
    ({ address }) => address === need.token,
  );
  const { order, problem, isRelayed } = fuelling ?? {};
  const own = order && isPaid && isRelayed ? undefined : fuelling?.own;
  const bought = own === undefined && token ? order : undefined;
  const isStuck = own === undefined && problem !== undefined;
  const isFree = !wantsFuel || (isStuck && isSponsored && !isTopUp);

  const act: Act = async (blokaz, wallet, options) => {
    const grant = await grantPlayKey(blokaz, purpose, bought ?? own);
    if (!bought) return authorizePlayKey(blokaz, wallet, { ...grant, ...options });
    const playKey = { key: grant.key, expiry: grant.expiry, fuel: bought };
    return fuelPlayKey(blokaz, wallet, { ...entry, playKey, ...options });
  };

  return (
    <>
      <p className="text-sm text-muted">
        {isTopUp
          ? t('Your play key needs more to pay its own network fees.')
          : t('A play key lets this device send your moves with no wallet prompts.')}{' '}
        {own !== undefined &&
          t('It needs about {amount}, and what it does not use comes back.', {
            amount: formatCelo(own),
          })}
        {bought && `${t('The price is for its network fees.')} ${COMES_BACK}`}
      </p>
      {isStuck && !isFree && (
        <Note tone="warning">
          <ErrorText error={problem} />
        </Note>
      )}
      <ActionButton
        name={fundingErrand(purpose)}
        look="primary"
        icon={KeyRound}
        disabled={!isFree && !bought && own === undefined}
        fees={bought ? { entry, repays: true } : isFree ? undefined : 'own'}
        action={act}
        onDone={onDone}
      >
        {labelOf(isTopUp, bought && formatAmount(bought.payment, token!))}
      </ActionButton>
    </>
  );
}
