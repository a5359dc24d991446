// The form's plain terms. Each is a part, so that a preset can show only some.
import type { Token } from '@blokaz/sdk';
import type { ReactNode } from 'react';
import { AmountField } from '../../../money/tokens.tsx';
import { Choice, Field } from '../../../ui/Field.tsx';
import { FORMATS } from '../describe.ts';
import { LABELS, toLocalTime, type FormPart } from './draft.ts';

export function NameField({ draft, fields, change }: FormPart): ReactNode {
  return (
    <Field
      label={LABELS.name}
      placeholder="Friday Cup"
      value={draft.name}
      error={fields.name.error}
      onChange={(name) => change({ name })}
    />
  );
}

/** The entry fee or the organiser's prize money. The first on the screen chooses the token, and has the seats beside it. */
export function MoneyField({
  of,
  tokens,
  draft,
  fields,
  change,
}: FormPart & { of: 'fee' | 'prize'; tokens?: Token[] }): ReactNode {
  const term = of === 'fee' ? 'entryFee' : 'sponsorship';
  const field = {
    ...{ label: LABELS[term], value: draft[of] ?? '', error: fields[term].error },
    hint: of === 'fee' ? '0 makes it free' : `${draft.token.symbol} that you pay now`,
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
  return (
    <>
      <Choice
        label="Starts"
        options={{ Now: false, Later: true }}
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
      <Field
        label={LABELS.endTime}
        type="datetime-local"
        hint="In your own time zone"
        value={times.end}
        error={fields.endTime.error}
        onChange={(end) => change({ end })}
      />
    </>
  );
}

export function FormatField({ fields, change }: FormPart): ReactNode {
  const format = fields.format.value!;
  return (
    <Choice
      label={LABELS.format}
      hint={FORMATS[format].about}
      options={{ Live: 'live', Replay: 'replay' } as const}
      value={format}
      onChange={(chosen) => change({ format: chosen })}
    />
  );
}

export function PlayFields({ draft, fields, times, change }: FormPart): ReactNode {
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
        hint="Half way is fair, since a late entrant sees the scores"
        value={times.joinDeadline}
        error={fields.joinDeadline.error}
        onChange={(joinDeadline) => change({ joinDeadline })}
      />
    </>
  );
}
