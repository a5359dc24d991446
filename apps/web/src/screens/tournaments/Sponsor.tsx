import { sponsorTournament, type Token, type Tournament } from '@blokaz/sdk';
import { useState, type ReactNode } from 'react';
import { ActionButton } from '../../sending/ActionButton.tsx';
import { blokaz } from '../../network/network.ts';
import { formatAmount } from '../../money/tokens.tsx';
import { toast } from '../../stores/toasts.ts';
import { Field } from '../../ui/Field.tsx';
import { Fold } from '../../ui/Page.tsx';
import { readAmount } from '../../ui/typed.ts';

export function Sponsor({
  tournament,
  token,
}: {
  tournament: Tournament;
  token: Token;
}): ReactNode {
  const [typed, setTyped] = useState('');
  const { value: amount, error } = readAmount(typed, token);
  return (
    <Fold title="Add to the prize pool">
      <Field
        label={`Amount in ${token.symbol}`}
        inputMode="decimal"
        hint="All of it goes to the winners. You get it back if the tournament is refunded."
        value={typed}
        error={typed ? error : undefined}
        onChange={setTyped}
      />
      <ActionButton
        disabled={!amount}
        action={async (wallet, onSent) => {
          await sponsorTournament(blokaz, wallet, {
            tournamentId: tournament.id,
            amount: amount!,
            onSent,
          });
          setTyped('');
          toast('Added to the prize pool');
        }}
      >
        {amount ? `Sponsor ${formatAmount(amount, token)}` : 'Sponsor'}
      </ActionButton>
    </Fold>
  );
}
