// A match in play: the player's board, with the opponent's beside it.
import type { Match } from '@blokaz/api';
import { matchReplay } from '@blokaz/engine';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { createFollower, type GameState } from '../../game/play/state.ts';
import { scriptOf, writeMoves } from '../../game/runs/script.ts';
import { CountUp } from '../../game/screen/CountUp.tsx';
import { GameScreen } from '../../game/screen/GameScreen.tsx';
import { MiniBoard } from '../../game/screen/MiniBoard.tsx';
import { formatNumber } from '../../platform/format.ts';
import { Button } from '../../platform/ui/Button.tsx';
import { Note } from '../../platform/ui/states.tsx';
import type { MatchDriver } from './matchDriver.ts';
import { TurnClock } from './TurnClock.tsx';

const MOVE_MS = 320;
/** The last turn is played out for this long before the result. */
const LAST_LOOK_MS = 1700;

const SURPRISES = { late: 'Your last turn came too late', elsewhere: 'Played on another device' };

/** The opponent's game, which catches up with their turns a move at a time. */
function useRivalGame({ trios, opponent }: Match): GameState {
  const script = useMemo(
    () => scriptOf(matchReplay(trios, opponent?.turns ?? [])),
    [trios, opponent],
  );
  const [follow] = useState(createFollower);
  const [shown, setShown] = useState(script.moves.length);
  const isBehind = shown < script.moves.length;
  useEffect(() => {
    if (!isBehind) return;
    const timer = setInterval(() => setShown((length) => length + 3), MOVE_MS);
    return () => clearInterval(timer);
  }, [isBehind]);
  return follow({ ...script, moves: script.moves.slice(0, shown) });
}

function Lead({ by }: { by: number }): ReactNode {
  const color =
    by > 0
      ? 'bg-green-400/20 text-green-200'
      : by < 0
        ? 'bg-rose-400/20 text-rose-200'
        : 'text-muted';
  return (
    <span
      key={Math.sign(by)}
      data-testid="lead"
      className={`animate-pop rounded-lg px-1.5 text-sm font-semibold whitespace-nowrap ${color}`}
    >
      {by === 0 ? 'Tied' : `${by > 0 ? '+' : '−'}${formatNumber(Math.abs(by))}`}
    </span>
  );
}

function describeOpponent({ opponent, isRated }: Match): string {
  const kind =
    opponent?.program === undefined && (opponent?.isOver ? 'Recorded game' : 'Not finished yet');
  return [
    opponent?.rating && formatNumber(opponent.rating),
    opponent && kind,
    !isRated && 'Unrated',
  ]
    .filter(Boolean)
    .join(' · ');
}

interface RaceProps {
  driver: MatchDriver;
  nameOf(match: Match): ReactNode;
  /** What takes the board's place once the match is over. */
  result(match: Match): ReactNode;
}

export function Race({ driver, nameOf, result }: RaceProps): ReactNode {
  const { match, moves, endsAt, isSending, fault, surprise } = useStore(driver.store);
  const { trios, turns, isOver, opponent } = match;
  const [follow] = useState(createFollower);
  const game = useMemo(() => {
    const script = scriptOf(matchReplay(trios, turns));
    const state = follow({ ...script, moves: script.moves + writeMoves(moves) });
    // A match never ends early, even when no piece fits.
    return state.isOver ? { ...state, isOver: false } : state;
  }, [follow, trios, turns, moves]);
  const rival = useRivalGame(match);

  const [hasSettled, setSettled] = useState(isOver);
  useEffect(() => {
    if (!isOver) return;
    const timer = setTimeout(() => setSettled(true), LAST_LOOK_MS);
    return () => clearTimeout(timer);
  }, [isOver]);
  if (hasSettled || match.hasLeft) return result(match);

  const isPlaying = endsAt !== undefined && !isSending;
  const isStuck = game.tray.some(Boolean) && !game.fits.includes(true);
  const notice =
    fault && isSending
      ? 'No answer. Trying again…'
      : isStuck
        ? 'No piece fits'
        : surprise && SURPRISES[surprise];
  const pause = (
    <>
      {fault ? (
        <Note tone="error">{fault.message}</Note>
      ) : (
        <p className="text-sm text-muted">
          The clock is stopped. A match is lost if it is not finished within a day.
        </p>
      )}
      <Button look="primary" busy={isSending} onClick={driver.resume}>
        Continue
      </Button>
    </>
  );
  return (
    <GameScreen
      mode={{
        title: 'Versus',
        back: '/versus',
        game,
        target: { label: '', score: 0 },
        onMove: isPlaying ? driver.move : undefined,
        heading: (
          <div className="grid min-w-0 grid-cols-1 justify-items-start text-sm/[1.25]">
            {nameOf(match)}
            <span className="max-w-full truncate text-xs text-muted">
              {describeOpponent(match)}
            </span>
          </div>
        ),
        goal: (
          <p className="flex items-center gap-2">
            <b data-testid="score" className="text-[30px]/none font-bold spread:text-[56px]">
              <CountUp value={game.score} jumps={!game.placement} />
            </b>
            {opponent && <Lead by={game.score - rival.score} />}
          </p>
        ),
        rival: opponent && (
          <div className="grid w-21 text-center min-[390px]:w-22 wide:mt-2 wide:w-[min(70%,28dvh)]">
            <MiniBoard grid={rival.grid} className="w-full" />
            <b data-testid="their-score" className="text-base/[1.3] font-semibold spread:text-2xl">
              <span className="sr-only">Their score: </span>
              <CountUp value={rival.score} jumps={!rival.placement} />
            </b>
          </div>
        ),
        status: (
          <TurnClock turn={turns.length} endsAt={isSending ? undefined : endsAt} notice={notice} />
        ),
        spoken: opponent && `They have ${opponent.score}.`,
        stop: {
          action: 'Leave',
          title: 'Leave this match?',
          warning: 'Leaving loses it.',
          onConfirm: driver.leave,
        },
        panel: endsAt === undefined && !isOver && pause,
      }}
    />
  );
}
