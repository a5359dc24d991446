import type { Token } from '@blokaz/sdk';
import type { ReactNode } from 'react';
import { formatAmount } from '../../../chain/money/tokens.tsx';
import { ErrorText } from '../../../chain/sending/ErrorText.tsx';
import { Check } from '../../../platform/ui/Field.tsx';
import { Note } from '../../../platform/ui/states.tsx';
import { t } from '../../../platform/words.ts';
import type { Prepaying } from '../usePrepayment.ts';

interface PrepayFieldProps {
  prepaying: Prepaying;
  token: Token;
  isWeekly?: boolean;
  isChosen: boolean;
  onChange(isChosen: boolean): void;
}

export function PrepayField({
  prepaying: { isOffered, isNeeded, prepayment, problem },
  token,
  isWeekly,
  isChosen,
  onChange,
}: PrepayFieldProps): ReactNode {
  if (!isOffered) return null;
  const cost = prepayment
    ? t('It takes {amount}, and what is not used comes back after the end.', {
        amount: formatAmount(prepayment.order.payment, token),
      })
    : t('It is bought in advance, and what is not used comes back after the end.');
  const what = isWeekly ? `${cost} ${t('It covers this round only.')}` : cost;
  return (
    <>
      {isNeeded ? (
        <Note>
          {t(
            'This is more play than Blokaz pays for in a day, so you prepay your players’ network fees.',
          )}{' '}
          {what} {t('With fewer seats or attempts, there is no need.')}
        </Note>
      ) : (
        <Check checked={isChosen} onChange={onChange}>
          {t('Prepay my players’ network fees, so that they never wait on Blokaz’s daily budget.')}{' '}
          {isChosen && what}
        </Check>
      )}
      {problem && (isNeeded || isChosen) && (
        <Note tone="warning">
          <ErrorText error={problem} />
        </Note>
      )}
    </>
  );
}
