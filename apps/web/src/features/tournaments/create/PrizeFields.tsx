import { prizePoolOf } from '@blokaz/sdk';
import type { ReactNode } from 'react';
import { formatAmount } from '../../../chain/money/tokens.tsx';
import { Choice, Field } from '../../../platform/ui/Field.tsx';
import { Card } from '../../../platform/ui/Page.tsx';
import { TextArea } from '../../../platform/ui/TextArea.tsx';
import { t, tIn } from '../../../platform/words.ts';
import { Split } from '../Split.tsx';
import { LABELS, type Draft, type FormPart } from './draft.ts';

const TABLES: Record<string, Draft['table']> = {
  [t('Winner takes all')]: 'winner',
  [t('Top 3')]: 'three',
  [t('Top 10%')]: 'tenth',
  [tIn('prize table of equal prizes', 'Flat')]: 'flat',
  [tIn('type your own prize table', 'Type it')]: 'typed',
};

export function PrizeTableField({ draft, fields, change }: FormPart): ReactNode {
  const { table = 'three' } = draft;
  return (
    <>
      <Choice
        label={LABELS.prizeShares}
        options={draft.before ? { [t('As before')]: 'before' as const, ...TABLES } : TABLES}
        value={table}
        onChange={(chosen) => change({ table: chosen })}
      />
      {table === 'flat' && (
        <Field
          label={t('Equal prizes')}
          inputMode="numeric"
          value={draft.places ?? ''}
          error={fields.prizeShares.error}
          onChange={(places) => change({ places })}
        />
      )}
      {table === 'typed' && (
        <TextArea
          label={t('Prizes, best first')}
          dir="ltr"
          placeholder={'50%\n20%\n3-5: 10%'}
          hint={t(
            'Amounts or percentages. They are kept as proportions, so they follow the pool as it grows.',
          )}
          value={draft.typedTable ?? ''}
          error={draft.typedTable ? fields.prizeShares.error : undefined}
          onChange={(typedTable) => change({ typedTable })}
        />
      )}
    </>
  );
}

export function Preview({ draft: { token }, fields }: Omit<FormPart, 'change'>): ReactNode {
  const fee = fields.entryFee.value;
  const players = fields.maxPlayers.value;
  const prize = fields.sponsorship.value;
  if (fee === undefined || prize === undefined || !players || fields.prizeShares.error) return null;
  const pool = prizePoolOf(fee * BigInt(players), prize);
  return (
    <Card title={t('What each place wins')}>
      {pool > 0n && (
        <Split pool={pool} scorers={players} shares={fields.prizeShares.value} token={token} />
      )}
      <p className="text-sm text-muted">
        {fee > 0n
          ? t(
              '{count, plural, other {If all # seats are taken at {price} each.}} A tenth of the fees goes to Blokaz and its weekly pool.',
              { count: players, price: formatAmount(fee, token) },
            )
          : prize > 0n
            ? t('If fewer players score, they share all of it. If none does, you get it back.')
            : t('It is free, so the prizes are whatever is added, now or once it is created.')}
      </p>
    </Card>
  );
}
