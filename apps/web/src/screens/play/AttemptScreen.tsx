import { getSeat, getTournament, type Seat as Entry, type Tournament } from '@blokaz/sdk';
import type { ReactNode } from 'react';
import type { Address } from 'viem';
import { useParams } from 'wouter';
import { ConnectButton } from '../../player/ConnectButton.tsx';
import { Loaded } from '../../network/Loaded.tsx';
import { blokaz, DEPLOYMENT } from '../../network/network.ts';
import { usePlayer } from '../../player/player.ts';
import { parseId, useChainNow, useRead } from '../../network/useRead.ts';
import { GameScreen } from '../../game/GameScreen.tsx';
import type { Mode } from '../../game/mode.ts';
import { runSlot, type RunSlot } from '../../runs/machine.ts';
import { useSaved } from '../../stores/useSaved.ts';
import { ButtonLink } from '../../ui/Button.tsx';
import { formatDuration, plural } from '@blokaz/look';
import { Note } from '../../ui/states.tsx';
import { GRACE_SECONDS } from './attempt.ts';
import { Undealt } from './Undealt.tsx';
import { useLiveMode, type LiveGame } from './useLiveMode.tsx';
import { useProvedMode } from './useProvedMode.tsx';

const WARNING_SECONDS = 5 * 60;

interface Seat {
  tournament: Tournament;
  entry: Entry;
}

interface AttemptProps {
  id: bigint;
  player: Address;
  slot: RunSlot;
  /** Missing while the chain cannot be read. A Replay game under way plays on without it. */
  seat?: Seat;
}

async function readSeat(id: bigint, player: Address): Promise<Seat | null> {
  const tournament = await getTournament(blokaz, id);
  return tournament && { tournament, entry: await getSeat(blokaz, { tournamentId: id, player }) };
}

/** What the tournament allows at this moment, and how to say it. */
function describeSeat(
  seat: Seat | undefined,
  now: number,
): Pick<LiveGame, 'next' | 'startLabel' | 'intro' | 'closed'> {
  if (!seat) return { startLabel: 'Start', intro: null };
  const { terms } = seat.tournament;
  const { attemptsUsed, openGameId } = seat.entry;
  const attempt = attemptsUsed + 1;
  const obstacle =
    (now < terms.startTime && `It starts in ${formatDuration(terms.startTime - now)}.`) ||
    (now >= terms.endTime && 'This tournament has ended.') ||
    (attempt > terms.attempts && 'You have used all your attempts.');
  const closesAnother =
    openGameId !== 0n && terms.format === 'replay'
      ? ' Starting closes the game that you have open.'
      : '';
  return {
    next: obstacle ? undefined : { attempt, moveLimit: terms.moveLimit },
    startLabel: `Start attempt ${attempt} of ${terms.attempts}`,
    intro: (
      <Note>
        {obstacle ||
          `Score all you can in ${plural(terms.moveLimit, 'move')}. Your best attempt counts.${closesAnother}`}
      </Note>
    ),
    closed:
      now > terms.endTime + GRACE_SECONDS
        ? 'The tournament has closed, so no more moves count.'
        : undefined,
  };
}

function Attempt({
  id,
  slot,
  seat,
  now,
  mode,
}: AttemptProps & { now: number; mode: Omit<Mode, 'title'> }): ReactNode {
  const run = useSaved(slot);
  const terms = seat?.tournament.terms;
  const isOpen = run !== null && run.status !== 'starting' && run.status !== 'recorded';
  const secondsLeft = terms ? terms.endTime + (isOpen ? GRACE_SECONDS : 0) - now : 0;
  const movesLeft = isOpen && `${plural(run.moveLimit! - mode.game.moveCount, 'move')} left`;
  const isUrgent = isOpen && secondsLeft > 0 && secondsLeft <= WARNING_SECONDS;
  const timeLeft =
    secondsLeft > 0 &&
    `${formatDuration(secondsLeft)} ${isOpen ? `to ${terms?.format === 'live' ? 'finish' : 'submit'}` : 'left'}`;
  const status = (
    <span className={isUrgent ? 'font-semibold text-amber-300' : ''}>
      {isUrgent && <span role="alert">Hurry! </span>}
      {[movesLeft, timeLeft].filter(Boolean).join(' · ')}
    </span>
  );
  const target = { label: 'Your best', score: seat?.entry.bestScore ?? 0 };
  return (
    <GameScreen
      mode={{ ...mode, title: terms?.name || `Tournament ${id}`, back: `/t/${id}`, status, target }}
    />
  );
}

function ReplayAttempt(props: AttemptProps): ReactNode {
  const { id, player, slot, seat } = props;
  const now = useChainNow();
  const results = { label: 'Standings', href: `/t/${id}` };
  const mode = useProvedMode({
    slot,
    player,
    tournamentId: id,
    results,
    ...describeSeat(seat, now),
  });
  return <Attempt {...props} now={now} mode={mode} />;
}

function LiveAttempt(props: Required<AttemptProps>): ReactNode {
  const { player, slot, seat } = props;
  const now = useChainNow();
  const mode = useLiveMode({ slot, player, ...seat, ...describeSeat(seat, now) });
  return <Attempt {...props} now={now} mode={mode} />;
}

function PlayerAttempt({ id, player }: { id: bigint; player: Address }): ReactNode {
  const slot = runSlot(`${DEPLOYMENT}:${player}:tournament:${id}`);
  const run = useSaved(slot);
  const query = useRead(['seat', id, player], () => readSeat(id, player), {
    refetchInterval: 10_000,
  });
  const seat = query.data?.entry.joined ? query.data : undefined;

  if (seat?.tournament.terms.format === 'live')
    return <LiveAttempt {...{ id, player, slot, seat }} />;
  if (seat || (run?.seed && run.gameId)) return <ReplayAttempt {...{ id, player, slot, seat }} />;
  return (
    <Undealt title="Tournament" back={`/t/${id}`}>
      <Loaded query={query}>
        {(found) => (
          <>
            <Note>
              {found
                ? 'Join this tournament to play in it.'
                : 'There is no tournament with this number.'}
            </Note>
            <ButtonLink look="primary" href={found ? `/t/${id}` : '/tournaments'}>
              {found ? 'See the tournament' : 'See all tournaments'}
            </ButtonLink>
          </>
        )}
      </Loaded>
    </Undealt>
  );
}

export function AttemptScreen(): ReactNode {
  const id = parseId(useParams().id) ?? 0n;
  const player = usePlayer();
  if (player) return <PlayerAttempt key={player} id={id} player={player} />;
  return (
    <Undealt title="Tournament" back={`/t/${id}`}>
      <ConnectButton />
    </Undealt>
  );
}
