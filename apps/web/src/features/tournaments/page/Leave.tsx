import { leaveTournament, type Token, type Tournament } from '@blokaz/sdk';
import type { ReactNode } from 'react';
import type { Address } from 'viem';
import { formatAmount } from '../../../chain/money/tokens.tsx';
import { Winnings } from '../../../chain/money/Winnings.tsx';
import { ActionButton } from '../../../chain/sending/ActionButton.tsx';
import { Note } from '../../../platform/ui/states.tsx';
import { t } from '../../../platform/words.ts';

interface LeaveProps {
  tournament: Tournament;
  token: Token;
}

/** `paid` is the player's entry fee plus all that they have sponsored. */
export function Leave({
  tournament: { id, terms },
  token,
  paid,
}: LeaveProps & { paid: bigint }): ReactNode {
  const warning = [
    t('You cannot join it again.'),
    terms.entryFee > 0n &&
      t('You can claim your {amount} back.', { amount: formatAmount(terms.entryFee, token) }),
    paid > terms.entryFee && t('What you added stays in the pool, for others to win.'),
  ];
  return (
    <ActionButton
      name={`leave:${id}`}
      look="quiet"
      fees={{ entry: { tournamentId: id } }}
      confirm={{ title: t('Leave this tournament?'), warning: warning.filter(Boolean).join(' ') }}
      action={(blokaz, wallet, options) =>
        leaveTournament(blokaz, wallet, { tournamentId: id, ...options })
      }
    >
      {t('Leave')}
    </ActionButton>
  );
}

export function Left({ tournament, token, player }: LeaveProps & { player: Address }): ReactNode {
  return (
    <>
      <Note>{t('You left this tournament, and cannot join it again.')}</Note>
      <Winnings
        player={player}
        token={token}
        amount={tournament.terms.entryFee}
        ledger="BlokzGame"
        what="refund"
      />
    </>
  );
}
