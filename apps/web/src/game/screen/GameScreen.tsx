import { lazy, Suspense, useEffect, useMemo, useState, type ReactNode } from 'react';
import { changeSettings, settings } from '../../platform/storage/settings.ts';
import { useSaved } from '../../platform/storage/useSaved.ts';
import { StatusLine } from '../../platform/ui/BannerList.tsx';
import { InTurn } from '../../platform/ui/InTurn.tsx';
import { t } from '../../platform/words.ts';
import { playSound } from '../feel/sound.ts';
import { useMusic } from '../feel/useMusic.ts';
import type { GameState } from '../play/state.ts';
import { stats } from '../runs/stats.ts';
import { GameCanvas } from './GameCanvas.tsx';
import { lessonFor } from './hint.ts';
import type { Mode } from './mode.ts';
import { Panel } from './Panel.tsx';
import { ScoreBar } from './ScoreBar.tsx';
import { Tools } from './Tools.tsx';
import { TopBar } from './TopBar.tsx';

const loadGameOver = (): Promise<typeof import('./GameOver.tsx')> => import('./GameOver.tsx');
const GameOver = lazy(async () => ({ default: (await loadGameOver()).GameOver }));

/** Long enough to see the last move land before the board makes room for the result. */
const LAST_LOOK_MS = 700;

function useHasSettled(game: GameState, hasResult: boolean): boolean {
  const [settled, setSettled] = useState<GameState>();
  const isFresh = (game.isOver || hasResult) && game.placement !== undefined;
  useEffect(() => {
    if (!isFresh) return;
    const timer = setTimeout(() => setSettled(game), LAST_LOOK_MS);
    return () => clearTimeout(timer);
  }, [game, isFresh]);
  return !isFresh || settled === game;
}

/** The game screen that every mode uses. `teaches` lets a first game show hints. */
export function GameScreen({
  mode,
  teaches = false,
}: {
  mode: Mode;
  teaches?: boolean;
}): ReactNode {
  const { game, onMove, ending, result } = mode;
  const { best } = useSaved(stats);
  const { hasLearned } = useSaved(settings);
  const [shown, setShown] = useState<GameState>();
  const hasSettled = useHasSettled(game, result !== undefined);

  useMusic();

  const target: Mode['target'] = mode.target ?? { label: t('Best'), score: best };
  const isPlaying = onMove !== undefined;
  const record = target.label === t('Best') ? target.score : (target.record ?? 0);
  const isBest = !mode.goal && record > 0 && game.score > record;
  const hasJustPassed =
    isBest && game.score - (game.placement?.scoreEvent.totalPoints ?? 0) <= record;
  useEffect(() => {
    if (hasJustPassed) playSound('best');
  }, [hasJustPassed]);

  const isLearning = teaches && !hasLearned && isPlaying;
  const lesson = useMemo(() => (isLearning ? lessonFor(game) : undefined), [isLearning, game]);
  useEffect(() => {
    if (!hasLearned && isPlaying && game.lines > 0) changeSettings({ hasLearned: true });
  }, [hasLearned, isPlaying, game.lines]);

  // Preload the result's code, so that a game can still end if the device goes offline or a new release replaces it.
  useEffect(() => void loadGameOver().catch(console.warn), []);

  const panel = ending
    ? hasSettled && <GameOver {...ending} game={game} onShow={setShown} />
    : result
      ? hasSettled && result
      : mode.panel;

  return (
    <div
      data-panel={panel && !isPlaying ? true : undefined}
      className="relative mx-auto grid h-full max-w-2xl grid-cols-1 grid-rows-[auto_minmax(0,1fr)_auto] wide:max-w-7xl wide:grid-cols-[clamp(13.5rem,30%,22rem)_minmax(0,1fr)] max-lg:wide:data-panel:grid-cols-[min(22rem,59%)_minmax(0,1fr)] wide:grid-rows-[auto_minmax(0,1fr)] lg:wide:gap-x-4 lg:wide:px-6 lg:wide:py-[max(1rem,50dvh-21rem)]"
    >
      <div
        className={`snug grid px-3 pt-0.5 wide:grid-cols-1 wide:pt-2 lg:wide:gap-2 ${mode.rival ? 'grid-cols-[minmax(0,1fr)_auto] gap-x-3 *:col-start-1' : 'grid-cols-1'}`}
      >
        <TopBar title={mode.title} heading={mode.heading} back={mode.back} />
        <div className="flex min-h-(--score-height) items-center spread:flex-wrap">
          <div className="min-w-0 flex-1 spread:basis-full">
            <InTurn>
              {mode.goal ?? (
                <ScoreBar game={game} target={target} isBest={isBest} standing={mode.standing} />
              )}
            </InTurn>
          </div>
          <Tools stop={isPlaying && game.moveCount > 0 ? mode.stop : undefined} />
        </div>
        <StatusLine className="h-7 min-h-7 text-center spread:h-auto spread:flex-col spread:text-start spread:*:flex-none spread:*:flex-col">
          <InTurn>
            {lesson ? (
              <p className="font-medium text-cyan-200">{lesson.text}</p>
            ) : (
              mode.status && <div>{mode.status}</div>
            )}
          </InTurn>
        </StatusLine>
        {mode.rival && (
          <div className="col-start-2! row-[1/4] self-center wide:col-start-1! wide:row-auto">
            {mode.rival}
          </div>
        )}
      </div>
      <div className="relative contain-strict wide:row-span-2">
        <GameCanvas
          game={shown ?? game}
          hint={mode.hint ?? lesson?.move}
          cheer={mode.cheer ?? (isBest ? t('New best!') : undefined)}
          spoken={mode.spoken}
          onMove={onMove}
        />
      </div>
      {/* Show nothing until the whole result has loaded, so that the board shrinks only once. */}
      <Suspense>
        {panel && (
          <Panel
            key={ending?.run.id}
            label={ending || result ? t('Result') : t('Controls')}
            floats={isPlaying}
            isAside={mode.isPanelAside}
          >
            {panel}
          </Panel>
        )}
      </Suspense>
    </div>
  );
}
