import { lazy, Suspense, useEffect, useMemo, useState, type ReactNode } from 'react';
import { useSaved } from '../stores/useSaved.ts';
import { changeSettings, settings } from '../stores/settings.ts';
import { stats } from '../stores/stats.ts';
import { GameCanvas } from './GameCanvas.tsx';
import { lessonFor } from './hint.ts';
import type { Mode } from './mode.ts';
import { ScoreBar } from './ScoreBar.tsx';
import type { GameState } from './state.ts';
import { TopBar } from './TopBar.tsx';

const loadGameOver = (): Promise<typeof import('./GameOver.tsx')> => import('./GameOver.tsx');
const GameOver = lazy(async () => ({ default: (await loadGameOver()).GameOver }));

/** Long enough to see the last move land before the board makes room for the result. */
const LAST_LOOK_MS = 700;

function useHasSettled(game: GameState): boolean {
  const [settled, setSettled] = useState<GameState>();
  const isFresh = game.isOver && game.placement !== undefined;
  useEffect(() => {
    if (!isFresh) return;
    const timer = setTimeout(() => setSettled(game), LAST_LOOK_MS);
    return () => clearTimeout(timer);
  }, [game, isFresh]);
  return !isFresh || settled === game;
}

/** The one game screen. `teaches` lets a first game show hints. */
export function GameScreen({
  mode,
  teaches = false,
}: {
  mode: Mode;
  teaches?: boolean;
}): ReactNode {
  const { game, onMove, ending } = mode;
  const { best } = useSaved(stats);
  const { hasLearned } = useSaved(settings);
  const [shown, setShown] = useState<GameState>();
  const hasSettled = useHasSettled(game);

  const isPlaying = onMove !== undefined;
  const isLearning = teaches && !hasLearned && isPlaying;
  const lesson = useMemo(() => (isLearning ? lessonFor(game) : undefined), [isLearning, game]);
  useEffect(() => {
    if (!hasLearned && isPlaying && game.lines > 0) changeSettings({ hasLearned: true });
  }, [hasLearned, isPlaying, game.lines]);

  // Fetched once the board is up, so that the game can end offline, or after a new release.
  useEffect(() => void loadGameOver().catch(console.warn), []);

  const panel = ending
    ? hasSettled && (
        <Suspense>
          <GameOver {...ending} game={game} onShow={setShown} />
        </Suspense>
      )
    : mode.panel;

  return (
    <div
      data-panel={panel ? true : undefined}
      className="mx-auto grid h-full max-w-2xl grid-cols-1 grid-rows-[auto_minmax(0,1fr)_auto] wide:max-w-7xl wide:grid-cols-[clamp(13.5rem,30%,22rem)_minmax(0,1fr)] max-lg:wide:data-panel:grid-cols-[min(22rem,59%)_minmax(0,1fr)] wide:grid-rows-[auto_minmax(0,1fr)] lg:wide:gap-x-4 lg:wide:px-6 lg:wide:py-[max(1rem,50dvh-21rem)]"
    >
      <div className="grid grid-cols-1 px-3 pt-0.5 wide:pt-2 lg:wide:gap-2">
        <TopBar
          title={mode.title}
          back={mode.back}
          stop={isPlaying && game.moveCount > 0 ? mode.stop : undefined}
        />
        <ScoreBar game={game} target={mode.target ?? { label: 'Best', score: best }} />
        <p className="h-5 truncate text-center text-sm text-muted spread:h-auto spread:min-h-5 spread:text-left spread:whitespace-normal">
          {lesson ? <span className="font-medium text-cyan-200">{lesson.text}</span> : mode.status}
        </p>
      </div>
      <div className="relative contain-strict wide:row-span-2">
        <GameCanvas game={shown ?? game} hint={lesson?.move} onMove={onMove} />
      </div>
      {panel && (
        <section
          aria-label={ending ? 'Result' : 'Controls'}
          className="mx-2 mb-2 grid max-h-[46dvh] animate-rise grid-cols-1 gap-2 self-start overflow-y-auto rounded-2xl bg-panel p-3 wide:mt-1 wide:max-h-[calc(100%-0.75rem)] lg:wide:mt-4 lg:wide:gap-3 lg:wide:p-4"
        >
          {panel}
        </section>
      )}
    </div>
  );
}
