import { replayBefore, type Replay, type TurnOutcome, type TurnReview } from '@blokaz/engine';
import { ChevronLeft, ChevronRight, RotateCcw } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { createFollower } from '../../../game/play/state.ts';
import { scriptOf } from '../../../game/runs/script.ts';
import { formatNumber } from '../../../platform/format.ts';
import { Button, ButtonLink, IconButton } from '../../../platform/ui/Button.tsx';
import { t, tIn } from '../../../platform/words.ts';
import { pictureOf, type Dealt } from '../picture.ts';
import { explain, findCostly, markOf, MARK_NAMES } from '../words.ts';
import { Badge } from './Badge.tsx';
import { Diagram } from './Diagram.tsx';
import { Graph } from './Graph.tsx';
import { Header } from './Header.tsx';
import { summaryPath, tryPath, turnPath } from './paths.ts';

/** Debounces updates to the URL. Safari throws if they come as fast as a finger can move the slider. */
const ADDRESS_MS = 300;
const VIEWS = { [t('Pieces')]: false, [t('Board after')]: true };

interface WayProps {
  isBetter?: boolean;
  dealt: Dealt;
  outcome: TurnOutcome;
  isAfter: boolean;
}

function Way({
  isBetter,
  dealt,
  outcome: { moves, points, health },
  isAfter,
}: WayProps): ReactNode {
  return (
    <figure className="grid w-[calc(50%-4px)] content-start gap-0.5 text-center">
      <figcaption className={`text-sm font-semibold ${isBetter ? 'text-cyan-300' : ''}`}>
        {isBetter
          ? tIn('caption of the coach’s moves', 'Better')
          : tIn('caption of the player’s moves', 'Played')}
      </figcaption>
      <Diagram picture={pictureOf(dealt, moves)} isAfter={isAfter} />
      <p className="text-xs text-muted">
        {`+${formatNumber(points)} · ${health > 0 ? t('health {health, number}', { health }) : t('no room')}`}
      </p>
    </figure>
  );
}

interface TurnViewProps {
  replay: Replay;
  turns: TurnReview[];
  /** The turn that the URL names. */
  linked: number;
}

/** One turn: what was played, beside what was better. */
export function TurnView({ replay, turns, linked }: TurnViewProps): ReactNode {
  const [, navigate] = useLocation();
  const [picked, setPicked] = useState({ linked, turn: linked });
  const at = picked.linked === linked ? picked.turn : linked;
  const pick = (turn: number): void => setPicked({ linked, turn });
  useEffect(() => {
    if (at === linked) return;
    const timer = setTimeout(() => navigate(turnPath(at), { replace: true }), ADDRESS_MS);
    return () => clearTimeout(timer);
  }, [at, linked, navigate]);

  const [isAfter, setAfter] = useState(false);
  const [follow] = useState(createFollower);
  const dealt = useMemo(() => follow(scriptOf(replayBefore(replay, at))), [follow, replay, at]);
  const shown = turns[at]!;
  const next = findCostly(turns).find(({ turn }) => turn > at);

  return (
    <div className="h-full overflow-y-auto overscroll-contain">
      <div className="mx-auto flex min-h-full max-w-2xl flex-col gap-2 px-3 pt-0.5 pb-2.5 wide:min-h-0 lg:wide:gap-4 lg:wide:pt-6">
        <Header
          title={t('Turn {turn, number} of {total, number}', { turn: at + 1, total: turns.length })}
          back={summaryPath()}
        />
        <div dir="ltr" className="-mx-2 -mt-2 flex items-center">
          <IconButton
            icon={ChevronLeft}
            label={t('Earlier turn')}
            aria-disabled={at === 0}
            onClick={() => pick(Math.max(0, at - 1))}
          />
          <Graph
            turns={turns}
            at={at}
            onPick={pick}
            className="h-[clamp(56px,12dvh-10px,96px)] flex-1"
          />
          <IconButton
            icon={ChevronRight}
            label={t('Later turn')}
            aria-disabled={at === turns.length - 1}
            onClick={() => pick(Math.min(turns.length - 1, at + 1))}
          />
        </div>
        <div
          aria-live="polite"
          aria-atomic
          className="flex min-h-24 gap-2.5 rounded-2xl bg-panel px-3 py-2"
        >
          <Badge mark={markOf(shown)} size={28} />
          <p className="text-sm/[1.25]">
            <span className="sr-only">{`${t('Turn {turn}', { turn: at + 1 })}: `}</span>
            <b className="block text-lg/7 font-semibold">{MARK_NAMES[markOf(shown)]} </b>
            {explain(shown, dealt)}
          </p>
        </div>
        <div className="my-auto grid grid-cols-1 gap-1.5">
          <div className="flex justify-center gap-2">
            <Way outcome={shown.played} dealt={dealt} isAfter={isAfter} />
            {shown.better && (
              <Way isBetter outcome={shown.better} dealt={dealt} isAfter={isAfter} />
            )}
          </div>
          <div
            role="group"
            aria-label={tIn('label of a choice between views', 'Show')}
            className="mx-auto flex rounded-xl bg-well p-1"
          >
            {Object.entries(VIEWS).map(([name, value]) => (
              <button
                key={name}
                type="button"
                aria-pressed={value === isAfter}
                onClick={() => setAfter(value)}
                className="cursor-pointer rounded-lg px-4 py-1.5 text-sm font-medium text-muted hover:text-white aria-pressed:bg-raised aria-pressed:text-white"
              >
                {name}
              </button>
            ))}
          </div>
        </div>
        <div className="flex flex-wrap gap-2.5 *:flex-1 *:whitespace-nowrap">
          {shown.kind === 'graded' && (
            <ButtonLink look="primary" icon={RotateCcw} href={tryPath(at)}>
              {t('Try again')}
            </ButtonLink>
          )}
          <Button onClick={() => (next ? pick(next.turn) : navigate(summaryPath()))}>
            {next ? t('Next costly turn') : t('Summary')}
          </Button>
        </div>
      </div>
    </div>
  );
}
