import { sponsorTournament, type Token, type Tournament } from '@blokaz/sdk';
import { useState, type ReactNode } from 'react';
import { PaidEntry } from '../../../chain/money/PaidEntry.tsx';
import { formatAmount } from '../../../chain/money/tokens.tsx';
import { ActionButton, ActionFields } from '../../../chain/sending/ActionButton.tsx';
import { useErrand } from '../../../chain/sending/useErrand.ts';
import { toast } from '../../../platform/toasts.ts';
import { Field } from '../../../platform/ui/Field.tsx';
import { Fold } from '../../../platform/ui/Page.tsx';
import { Note } from '../../../platform/ui/states.tsx';
import { readAmount } from '../../../platform/ui/typed.ts';
import { t } from '../../../platform/words.ts';

export function Sponsor({
  tournament,
  token,
}: {
  tournament: Tournament;
  token: Token;
}): ReactNode {
  const { entryFee, inviteSigner } = tournament.terms;
  const [typed, setTyped] = useState('');
  const { value: amount, error } = readAmount(typed, token);
  const name = `sponsor:${tournament.id}`;
  // Open the fold for an errand that was resumed after a reload, and keep it open to show the result.
  const [isOpen, setOpen] = useState(false);
  if (useErrand(name).isUnderWay && !isOpen) setOpen(true);
  return (
    <Fold title={t('Add to the prize pool')} open={isOpen}>
      <PaidEntry price={entryFee} name={name}>
        {entryFee === 0n && !inviteSigner && (
          <Note tone="warning">
            {t(
              'Entry is free and open to anyone, so one person could take every seat and win all that you add. A tournament with a gate is safer.',
            )}
          </Note>
        )}
        <ActionFields name={name}>
          <Field
            label={t('Amount in {symbol}', { symbol: token.symbol })}
            inputMode="decimal"
            hint={t(
              'All of it goes to the winners, however late they join or little they score. You get it back if the tournament is refunded.',
            )}
            value={typed}
            error={typed ? error : undefined}
            onChange={setTyped}
          />
        </ActionFields>
        <ActionButton
          name={name}
          pausedBy="BlokzGame"
          wallet="needed"
          disabled={!amount}
          action={(blokaz, wallet, options) =>
            sponsorTournament(blokaz, wallet, {
              tournamentId: tournament.id,
              amount: amount!,
              ...options,
            })
          }
          onDone={() => {
            setTyped('');
            toast(t('Added to the prize pool'));
          }}
        >
          {amount ? t('Add {amount}', { amount: formatAmount(amount, token) }) : t('Add')}
        </ActionButton>
      </PaidEntry>
    </Fold>
  );
}
