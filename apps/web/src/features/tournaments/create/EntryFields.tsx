// The form's fields for who may enter, and for the referee.
import type { ReactNode } from 'react';
import { useBlokaz } from '../../../chain/reading/useRead.ts';
import { LOCALE } from '../../../platform/language.ts';
import { Check, Choice } from '../../../platform/ui/Field.tsx';
import { t } from '../../../platform/words.ts';
import { GuestListField } from '../guestList/GuestListField.tsx';
import type { Draft, FormPart } from './draft.ts';

const HOUR = 3600;
const NO_GUESTS = { text: '' };
const OWN_GATES: Record<string, Draft['gate']> = {
  [t('Anyone')]: 'open',
  [t('Invite only')]: 'invite',
};
const SERVER_GATES: typeof OWN_GATES = { Farcaster: 'farcaster', [t('Guest list')]: 'list' };
const REVIEWS = Object.fromEntries(
  (
    [
      [1, 'hour'],
      [6, 'hour'],
      [1, 'day'],
      [3, 'day'],
    ] as const
  ).map(([count, unit]) => [
    count.toLocaleString(LOCALE, { style: 'unit', unit, unitDisplay: 'long' }),
    count * (unit === 'day' ? 24 * HOUR : HOUR),
  ]),
);
const HINTS = {
  open: t('One person can take many seats, with many wallets.'),
  invite: t('Nobody can join without your link.'),
  farcaster: t('One seat for each Farcaster account, checked by Blokaz’s server.'),
  list: t('One seat for each guest, checked by Blokaz’s server.'),
};

export function GateField({ draft, gate, change }: FormPart): ReactNode {
  const { listSigner, guests = NO_GUESTS } = draft;
  const { server } = useBlokaz();
  const missing = server
    ? ''
    : ` ${t('This site has no server, so it has no guest lists or Farcaster gate.')}`;
  return (
    <>
      <Choice
        label={t('Who can join')}
        hint={HINTS[gate] + missing}
        options={server ? { ...OWN_GATES, ...SERVER_GATES } : OWN_GATES}
        value={gate}
        onChange={(chosen) => change({ gate: chosen })}
      />
      {gate === 'list' &&
        (listSigner ? (
          <p className="text-sm text-muted">
            {t('It shares the last one’s guest list, which you can change on its page.')}
          </p>
        ) : (
          <GuestListField value={guests} onChange={(typed) => change({ guests: typed })} />
        ))}
    </>
  );
}

export function RefereeField({ draft: { reviewSeconds }, fields, change }: FormPart): ReactNode {
  if (fields.entryFee.value !== 0n || fields.format.value === 'arena') return null;
  return (
    <>
      <Check
        checked={reviewSeconds !== undefined}
        onChange={(isOn) => change({ reviewSeconds: isOn ? 24 * HOUR : undefined })}
      >
        {t('Be its referee: watch the leaders’ games, and strike cheats before prizes are paid')}
      </Check>
      {reviewSeconds !== undefined && (
        <Choice
          label={t('Prizes wait for')}
          hint={t(
            'The whole review, even if you strike nobody. Only you can add to the prizes, and you cannot play. A prize that you strike never comes back to you.',
          )}
          options={REVIEWS}
          value={reviewSeconds}
          onChange={(seconds) => change({ reviewSeconds: seconds })}
        />
      )}
    </>
  );
}

export function WeeklyField({ draft, change }: FormPart): ReactNode {
  return (
    <Check checked={draft.isWeekly ?? false} onChange={(isWeekly) => change({ isWeekly })}>
      {t('Repeat every week. You add prize money to each round yourself')}
    </Check>
  );
}
