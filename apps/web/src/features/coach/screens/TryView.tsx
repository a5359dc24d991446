import { replayBefore, type Move, type Replay, type TurnReview } from '@blokaz/engine';
import { Lightbulb, RotateCcw } from 'lucide-react';
import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { createFollower, type GameState } from '../../../game/play/state.ts';
import { scriptOf, writeMoves } from '../../../game/runs/script.ts';
import { GameCanvas } from '../../../game/screen/GameCanvas.tsx';
import { Button, ButtonLink, IconButton } from '../../../platform/ui/Button.tsx';
import { t } from '../../../platform/words.ts';
import type { Coach } from '../coach.ts';
import { compareTry, findCostly, markOf, MARK_NAMES } from '../words.ts';
import { Badge } from './Badge.tsx';
import { Header } from './Header.tsx';
import { summaryPath, turnPath } from './paths.ts';

interface TryViewProps {
  replay: Replay;
  turns: TurnReview[];
  coach: Coach;
  original: TurnReview;
}

/** The trio after a try stays hidden, as it was when the turn was played. */
function withNoNextTrio(game: GameState): GameState {
  return { ...game, tray: [null, null, null], fits: [false, false, false], isOver: false };
}

/** A turn's own board and trio, to play again. The try is graded as its last piece lands. */
export function TryView({ replay, turns, coach, original }: TryViewProps): ReactNode {
  const { turn } = original;
  const [moves, setMoves] = useState<Move[]>([]);
  const [graded, setGraded] = useState<{ of: Move[]; review: TurnReview }>();
  const [isGuided, setGuided] = useState(false);
  const [follow] = useState(createFollower);
  const board = useRef<HTMLDivElement>(null);

  const game = useMemo(() => {
    const script = scriptOf(replayBefore(replay, turn));
    const state = follow({ ...script, moves: script.moves + writeMoves(moves) });
    return moves.length === 3 ? withNoNextTrio(state) : state;
  }, [replay, turn, moves, follow]);
  const isDone = moves.length === 3 || game.isOver;
  useEffect(() => {
    if (isDone) void coach.gradeTry(turn, moves).then((review) => setGraded({ of: moves, review }));
  }, [coach, turn, moves, isDone]);

  const way = (original.better ?? original.played).moves;
  const isOnWay = writeMoves(way).startsWith(writeMoves(moves));
  const hint = isGuided && isOnWay ? way[moves.length] : undefined;
  const pointer =
    hint &&
    t('Piece {piece} goes at row {row}, column {column}.', {
      piece: hint.pieceIndex + 1,
      row: hint.row + 1,
      column: hint.col + 1,
    });
  const result = graded?.of === moves ? graded.review : undefined;
  const next = findCostly(turns).find((one) => one.turn > turn);

  function restart(guides: boolean): void {
    setMoves([]);
    setGuided(guides);
    board.current!.querySelector<HTMLElement>('[tabindex]')?.focus({ preventScroll: true });
  }

  return (
    <div className="mx-auto grid h-full max-w-2xl grid-cols-1 grid-rows-[auto_minmax(0,1fr)_auto] wide:max-w-5xl wide:grid-cols-[min(20rem,42%)_minmax(0,1fr)] wide:grid-rows-[auto_minmax(0,1fr)] lg:wide:gap-x-4 lg:wide:py-6">
      <div className="snug px-3 pt-0.5">
        <Header title={t('Try turn {turn}', { turn: turn + 1 })} back={turnPath(turn)}>
          <IconButton icon={RotateCcw} label={t('Start over')} onClick={() => restart(false)} />
        </Header>
      </div>
      <div ref={board} className="relative contain-strict wide:row-span-2">
        <GameCanvas
          game={game}
          hint={hint}
          spoken={pointer}
          onMove={isDone ? undefined : (move) => setMoves([...moves, move])}
        />
      </div>
      {/* This section has a fixed height, so that the board never moves under a finger. */}
      <section
        aria-label={t('The coach')}
        className="snug unbidden mx-2 mb-2 grid h-[calc(var(--words)+66px)] [--words:3.9em] not-[:lang(en)]:[--words:5.2em] grid-rows-[minmax(0,1fr)_auto] gap-1 rounded-2xl bg-panel px-3 pt-1.5 pb-3 text-sm/[1.3] wide:h-auto wide:gap-3 wide:self-start wide:pt-3"
      >
        <div role="status" className="flex items-center gap-2.5">
          {result ? (
            <>
              <span className="animate-pop">
                <Badge mark={markOf(result)} size={32} />
              </span>
              <p>
                <b className="font-semibold">{MARK_NAMES[markOf(result)]}. </b>
                {compareTry(result, original)}
              </p>
            </>
          ) : (
            <p className="text-muted">
              {hint
                ? t('Follow the pointer on the board, one piece at a time.')
                : `${t('Place the three pieces.')} ${original.better ? t('Can you find a better way?') : t('Can you match the game?')}`}
            </p>
          )}
        </div>
        <div className="flex gap-2.5 text-base not-[:lang(en)]:text-sm *:flex-1 *:whitespace-nowrap">
          {result?.loss !== 0 && (
            <Button icon={Lightbulb} onClick={() => restart(true)}>
              {t('Show me')}
            </Button>
          )}
          {result && result.loss > 0 && (
            <Button look="primary" onClick={() => restart(false)}>
              {t('Try again')}
            </Button>
          )}
          {result?.loss === 0 && (
            <ButtonLink look="primary" href={next ? turnPath(next.turn) : summaryPath()}>
              {next ? t('Next costly turn') : t('Summary')}
            </ButtonLink>
          )}
        </div>
      </section>
    </div>
  );
}
