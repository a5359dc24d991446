import { fleetRoot } from '@blokaz/engine';
import { createDuel, getChainTime, type Token } from '@blokaz/sdk';
import { useState, type ReactNode } from 'react';
import { zeroAddress } from 'viem';
import { useLocation, useSearchParams } from 'wouter';
import { newDuelKeyPurpose } from '../../chain/keys/purposes.ts';
import { PaidEntry } from '../../chain/money/PaidEntry.tsx';
import { AmountField, formatAmount, WithAllowedTokens } from '../../chain/money/tokens.tsx';
import { readUnsettled } from '../../chain/money/unsettled.ts';
import { useEntryKey } from '../../chain/seats/useEntryKey.tsx';
import { ActionButton, ActionFields } from '../../chain/sending/ActionButton.tsx';
import type { Act } from '../../chain/sending/useErrand.ts';
import { usePlayer } from '../../chain/wallets/player.ts';
import { ButtonLink } from '../../platform/ui/Button.tsx';
import { Check, Choice } from '../../platform/ui/Field.tsx';
import { Card, Page } from '../../platform/ui/Page.tsx';
import { Note } from '../../platform/ui/states.tsx';
import { readAddress, readAmount } from '../../platform/ui/typed.ts';
import { forgetKept, useKept } from '../../platform/ui/useKept.ts';
import { t } from '../../platform/words.ts';
import { CLOCKS, DAY_SECONDS, isClockRisky } from './clocks.ts';
import { FleetEditor } from './FleetEditor.tsx';
import { hide } from './hiddenFleet.ts';
import { keepFleet } from './keepFleet.ts';
import { OpponentField } from './OpponentField.tsx';
import { SaveCodeFirst } from './Recovery.tsx';
import { findOpenChallenge } from './Rematch.tsx';
import { Risks } from './Risks.tsx';

const ERRAND = 'create-duel';

/** The duel that was created, or the one that is already open between these two players. */
type Outcome = { duelId: bigint } | { openId: bigint };

/** A rematch's link fills the form in, with `opponent`, `stake`, `token` and `clock`. */
function Form({ tokens }: { tokens: Token[] }): ReactNode {
  const [, navigate] = useLocation();
  const [query] = useSearchParams();
  const player = usePlayer();
  const form = `duel?${query}`;
  const [hidden, setHidden] = useState(() => hide());
  const [token, setToken] = useKept(
    form,
    'token',
    tokens.find(({ address }) => address === query.get('token')) ?? tokens[0]!,
  );
  const [typedStake, setStake] = useKept(form, 'stake', query.get('stake') ?? '0');
  const [typedOpponent, setOpponent] = useKept(form, 'opponent', query.get('opponent') ?? '');
  const [moveSeconds, setClock] = useKept(
    form,
    'clock',
    Object.values(CLOCKS).find((seconds) => seconds === Number(query.get('clock'))) ?? DAY_SECONDS,
  );
  const [openId, setOpenId] = useState<bigint>();

  const stake = readAmount(typedStake.trim() || '0', token);
  const opponent = typedOpponent.trim() ? readAddress(typedOpponent) : undefined;
  const opponentError =
    player && opponent?.value === player ? t('You cannot duel yourself.') : opponent?.error;
  const needsOpponent = !opponent && isClockRisky({ stake: stake.value, moveSeconds });
  const price = stake.value ?? 0n;
  const [allowsAnyone, setAllowsAnyone] = useState(false);
  const isOpenStake = price > 0n && !opponent;
  const root = fleetRoot(hidden.fleet, hidden.secret);
  const key = useEntryKey({
    price,
    token,
    purpose: newDuelKeyPurpose({ token: token.address, stake: price }, player ?? zeroAddress, root),
    // Funding a key from the wallet's own CELO is offered later, on the duel's page.
    takesOwn: false,
  });
  const amount = formatAmount(key.total, token);

  const create: Act<Outcome> = async (blokaz, wallet, options) => {
    if (opponent?.value) {
      const [affairs, now] = await Promise.all([
        readUnsettled(blokaz, player!),
        getChainTime(blokaz),
      ]);
      const open = findOpenChallenge(affairs, opponent.value, now);
      if (open && open.id !== openId) return { openId: open.id };
    }
    keepFleet(hidden, stake.value);
    const terms = {
      token: token.address,
      stake: stake.value!,
      moveSeconds,
      opponent: opponent?.value,
    };
    const playKey = await key.grant(blokaz);
    return createDuel(blokaz, wallet, {
      ...hidden,
      ...terms,
      playKey,
      ...options,
    });
  };

  return (
    <>
      <ActionFields name={ERRAND}>
        <FleetEditor fleet={hidden.fleet} onChange={(fleet) => setHidden(hide(fleet))} />
        <Card>
          <AmountField
            label={t('Stake')}
            hint={t('You each put this in, and the winner takes both. Blokaz takes no cut.')}
            value={typedStake}
            error={stake.error}
            onChange={setStake}
            tokens={tokens}
            token={token}
            onToken={setToken}
          />
          <Choice
            label={t('Time for each move')}
            hint={t('Whoever runs out of time loses.')}
            options={CLOCKS}
            value={moveSeconds}
            onChange={setClock}
          />
          <OpponentField
            typed={typedOpponent}
            opponent={opponent?.value}
            error={opponentError}
            onChange={setOpponent}
          />
          {isOpenStake && (
            <Check checked={allowsAnyone} onChange={setAllowsAnyone}>
              {t('Let anyone take this stake, even a program. Otherwise, name your opponent.')}
            </Check>
          )}
        </Card>
        {needsOpponent ? (
          <Note tone="warning">
            {t(
              'A stake open to anyone needs at least a day for each move. Choose more time, or name your opponent.',
            )}
          </Note>
        ) : (
          <Risks stake={stake.value ?? 0n} moveSeconds={moveSeconds} />
        )}
        {Boolean(stake.value) && <SaveCodeFirst hidden={hidden} />}
        {key.terms}
      </ActionFields>
      {openId !== undefined && (
        <>
          <Note tone="warning">
            {t('You two have a challenge open already. See it before you make a second.')}
          </Note>
          <ButtonLink href={`/d/${openId}`}>{t('See that challenge')}</ButtonLink>
        </>
      )}
      <PaidEntry price={price} name={ERRAND}>
        <ActionButton
          name={ERRAND}
          look="primary"
          pausedBy="BlokzDuel"
          wallet={stake.value ? 'needed' : 'offered'}
          fees={key.fees}
          disabled={
            Boolean(stake.error ?? opponentError) ||
            needsOpponent ||
            (isOpenStake && !allowsAnyone) ||
            !key.isReady
          }
          action={create}
          onDone={(outcome) => {
            if ('openId' in outcome) return setOpenId(outcome.openId);
            forgetKept(form);
            navigate(`/d/${outcome.duelId}`, { replace: true });
          }}
        >
          {stake.value
            ? key.total > price
              ? t('Pay {amount} and create', { amount })
              : t('Stake {amount} and create', { amount })
            : t('Create duel')}
        </ActionButton>
        {key.split}
      </PaidEntry>
    </>
  );
}

export function NewDuelScreen(): ReactNode {
  return (
    <Page title={t('New duel')} back="/duels">
      <WithAllowedTokens ledger="BlokzDuel">
        {(tokens) => <Form tokens={tokens} />}
      </WithAllowedTokens>
    </Page>
  );
}
