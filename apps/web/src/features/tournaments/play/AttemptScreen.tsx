import {
  attemptsOf,
  tournamentStageOf,
  type Blokaz,
  type Seat,
  type Tournament,
  type TournamentStage,
} from '@blokaz/sdk';
import type { UseQueryResult } from '@tanstack/react-query';
import { lazy, type ReactNode } from 'react';
import { zeroAddress, type Address } from 'viem';
import { useParams } from 'wouter';
import { tournamentKeyPurpose } from '../../../chain/keys/purposes.ts';
import { ActingAs } from '../../../chain/names/ActingAs.tsx';
import { Loaded } from '../../../chain/reading/Loaded.tsx';
import { parseId, useBlokaz, useChainNow, useRead } from '../../../chain/reading/useRead.ts';
import { useAccounts } from '../../../chain/wallets/accounts.ts';
import { ConnectButton } from '../../../chain/wallets/ConnectButton.tsx';
import { isGuest } from '../../../chain/wallets/guests.ts';
import type { GameState } from '../../../game/play/state.ts';
import { recordedSlot } from '../../../game/runs/driver.ts';
import type { Run } from '../../../game/runs/run.ts';
import type { Mode } from '../../../game/screen/mode.ts';
import { Undealt } from '../../../game/screen/Undealt.tsx';
import { formatDuration } from '../../../platform/format.ts';
import { useSaved } from '../../../platform/storage/useSaved.ts';
import { ButtonLink } from '../../../platform/ui/Button.tsx';
import { Note } from '../../../platform/ui/states.tsx';
import { t } from '../../../platform/words.ts';
import { readScreened } from '../../moderation/hidden.ts';
import { findSeat } from '../findSeat.ts';
import { LiveGame } from './LiveGame.tsx';
import { ProvedGame, type RecordedGameProps } from '../../proved/ProvedGame.tsx';
import { ReplayKey } from './ReplayKey.tsx';

const ArenaScreen = lazy(async () => ({
  default: (await import('../arena/ArenaScreen.tsx')).ArenaScreen,
}));

const WARNING_SECONDS = 5 * 60;

const OBSTACLES: Partial<Record<TournamentStage, string>> = {
  cancelled: t('The organiser cancelled this tournament.'),
  unknown: t('This tournament needs a newer Blokaz. Update to play in it.'),
};

interface Entry {
  tournament: Tournament;
  /** The one of the person's accounts that has the seat. */
  player: Address;
  seat: Seat;
}

async function readEntry(
  blokaz: Blokaz,
  tournamentId: bigint,
  accounts: Address[],
): Promise<Entry | null> {
  const [tournament, seated] = await Promise.all([
    readScreened(blokaz, tournamentId),
    findSeat(blokaz, tournamentId, accounts),
  ]);
  return tournament && { tournament, ...seated };
}

function describeStart({ tournament, seat }: Entry, now: number): string {
  const { startTime, moveLimit, format } = tournament.terms;
  const stage = tournamentStageOf(tournament, now);
  if (stage === 'upcoming')
    return t('It starts in {duration}.', { duration: formatDuration(startTime - now) });
  if (stage !== 'running') return OBSTACLES[stage] ?? t('This tournament has ended.');
  if (attemptsOf(tournament, seat, now).left === 0)
    return seat.openGameId === 0n
      ? t('You have used all your attempts.')
      : t('You have started all your attempts.');
  return format === 'replay'
    ? t(
        'Score all you can in {count, plural, one {# move} other {# moves}}, and finish on this device. Your best attempt counts.',
        { count: moveLimit },
      )
    : t(
        'Score all you can in {count, plural, one {# move} other {# moves}}. Your best attempt counts.',
        { count: moveLimit },
      );
}

/** The game screen's props for this moment: the next attempt if one is allowed, and the text to show. */
function describeEntry(
  entry: Entry | undefined,
  now: number,
): Omit<RecordedGameProps, 'slot' | 'player'> {
  if (!entry) return { startLabel: t('Start'), intro: null };
  const { attempts, moveLimit } = entry.tournament.terms;
  const { next, isOver } = attemptsOf(entry.tournament, entry.seat, now);
  return {
    next: next === undefined ? undefined : { attempt: next, moveLimit },
    startLabel: t('Start attempt {attempt} of {attempts}', { attempt: String(next), attempts }),
    intro: <Note>{describeStart(entry, now)}</Note>,
    closed: isOver ? t('The tournament has closed, so no more moves count.') : undefined,
  };
}

const COUNTDOWNS = {
  end: (duration: string): string => t('{duration} left', { duration }),
  turn: (duration: string): string => t('{duration} for this turn', { duration }),
  finish: (duration: string): string => t('{duration} to finish', { duration }),
  submit: (duration: string): string => t('{duration} to submit', { duration }),
};

