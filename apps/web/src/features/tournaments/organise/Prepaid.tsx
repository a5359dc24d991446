import { closeTank, getTank, prepayTournament, type Token, type Tournament } from '@blokaz/sdk';
import type { ReactNode } from 'react';
import { formatAmount } from '../../../chain/money/tokens.tsx';
import { useRead } from '../../../chain/reading/useRead.ts';
import { ActionButton } from '../../../chain/sending/ActionButton.tsx';
import { toast } from '../../../platform/toasts.ts';
import { Fold } from '../../../platform/ui/Page.tsx';
import { Note } from '../../../platform/ui/states.tsx';
import { t } from '../../../platform/words.ts';
import { usePrepayment } from '../usePrepayment.ts';

/** If the tournament is still unsettled, its tank can be closed this long after the end. */
const AFTERMATH_SECONDS = 3600;

/**
 * Shows the organiser what is left of a tournament's prepaid network fees, with buttons to add more or take it back.
 */
export function Prepaid({
  tournament: { id: tournamentId, terms, status },
  token,
  now,
}: {
  tournament: Tournament;
  token: Token;
  now: number;
}): ReactNode {
  const isOn = status === 'open' && now < terms.endTime;
  const { prepayment, isNeeded } = usePrepayment(isOn ? terms : undefined);
  const { data: tank } = useRead(
    ['tank', tournamentId],
    (blokaz) => getTank(blokaz, tournamentId),
    {
      enabled: terms.entryFee === 0n,
      isLive: true,
      watch: [`tournament:${tournamentId}`],
    },
  );
  if (tank === undefined) return null;
  const fuel = tank?.fuel ?? 0n;
  const canClose = status !== 'open' || now > terms.endTime + AFTERMATH_SECONDS;
  const isLow = prepayment && fuel * 4n < prepayment.order.leastFuel;

  return (
    <>
      {fuel > 0n && (
        <Note>
          {t(
            '{amount} of the network fees that you prepaid is not used. It comes back after the end.',
            { amount: formatAmount(tank!.paid, token) },
          )}
        </Note>
      )}
      {fuel > 0n && canClose && (
        <ActionButton
          name={`close-tank:${tournamentId}`}
          fees="own"
          action={(blokaz, wallet, options) =>
            closeTank(blokaz, wallet, { tournamentId, ...options })
          }
          onDone={() => toast(t('The unused network fees are back in your wallet'))}
        >
          {t('Take it back now')}
        </ActionButton>
      )}
      {isLow && (
        <Fold title={t('Prepay your players’ network fees')} open={isNeeded && fuel === 0n}>
          <p className="text-sm text-muted">
            {isNeeded
              ? t(
                  'Blokaz’s daily budget could not carry every seat, so some players may have to wait.',
                )
              : t('Then they never wait on Blokaz’s daily budget.')}{' '}
            {t('What is not used comes back after the end.')}
          </p>
          <ActionButton
            name={`prepay:${tournamentId}`}
            wallet="needed"
            fees={{ repays: true }}
            action={(blokaz, wallet, options) =>
              prepayTournament(blokaz, wallet, { tournamentId, prepayment, ...options })
            }
          >
            {t('Prepay {amount}', { amount: formatAmount(prepayment.order.payment, token) })}
          </ActionButton>
        </Fold>
      )}
    </>
  );
}
