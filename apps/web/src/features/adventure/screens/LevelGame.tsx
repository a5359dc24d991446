import { useEffect, useLayoutEffect, useMemo, useState, type ReactNode } from 'react';
import { useRun } from '../../../game/play/useRun.ts';
import { hasEnded, isLeft } from '../../../game/runs/run.ts';
import { GameScreen } from '../../../game/screen/GameScreen.tsx';
import { t, tIn } from '../../../platform/words.ts';
import { chapterOf, isHard } from '../chapters.ts';
import { guidedMove } from '../guide.ts';
import type { Standing } from '../standing.ts';
import { levelSlot, playMove, settleLevel, standingOf, startLevel } from '../tries.ts';
import { describeGoals, describeStanding, TEACHINGS, CHAPTER_NAMES } from '../words.ts';
import { GoalBar, StarLine } from './GoalBar.tsx';
import { LevelResult } from './LevelResult.tsx';

/** The screen reader's text. In a lesson it also describes the move that the hand points at. */
function speak(standing: Standing): string {
  const move = guidedMove(standing);
  return [
    describeStanding(standing),
    move && standing.session.piecesPlaced === 0 && TEACHINGS[standing.counters[0]!.kind],
    move &&
      t('Try piece {piece} at row {row}, column {column}.', {
        piece: move.pieceIndex + 1,
        row: move.row + 1,
        column: move.col + 1,
      }),
  ]
    .filter(Boolean)
    .join(' ');
}

/** Focuses the board if nothing has the focus, as happens when the button that started the try is removed. */
function focusBoard(): void {
  if (document.activeElement !== document.body || !navigator.userActivation?.hasBeenActive) return;
  document.querySelector<HTMLElement>('[role=application] [tabindex]')?.focus();
}

export function LevelGame({ number }: { number: number }): ReactNode {
  const slot = levelSlot(number);
  const [arrivedTo] = useState(slot.get);
  const { run, game: plain, onMove } = useRun(slot);
  const standing = useMemo(() => (run ? standingOf(run) : undefined), [run]);
  const game = useMemo(
    // A win on the last move must not show as "game over".
    () => ({ ...plain, marks: standing?.marks, isOver: plain.isOver && !standing?.isWon }),
    [plain, standing],
  );
  const hint = useMemo(() => standing && guidedMove(standing), [standing]);

  const isStale = !standing || (run === arrivedTo && hasEnded(run) && isLeft(run));
  useLayoutEffect(() => {
    settleLevel(number);
    if (isStale) startLevel(number);
  }, [number, isStale]);
  useEffect(focusBoard, [run?.id]);
  if (!run || !standing) return null;

  const isOver = hasEnded(run);
  const isIntro = game.moveCount === 0 && !standing.level.guide;
  return (
    <GameScreen
      mode={{
        title: `${t('Level {level}', { level: number })} · ${isHard(number) ? tIn('a difficult level', 'Hard') : CHAPTER_NAMES[chapterOf(number)]}`,
        back: '/adventure',
        game,
        onMove: onMove && ((move) => playMove(run, move)),
        goal: <GoalBar standing={standing} />,
        status: isIntro ? (
          <p className="font-medium text-cyan-200">{describeGoals(standing.counters)}</p>
        ) : (
          !isOver && <StarLine standing={standing} />
        ),
        hint: isOver ? undefined : hint,
        cheer: standing.isWon ? t('You did it!') : undefined,
        spoken: speak(standing),
        stop: {
          action: t('Start again'),
          warning: t('The level starts again, on the same board and deal.'),
          title: t('Start this level again?'),
          onConfirm: () => startLevel(number),
        },
        result: isOver ? (
          <LevelResult
            key={run.id}
            number={number}
            run={run}
            standing={standing}
            isFresh={game.placement !== undefined}
          />
        ) : undefined,
      }}
    />
  );
}
