import { Clapperboard, GraduationCap, Share2 } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { useHost } from '../../platform/farcaster/host.ts';
import { useSaved } from '../../platform/storage/useSaved.ts';
import { toast } from '../../platform/toasts.ts';
import { IconButton } from '../../platform/ui/Button.tsx';
import { t, tIn } from '../../platform/words.ts';
import { playSound } from '../feel/sound.ts';
import type { GameState } from '../play/state.ts';
import { stats } from '../runs/stats.ts';
import { LastTrio } from './LastTrio.tsx';
import type { Mode } from './mode.ts';
import { ResultFooter } from './ResultFooter.tsx';

/** From this score on, a game counts as good enough to offer adding the Mini App. */
const GOOD_SCORE = 500;

type Links = typeof import('../replays/ownGame.ts');

const loadLinks = (): Promise<Links> => import('../replays/ownGame.ts');

function withLinks(act: (links: Links) => void): void {
  loadLinks().then(act, () => toast(t('That did not load. Check your connection, and reload.')));
}

type GameOverProps = NonNullable<Mode['ending']> & {
  game: GameState;
  onShow(state: GameState | undefined): void;
};

export function GameOver(props: GameOverProps): ReactNode {
  const { run, game, note, actions, onShow } = props;
  const heading = useRef<HTMLHeadingElement>(null);
  const [, navigate] = useLocation();
  const addApp = useHost((state) => state.host?.addApp);
  const { recent } = useSaved(stats);
  const isBest = props.isBest ?? recent.some(({ id, isBest }) => id === run.id && isBest);
  const isStuck = game.isOver && game.moveCount !== run.moveLimit;
  const hasJustEnded = game.placement !== undefined;

  useEffect(() => {
    if (!hasJustEnded) return;
    heading.current!.focus({ preventScroll: true });
    playSound(isBest ? 'best' : 'over');
  }, [hasJustEnded, isBest]);

  // Preload the sharing code, since a browser allows sharing only straight after a press.
  useEffect(() => void loadLinks().catch(console.warn), []);
  const watch = (): void => withLinks(({ watchRun }) => watchRun(run, navigate));
  const review = (): void => withLinks(({ reviewRun }) => reviewRun(run, navigate));
  const share = props.onShare ?? (() => withLinks(({ shareRun }) => shareRun(run, game)));

  return (
    <>
      <div className="-me-2 flex items-center">
        <div className="flex-1">
          <h2
            ref={heading}
            tabIndex={-1}
            className={`text-xl/[1.2] font-semibold outline-none ${isBest ? 'origin-left rtl:origin-right animate-pop text-gold' : ''}`}
          >
            {isBest ? t('Game over: new best!') : t('Game over')}
          </h2>
          <p className="text-sm text-muted">
            {t(
              '{moves, plural, one {# move} other {# moves}} · {lines, plural, one {# line} other {# lines}} · combo ×{combo, number}',
              { moves: game.moveCount, lines: game.lines, combo: game.longestCombo },
            )}
          </p>
        </div>
        <IconButton
          icon={GraduationCap}
          label={tIn('button that opens the coach’s review of a game', 'Review')}
          onClick={review}
        />
        <IconButton icon={Clapperboard} label={t('Watch replay')} onClick={watch} />
        <IconButton icon={Share2} label={t('Share')} onClick={share} />
      </div>
      {isStuck && <LastTrio run={run} onShow={onShow} />}
      {note}
      <ResultFooter run={run} />
      {addApp && game.score >= GOOD_SCORE && (
        <button type="button" className="link justify-self-start text-sm" onClick={addApp}>
          {t('Good game! Add Blokaz to your apps')}
        </button>
      )}
      <div className="pinned flex flex-wrap gap-2.5 *:flex-1 *:whitespace-nowrap">{actions}</div>
    </>
  );
}
