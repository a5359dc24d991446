// Starts and stops the free weekly tournament that the home screen counts down to.
import * as api from '@blokaz/api';
import { DAY } from '@blokaz/look';
import { callServer, createTournament, getTournament, sponsoredGasOf } from '@blokaz/sdk';
import type { Token, Tournament } from '@blokaz/sdk';
import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { WithAllowedTokens } from '../../../chain/money/tokens.tsx';
import { Loaded } from '../../../chain/reading/Loaded.tsx';
import { useChainNow, useRead } from '../../../chain/reading/useRead.ts';
import { ActionButton, ActionFields } from '../../../chain/sending/ActionButton.tsx';
import { useSponsor } from '../../../chain/sending/useSponsor.ts';
import { usePlayer } from '../../../chain/wallets/player.ts';
import { formatMoment } from '../../../platform/format.ts';
import { Field } from '../../../platform/ui/Field.tsx';
import { Card } from '../../../platform/ui/Page.tsx';
import { Note } from '../../../platform/ui/states.tsx';
import { readDraft, toLocalTime } from '../../tournaments/create/draft.ts';
import { blankDraft } from '../../tournaments/create/presets.ts';
import { nameOf } from '../../tournaments/describe.ts';
import { WeeklyButton } from '../../tournaments/Series.tsx';
import { forgetHouseCup } from '../../rewards/useHouseCup.ts';

const ERRAND = 'create-house-cup';
const HOUR = 3600;
const SHAPE = { format: 'replay', moveLimit: 90, attempts: 1 } as const;
const MOST_SEATS = 1000;
const UNSPONSORED_SEATS = 100;

/** As many seats as half of a day's budget for free contests carries. The rest is for other contests that day. */
function countSeats(contestGas: number): number {
  const { entries, play } = sponsoredGasOf({ ...SHAPE, maxPlayers: 1 });
  return Math.min(MOST_SEATS, Math.floor(contestGas / 2 / Number(entries + play)));
}

function Start({ token }: { token: Token }): ReactNode {
  const now = useChainNow(10);
  const [name, setName] = useState('Weekly Cup');
  const [start, setStart] = useState(() => toLocalTime(now - (now % HOUR) + DAY));
  const { contestGas, isLoading } = useSponsor({ repays: true });
  const seats = contestGas === undefined ? UNSPONSORED_SEATS : countSeats(contestGas);
  const end = (new Date(start).getTime() / 1000 || now) + DAY;
  const { fields, terms, problem } = readDraft(
    {
      ...blankDraft(token),
      name,
      start,
      joinDeadline: toLocalTime(end - HOUR),
      fee: '0',
      players: String(seats),
      moves: String(SHAPE.moveLimit),
      attempts: String(SHAPE.attempts),
    },
    now,
  );
  return (
    <>
      <p className="text-sm text-muted">
        {`It is free, has no prize money, lasts a day and comes back each week. The home screen counts down to it. ${isLoading || contestGas === undefined ? '' : `The sponsor’s budget carries ${seats} seats.`}`}
      </p>
      <ActionFields name={ERRAND}>
        <Field label="Name" value={name} error={fields.name.error} onChange={setName} />
        <Field
          label="First round starts at"
          type="datetime-local"
          hint="In your own time zone"
          value={start}
          error={fields.startTime.error}
          onChange={setStart}
        />
      </ActionFields>
      {fields.maxPlayers.error && <Note tone="warning">{problem}</Note>}
      <ActionButton
        name={ERRAND}
        pausedBy="BlokzGame"
        disabled={!terms || isLoading}
        action={(blokaz, wallet, options) =>
          createTournament(blokaz, wallet, { terms: terms!, isWeekly: true, ...options })
        }
        onDone={forgetHouseCup}
      >
        Start a weekly tournament
      </ActionButton>
    </>
  );
}

function Running({ tournament }: { tournament: Tournament }): ReactNode {
  const { id, terms, series, creator } = tournament;
  const isOwn = usePlayer() === creator;
  return (
    <>
      <p>
        <Link href={`/t/${id}`} className="link">
          <bdi>{nameOf(tournament)}</bdi>
        </Link>
        {` starts on ${formatMoment(terms.startTime)}. ${series?.isWeekly ? 'It comes back each week.' : 'No other round follows it.'}`}
      </p>
      {isOwn && <WeeklyButton tournament={tournament} />}
    </>
  );
}

export function HouseCup(): ReactNode {
  const query = useRead(
    ['house cup'],
    async (blokaz) => {
      const { cup } = await callServer(blokaz, api.getHouseCup, {});
      return cup ? getTournament(blokaz, cup.id) : null;
    },
    { isLive: true, watch: ['tournament:'] },
  );
  return (
    <Card title="Weekly tournament">
      <Loaded query={query}>
        {(tournament) =>
          tournament ? (
            <Running tournament={tournament} />
          ) : (
            <WithAllowedTokens ledger="BlokzGame">
              {([token]) => <Start token={token!} />}
            </WithAllowedTokens>
          )
        }
      </Loaded>
    </Card>
  );
}
