import { Crown, Flame } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatNumber } from '../../platform/format.ts';
import { t } from '../../platform/words.ts';
import type { GameState } from '../play/state.ts';
import { CountUp } from './CountUp.tsx';
import type { Mode } from './mode.ts';

interface ScoreBarProps {
  game: GameState;
  target: NonNullable<Mode['target']>;
  isBest: boolean;
  standing?: ReactNode;
}

const crown = <Crown size={13} className="shrink-0 text-gold" />;
const flames = {
  out: <Flame size={13} className="shrink-0" />,
  lit: <Flame size={13} className="shrink-0 fill-orange-400 text-orange-400" />,
};

export function ScoreBar({ game, target, isBest, standing }: ScoreBarProps): ReactNode {
  const { score, streak, movesWithoutClear, placement } = game;
  const isAhead = target.score > 0 && score > target.score;
  // Under the Relaxed rules, the flame fades with each move that clears nothing.
  const fading = streak > 0 && ['', 'opacity-60', 'opacity-30'][movesWithoutClear];

  return (
    <div className="flex items-center spread:flex-col-reverse spread:items-stretch spread:gap-1">
      <div className="grid min-w-22 shrink-0 text-xs/[1.25] whitespace-nowrap text-muted min-[390px]:min-w-25 spread:text-base">
        {standing ?? (
          <p
            key={String(isAhead)}
            className={`flex items-center gap-1 ${isAhead ? 'origin-left rtl:origin-right animate-pop text-gold' : ''}`}
          >
            {crown}
            {isBest ? t('New best!') : target.label}{' '}
            {!isBest && (
              <b className={`font-semibold ${isAhead ? '' : 'text-white'}`}>
                {formatNumber(target.score)}
              </b>
            )}
          </p>
        )}
        <p className="flex items-center gap-1">
          <span className={fading || undefined}>{streak > 0 ? flames.lit : flames.out}</span>
          {t('Combo')}{' '}
          <b className={`font-semibold ${streak > 0 ? 'text-orange-300' : 'text-white'}`}>
            ×{streak}
          </b>
        </p>
      </div>
      <p
        data-testid="score"
        className={`score min-w-0 flex-1 text-center font-bold spread:flex-none spread:text-start ${isAhead ? 'text-gold' : ''}`}
        style={{ '--digits': Math.max(4, String(score).length) } as object}
      >
        <span className="alone block h-full">
          <CountUp value={score} jumps={!placement} />
        </span>
      </p>
    </div>
  );
}