/** The nearest deadline, and what it is for. */
function deadlineOf(
  { tournament, seat }: Entry,
  isOpen: boolean,
  now: number,
  turnBy = Infinity,
): [number, keyof typeof COUNTDOWNS] {
  const { finishBy, isOver } = attemptsOf(tournament, seat, now);
  if (isOver || now < tournament.terms.startTime) return [now, 'end'];
  if (!isOpen) return [tournament.terms.endTime, 'end'];
  if (turnBy < finishBy) return [turnBy, 'turn'];
  return [finishBy, tournament.terms.format === 'live' ? 'finish' : 'submit'];
}

function Status({
  entry,
  run,
  game,
  now,
  turnBy,
}: {
  entry?: Entry;
  run: Run | null;
  game: GameState;
  now: number;
  turnBy?: number;
}): ReactNode {
  const isOpen = run !== null && run.status !== 'starting' && run.status !== 'recorded';
  const [deadline, what] = entry ? deadlineOf(entry, isOpen, now, turnBy) : ([now, 'end'] as const);
  const secondsLeft = deadline - now;
  const isUrgent = isOpen && secondsLeft > 0 && secondsLeft <= WARNING_SECONDS;
  const parts = [
    run?.status === 'playing' &&
      t('{count, plural, one {# move left} other {# moves left}}', {
        count: run.moveLimit! - game.moveCount,
      }),
    secondsLeft > 0 && COUNTDOWNS[what](formatDuration(secondsLeft)),
  ];
  return (
    <span className={isUrgent ? 'font-semibold text-amber-300' : ''}>
      {isUrgent && <span role="alert">{t('Hurry!')} </span>}
      {parts.filter(Boolean).join(' · ')}
    </span>
  );
}

interface AttemptProps {
  id: bigint;
  player: Address;
  query: UseQueryResult<Entry | null>;
}

function PlayerAttempt({ id, player, query }: AttemptProps): ReactNode {
  const blokaz = useBlokaz();
  const slot = recordedSlot(blokaz, player, id);
  const run = useSaved(slot);
  const now = useChainNow();
  const entry = query.data?.seat.joined ? query.data : undefined;
  const props = { slot, player, ...describeEntry(entry, now) };
  const frame = (
    game: GameState,
    turnBy?: number,
  ): Pick<Mode, 'title' | 'back' | 'status' | 'target'> => ({
    title: entry?.tournament.terms.name || t('Tournament {id}', { id: String(id) }),
    back: `/t/${id}`,
    status: <Status entry={entry} run={run} game={game} now={now} turnBy={turnBy} />,
    target: { label: t('Your best'), score: entry?.seat.bestScore ?? 0 },
  });

  if (entry?.tournament.terms.format === 'live')
    return <LiveGame {...props} {...entry} frame={frame} />;
  // A Replay game that has started can be played even while the chain cannot be read.
  if (entry || (run?.seed && run.gameId)) {
    const results = { label: t('Standings'), href: `/t/${id}` };
    const keyPurpose = entry && tournamentKeyPurpose(blokaz, entry.tournament, player, 0);
    const left = entry ? entry.tournament.terms.attempts - entry.seat.attemptsUsed : 0;
    const footer = keyPurpose?.isPaid && props.next && (
      <ReplayKey tournament={entry!.tournament} player={player} left={left} />
    );
    return (
      <ProvedGame
        {...props}
        results={results}
        frame={frame}
        keyPurpose={keyPurpose}
        footer={footer}
        tournamentId={id}
      />
    );
  }
  return (
    <Undealt title={t('Tournament')} back={`/t/${id}`}>
      <Loaded query={query}>
        {(found) => (
          <>
            <Note>
              {found
                ? t('Join this tournament to play in it.')
                : t('There is no tournament with this number.')}
            </Note>
            <ButtonLink look="primary" href={found ? `/t/${id}` : '/tournaments'}>
              {found ? t('See the tournament') : t('See all tournaments')}
            </ButtonLink>
          </>
        )}
      </Loaded>
    </Undealt>
  );
}

export function AttemptScreen(): ReactNode {
  const id = parseId(useParams().id) ?? 0n;
  const { all: accounts } = useAccounts();
  const query = useRead(
    ['entry', id, accounts],
    (blokaz) => readEntry(blokaz, id, accounts.length > 0 ? accounts : [zeroAddress]),
    {
      isLive: true,
      progressOf: (found) => (found ? Number(found.seat.joined) + found.seat.attemptsUsed : -1),
    },
  );
  const player = query.data?.seat.joined ? query.data.player : accounts[0];
  const isHere = player !== undefined && (player === accounts[0] || isGuest(player));
  // Anyone can watch an Arena.
  if (query.data?.tournament.terms.format === 'arena') {
    const entrant = query.data.seat.joined && isHere ? player : undefined;
    return (
      <ActingAs account={entrant}>
        <ArenaScreen tournament={query.data.tournament} entrant={entrant} />
      </ActingAs>
    );
  }
  if (isHere)
    return (
      <ActingAs account={player}>
        <PlayerAttempt key={`${player} ${id}`} id={id} player={player} query={query} />
      </ActingAs>
    );
  return (
    <Undealt title={t('Tournament')} back={`/t/${id}`}>
      <ActingAs account={player}>
        <ConnectButton />
      </ActingAs>
    </Undealt>
  );
}
