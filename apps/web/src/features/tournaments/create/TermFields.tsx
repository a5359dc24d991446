// The form's basic fields. Each is a separate component, so that a preset can show only some.
import { ARENA_LIMITS, type Token } from '@blokaz/sdk';
import type { ReactNode } from 'react';
import { AmountField } from '../../../chain/money/tokens.tsx';
import { formatDuration } from '../../../platform/format.ts';
import { Choice, Field } from '../../../platform/ui/Field.tsx';
import { t } from '../../../platform/words.ts';
import { FORMATS } from '../describe.ts';
import { ARENA_LEAD, LABELS, toLocalTime, type FormPart } from './draft.ts';

export function NameField({ draft, fields, change }: FormPart): ReactNode {
  return (
    <Field
      label={LABELS.name}
      placeholder={t('Friday Cup')}
      value={draft.name}
      error={fields.name.error}
      onChange={(name) => change({ name })}
    />
  );
}

/** The entry fee or the organiser's prize money. The first on screen is given `tokens`, and also shows the seats. */
export function MoneyField({
  of,
  tokens,
  draft,
  fields,
  change,
}: FormPart & { of: 'fee' | 'prize'; tokens?: Token[] }): ReactNode {
  const term = of === 'fee' ? 'entryFee' : 'sponsorship';
  const field = {
    label: LABELS[term],
    value: draft[of] ?? '',
    error: fields[term].error,
    hint:
      of === 'fee'
        ? t('0 makes it free')
        : t('{symbol} that you pay now', { symbol: draft.token.symbol }),
    onChange: (typed: string) => change({ [of]: typed }),
  };
  if (!tokens) return <Field {...field} inputMode="decimal" placeholder="0" />;
  return (
    <div className="grid grid-cols-[2fr_1fr] gap-3">
      <AmountField
        {...field}
        tokens={tokens}
        token={draft.token}
        onToken={(token) => change({ token })}
      />
      <Field
        label={LABELS.maxPlayers}
        inputMode="numeric"
        value={draft.players}
        error={fields.maxPlayers.error}
        onChange={(players) => change({ players })}
      />
    </div>
  );
}

export function TimeFields({
  draft,
  fields,
  times,
  change,
  now,
}: FormPart & { now: number }): ReactNode {
  const isArena = fields.format.value === 'arena';
  const soonest = isArena
    ? t('{count, plural, one {In # minute} other {In # minutes}}', { count: ARENA_LEAD / 60 })
    : t('Now');
  return (
    <>
      <Choice
        label={t('Starts')}
        options={{ [soonest]: false, [t('Later')]: true }}
        value={draft.start !== undefined}
        onChange={(isLater) => change({ start: isLater ? toLocalTime(now + 3600) : undefined })}
      />
      {draft.start !== undefined && (
        <Field
          label={LABELS.startTime}
          type="datetime-local"
          value={draft.start}
          error={fields.startTime.error}
          onChange={(start) => change({ start })}
        />
      )}
      {!isArena && (
        <Field
          label={LABELS.endTime}
          type="datetime-local"
          hint={t('In your own time zone')}
          value={times.end}
          error={fields.endTime.error}
          onChange={(end) => change({ end })}
        />
      )}
    </>
  );
}

export function FormatField({ fields, change }: FormPart): ReactNode {
  const format = fields.format.value!;
  return (
    <Choice
      label={LABELS.format}
      hint={FORMATS[format].about}
      options={Object.fromEntries(
        (['arena', 'live', 'replay'] as const).map((one) => [FORMATS[one].name, one]),
      )}
      value={format}
      onChange={(chosen) => change({ format: chosen })}
    />
  );
}

const TURN_SECONDS = Object.fromEntries(
  [15, 18, 21, 24, 27, 30].map((seconds) => [seconds, seconds]),
);

function RoundFields({ draft, fields, change }: FormPart): ReactNode {
  const length = fields.endTime.value! - fields.joinDeadline.value!;
  return (
    <>
      <Field
        label={t('Rounds')}
        inputMode="numeric"
        hint={t('It lasts {duration}, and joining closes at the start.', {
          duration: formatDuration(length),
        })}
        value={draft.rounds ?? String(ARENA_LIMITS.rounds.usual)}
        error={fields.moveLimit.error}
        onChange={(rounds) => change({ rounds })}
      />
      <Choice
        label={LABELS.turnSeconds}
        hint={t('The last five and a half go to saving the turns.')}
        options={TURN_SECONDS}
        value={fields.turnSeconds.value!}
        onChange={(turnSeconds) => change({ turnSeconds })}
      />
    </>
  );
}

export function PlayFields(part: FormPart): ReactNode {
  const { draft, fields, times, change } = part;
  if (fields.format.value === 'arena') return <RoundFields {...part} />;
  return (
    <>
      <div className="grid grid-cols-2 gap-3">
        <Field
          label={LABELS.moveLimit}
          inputMode="numeric"
          value={draft.moves}
          error={fields.moveLimit.error}
          onChange={(moves) => change({ moves })}
        />
        <Field
          label={LABELS.attempts}
          inputMode="numeric"
          value={draft.attempts}
          error={fields.attempts.error}
          onChange={(attempts) => change({ attempts })}
        />
      </div>
      <Field
        label={LABELS.joinDeadline}
        type="datetime-local"
        hint={t('Half way is fair, since a late entrant sees the scores')}
        value={times.joinDeadline}
        error={fields.joinDeadline.error}
        onChange={(joinDeadline) => change({ joinDeadline })}
      />
    </>
  );
}
