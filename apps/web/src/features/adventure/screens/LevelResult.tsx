import { Infinity as Endless, GraduationCap, Play, RotateCcw } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { playSound } from '../../../game/feel/sound.ts';
import { reviewPath } from '../../../game/replays/links.ts';
import type { Run } from '../../../game/runs/run.ts';
import { replayOf } from '../../../game/runs/script.ts';
import { ResultFooter } from '../../../game/screen/ResultFooter.tsx';
import { Button, ButtonLink } from '../../../platform/ui/Button.tsx';
import { t, tIn } from '../../../platform/words.ts';
import { CHAPTER_LENGTH, chapterOf } from '../chapters.ts';
import { LEVEL_COUNT } from '../progress.ts';
import type { Standing } from '../standing.ts';
import { enterLevel, startLevel } from '../tries.ts';
import { describeLoss, CHAPTER_NAMES } from '../words.ts';
import { ArrivingStars } from './ArrivingStars.tsx';
import { GoalIcon } from './GoalIcon.tsx';

interface LevelResultProps {
  number: number;
  run: Run;
  standing: Standing;
  /** Whether the last move has only just been made, and not before a reload. */
  isFresh: boolean;
}

function titleWin(number: number): string {
  if (number === LEVEL_COUNT) return t('Adventure complete!');
  return number % CHAPTER_LENGTH === 0
    ? t('{chapter} complete!', { chapter: CHAPTER_NAMES[chapterOf(number)] })
    : t('Level complete!');
}

function describeWin(number: number, { level, session, stars }: Standing): [string, string] {
  const taken = t('{count, plural, one {Won in # move.} other {Won in # moves.}}', {
    count: session.piecesPlaced,
  });
  const more =
    stars < 3 &&
    t(
      '{count, plural, one {# star takes {moves, number} or fewer.} other {# stars take {moves, number} or fewer.}}',
      { count: stars + 1, moves: level.moves[stars]! },
    );
  return [titleWin(number), more ? `${taken} ${more}` : taken];
}

function Onward({ number }: { number: number }): ReactNode {
  const [, navigate] = useLocation();
  if (number === LEVEL_COUNT) {
    return (
      <ButtonLink look="primary" icon={Endless} href="/relaxed" className="flex-2">
        {t('Play endless')}
      </ButtonLink>
    );
  }
  function goOn(): void {
    enterLevel(number + 1);
    // Replace this level's history entry, so that Back still leads to the map.
    navigate(`/adventure/${number + 1}`, { replace: true });
  }
  return (
    <Button look="primary" icon={Play} className="flex-2" onClick={goOn}>
      {t('Next level')}
    </Button>
  );
}

export function LevelResult({ number, run, standing, isFresh }: LevelResultProps): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  const { isWon, stars, counters } = standing;
  const [title, detail] = isWon ? describeWin(number, standing) : describeLoss(standing);
  useEffect(() => {
    if (!isFresh) return;
    heading.current!.focus({ preventScroll: true });
    playSound(isWon ? 'win' : 'over');
  }, [isFresh, isWon]);
  const retry = (): void => startLevel(number);

  return (
    <>
      <div
        className={`flex items-center gap-x-3 ${isWon ? '[@media(min-height:680px)]:flex-col [@media(min-height:680px)]:text-center' : ''}`}
      >
        {isWon && (
          <div className="text-[40px] [@media(min-height:680px)]:text-[60px]">
            <ArrivingStars count={stars} isFresh={isFresh} />
          </div>
        )}
        <div className="min-w-0">
          <h2
            ref={heading}
            tabIndex={-1}
            className={`text-xl/[1.2] font-semibold outline-none ${isWon ? 'text-gold' : ''}`}
          >
            {title}
          </h2>
          <p className="text-sm/[1.2] text-muted">{detail}</p>
        </div>
      </div>
      {isWon ? (
        <ResultFooter run={run} />
      ) : (
        <div aria-hidden className="flex gap-3">
          {counters.map(({ kind, best, target }) => (
            <span key={kind} className="flex flex-1 items-center gap-1.5">
              <GoalIcon kind={kind} />
              <span className="h-2.5 flex-1 rounded-full bg-well">
                <span
                  className="block h-full rounded-full bg-green-400"
                  style={{ width: `${(100 * best) / target}%` }}
                />
              </span>
            </span>
          ))}
        </div>
      )}
      <div className="pinned flex flex-wrap gap-2 *:whitespace-nowrap">
        {isWon && (
          <Button
            icon={RotateCcw}
            aria-label={t('Try again')}
            title={t('Try again')}
            onClick={retry}
          />
        )}
        <ButtonLink
          href={reviewPath(replayOf(run))!}
          icon={isWon ? undefined : GraduationCap}
          className="flex-1"
        >
          {tIn('button that opens the coach’s review of a game', 'Review')}
        </ButtonLink>
        {isWon ? (
          <Onward number={number} />
        ) : (
          <Button look="primary" icon={RotateCcw} className="flex-2" onClick={retry}>
            {t('Try again')}
          </Button>
        )}
      </div>
    </>
  );
}
