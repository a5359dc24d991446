import { createTournament, prizePoolOf, type Token } from '@blokaz/sdk';
import { useState, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { ActionButton, ActionFields } from '../../sending/ActionButton.tsx';
import { AmountField, formatAmount, WithAllowedTokens } from '../../money/tokens.tsx';
import { useChainNow } from '../../network/useRead.ts';
import { toast } from '../../stores/toasts.ts';
import { Check, Choice, Field } from '../../ui/Field.tsx';
import { Card, Fold, Page } from '../../ui/Page.tsx';
import { Note } from '../../ui/states.tsx';
import { FORMATS } from './describe.ts';
import { LABELS, readDraft, toLocalTime, type Draft } from './draft.ts';
import { createInvite } from './invite.ts';
import { Split } from './Split.tsx';

function Preview({
  fee,
  players,
  token,
}: {
  fee: bigint;
  players: number;
  token: Token;
}): ReactNode {
  return (
    <Card title="What each place wins">
      {fee > 0n && (
        <Split pool={prizePoolOf(fee * BigInt(players))} scorers={players} token={token} />
      )}
      <p className="text-sm text-muted">
        {fee > 0n
          ? `If all ${players} seats are taken at ${formatAmount(fee, token)} each. A tenth of the fees goes to Blokaz and its weekly pool.`
          : 'It is free, so the prizes are whatever you or others sponsor once it is created.'}
      </p>
    </Card>
  );
}

function Form({ tokens }: { tokens: Token[] }): ReactNode {
  const [, navigate] = useLocation();
  const now = useChainNow(10);
  const [draft, setDraft] = useState<Draft>({
    name: '',
    token: tokens[0]!,
    fee: '1',
    players: '16',
    moves: '90',
    attempts: '3',
  });
  const [isPrivate, setPrivate] = useState(false);
  const { fields, times, terms, problem } = readDraft(draft, now);
  const set =
    <Name extends keyof Draft>(name: Name) =>
    (value: Draft[Name]) =>
      setDraft({ ...draft, [name]: value });
  const format = fields.format.value!;
  const [fee, players] = [fields.entryFee.value, fields.maxPlayers.value];

  return (
    <>
      <ActionFields name="create-tournament">
        <Card>
          <Field
            label={LABELS.name}
            placeholder="Friday Cup"
            value={draft.name}
            error={fields.name.error}
            onChange={set('name')}
          />
          <div className="grid grid-cols-[2fr_1fr] gap-3">
            <AmountField
              label={LABELS.entryFee}
              hint="0 makes it free"
              value={draft.fee}
              error={fields.entryFee.error}
              onChange={set('fee')}
              tokens={tokens}
              token={draft.token}
              onToken={set('token')}
            />
            <Field
              label={LABELS.maxPlayers}
              inputMode="numeric"
              value={draft.players}
              error={fields.maxPlayers.error}
              onChange={set('players')}
            />
          </div>
          <Choice
            label="Starts"
            options={{ Now: false, Later: true }}
            value={draft.start !== undefined}
            onChange={(isLater) => set('start')(isLater ? toLocalTime(now + 3600) : undefined)}
          />
          {draft.start !== undefined && (
            <Field
              label={LABELS.startTime}
              type="datetime-local"
              value={draft.start}
              error={fields.startTime.error}
              onChange={set('start')}
            />
          )}
          <Field
            label={LABELS.endTime}
            type="datetime-local"
            hint="In your own time zone"
            value={times.end}
            error={fields.endTime.error}
            onChange={set('end')}
          />
          <Choice
            label={LABELS.format}
            hint={FORMATS[format].about}
            options={{ Live: 'live', Replay: 'replay' } as const}
            value={format}
            onChange={set('format')}
          />
          <Check checked={isPrivate} onChange={setPrivate}>
            Invite only: nobody can join without your link
          </Check>
        </Card>
        <Fold title="Moves, attempts and joining">
          <div className="grid grid-cols-2 gap-3">
            <Field
              label={LABELS.moveLimit}
              inputMode="numeric"
              value={draft.moves}
              error={fields.moveLimit.error}
              onChange={set('moves')}
            />
            <Field
              label={LABELS.attempts}
              inputMode="numeric"
              value={draft.attempts}
              error={fields.attempts.error}
              onChange={set('attempts')}
            />
          </div>
          <Field
            label={LABELS.joinDeadline}
            type="datetime-local"
            hint="Half way is fair, since a late entrant sees the scores"
            value={times.joinDeadline}
            error={fields.joinDeadline.error}
            onChange={set('joinDeadline')}
          />
        </Fold>
        {fee !== undefined && players && (
          <Preview fee={fee} players={players} token={draft.token} />
        )}
        {problem && <Note tone="warning">{problem}</Note>}
      </ActionFields>
      <ActionButton
        name="create-tournament"
        look="primary"
        pausedBy="BlokzGame"
        wallet="offered"
        disabled={!terms}
        action={async (blokaz, wallet, options) => {
          const inviteSigner = isPrivate ? await createInvite() : undefined;
          return createTournament(blokaz, wallet, {
            terms: { ...terms!, inviteSigner },
            ...options,
          });
        }}
        onDone={({ tournamentId }) => {
          toast('Your tournament is ready to share');
          navigate(`/t/${tournamentId}`, { replace: true });
        }}
      >
        Create tournament
      </ActionButton>
    </>
  );
}

export function CreateScreen(): ReactNode {
  return (
    <Page title="New tournament" back="/tournaments">
      <WithAllowedTokens ledger="BlokzGame">
        {(tokens) => <Form tokens={tokens} />}
      </WithAllowedTokens>
    </Page>
  );
}
