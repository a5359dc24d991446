// A match in play: the player's board, with the opponent's beside it.
import type { Match } from '@blokaz/api';
import { matchReplay } from '@blokaz/engine';
import { memo, useEffect, useMemo, useState, type ReactNode } from 'react';
import { createStore, useStore, type StoreApi } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { createFollower, type GameState } from '../../game/play/state.ts';
import { scriptOf } from '../../game/runs/script.ts';
import { CountUp } from '../../game/screen/CountUp.tsx';
import { GameScreen } from '../../game/screen/GameScreen.tsx';
import { MiniBoard } from '../../game/screen/MiniBoard.tsx';
import { formatNumber } from '../../platform/format.ts';
import { inTurn } from '../../platform/inTurn.ts';
import { Button } from '../../platform/ui/Button.tsx';
import { Note } from '../../platform/ui/states.tsx';
import { t } from '../../platform/words.ts';
import { isStuck, type MatchDriver, type MatchState } from './matchDriver.ts';
import { TurnClock } from './TurnClock.tsx';

const MOVE_MS = 320;
/** The last turn is played out for this long before the result. */
const LAST_LOOK_MS = 1700;

const SURPRISES = {
  late: t('Your last turn came too late'),
  elsewhere: t('Played on another device'),
};

interface Rival {
  game: GameState;
  /** The game's score, a frame later. */
  score: number;
}

/**
 * The opponent's game, which catches up with their turns a move at a time. It is a store, so that each of their moves
 * renders only what shows it.
 */
function useRival({ trios, opponent }: Match): StoreApi<Rival> {
  const [{ follow, store }] = useState(() => {
    const [script, follower] = [
      scriptOf(matchReplay(trios, opponent?.turns ?? [])),
      createFollower(),
    ];
    const game = follower(script);
    return {
      follow: follower,
      store: createStore(() => ({ game, score: game.score, shown: script.moves.length })),
    };
  });
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    let isCurrent = true;
    function step(): void {
      const script = scriptOf(matchReplay(trios, opponent?.turns ?? []));
      const shown = store.getState().shown + 3;
      if (!isCurrent || shown > script.moves.length) return;
      store.setState({ shown, game: follow({ ...script, moves: script.moves.slice(0, shown) }) });
      inTurn(() => store.setState(({ game }) => ({ score: game.score })));
      timer = setTimeout(inTurn, MOVE_MS, step);
    }
    timer = setTimeout(inTurn, MOVE_MS, step);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [trios, opponent, follow, store]);
  return store;
}

const RivalBoard = memo(function RivalBoard({ rival }: { rival: StoreApi<Rival> }): ReactNode {
  const { grid, score, placement } = useStore(rival).game;
  return (
    <div className="w-21 text-center min-[390px]:w-22 wide:mt-2 wide:w-[min(70%,28dvh)]">
      <div className="alone aspect-square">
        <MiniBoard grid={grid} className="w-full" />
      </div>
      <b
        data-testid="their-score"
        className="alone block h-lh text-base/[1.3] font-semibold spread:text-2xl"
      >
        <span className="sr-only">{t('Their score:')} </span>
        <CountUp value={score} jumps={!placement} />
      </b>
    </div>
  );
});

function Lead({ score, rival }: { score: number; rival: StoreApi<Rival> }): ReactNode {
  const by = score - useStore(rival, (theirs) => theirs.score);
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
      dir="ltr"
      className={`animate-pop rounded-lg px-1.5 text-sm font-semibold whitespace-nowrap ${color}`}
    >
      {by === 0 ? t('Tied') : `${by > 0 ? '+' : '−'}${formatNumber(Math.abs(by))}`}
    </span>
  );
}

function describeOpponent({ opponent, isRated }: Match): string {
  const kind =
    opponent?.program === undefined &&
    (opponent?.isOver ? t('Recorded game') : t('Not finished yet'));
  return [
    opponent?.rating && formatNumber(opponent.rating),
    opponent && kind,
    !isRated && t('Unrated'),
  ]
    .filter(Boolean)
    .join(' · ');
}

interface RaceProps {
  driver: MatchDriver;
  nameOf(match: Match): ReactNode;
  /** What takes the board's place once the match is over. */
  result(match: Match): ReactNode;
  /** For a match on a server, which may refuse a turn. */
  wordError?(fault: Error): string;
}

interface Shown extends Omit<MatchState, 'moves' | 'isSending'> {
  /** All three pieces are placed. Such a turn is sent with no change on screen, unless that goes wrong. */
  isFull: boolean;
  /** Anything else is being sent, and the player must wait. */
  isHeldUp: boolean;
}

function toShown({ moves, isSending, ...rest }: MatchState): Shown {
  const isFull = moves.length === 3 && !rest.fault;
  return { ...rest, isFull, isHeldUp: isSending && !isFull };
}

export function Race({ driver, nameOf, result, wordError }: RaceProps): ReactNode {
  const { match, game, endsAt, isFull, isHeldUp, fault, surprise } = useStore(
    driver.store,
    useShallow(toShown),
  );
  const { turns, isOver, opponent } = match;
  const rival = useRival(match);
  const heading = useMemo(
    () => (
      <div className="grid min-w-0 grid-cols-1 justify-items-start text-sm/[1.25]">
        {nameOf(match)}
        <span className="max-w-full text-xs text-muted">{describeOpponent(match)}</span>
      </div>
    ),
    [nameOf, match],
  );

  const [hasSettled, setSettled] = useState(isOver);
  useEffect(() => {
    if (!isOver) return;
    const timer = setTimeout(() => setSettled(true), LAST_LOOK_MS);
    return () => clearTimeout(timer);
  }, [isOver]);
  if (hasSettled || match.hasLeft) return result(match);

  const isPlaying = endsAt !== undefined && !isHeldUp;
  const notice =
    fault && isHeldUp
      ? t('No answer. Trying again…')
      : isStuck(game)
        ? t('No piece fits')
        : surprise && SURPRISES[surprise];
  const pause = (
    <>
      {fault ? (
        <Note tone="error">{wordError?.(fault)}</Note>
      ) : (
        <p className="text-sm text-muted">
          {t('The clock is stopped. A match is lost if it is not finished within a day.')}
        </p>
      )}
      <Button look="primary" busy={isHeldUp} onClick={driver.resume}>
        {t('Continue')}
      </Button>
    </>
  );
  return (
    <GameScreen
      mode={{
        title: t('Versus'),
        back: '/versus',
        game,
        target: { label: '', score: 0 },
        onMove: isPlaying ? driver.move : undefined,
        heading,
        goal: (
          <p className="alone flex h-9 items-center gap-2 spread:h-14">
            <b data-testid="score" className="text-[30px]/none font-bold spread:text-[56px]">
              <CountUp value={game.score} jumps={!game.placement} />
            </b>
            {opponent && <Lead score={game.score} rival={rival} />}
          </p>
        ),
        rival: opponent && <RivalBoard rival={rival} />,
        status: (
          <TurnClock
            turn={turns.length}
            endsAt={isPlaying ? endsAt : undefined}
            isStopped={isFull}
            notice={notice}
          />
        ),
        spoken: opponent && t('They have {score}.', { score: opponent.score }),
        stop: {
          action: t('Leave'),
          title: t('Leave this match?'),
          warning: t('Leaving loses it.'),
          onConfirm: driver.leave,
        },
        panel: endsAt === undefined && !isOver && pause,
      }}
    />
  );
}
