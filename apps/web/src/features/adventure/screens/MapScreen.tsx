import { Infinity as Endless, Play, Star, Trophy } from 'lucide-react';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { Link } from 'wouter';
import { ModeTabs } from '../../../game/screen/ModeTabs.tsx';
import { rich } from '../../../platform/rich.tsx';
import { useSaved } from '../../../platform/storage/useSaved.ts';
import { ButtonLink } from '../../../platform/ui/Button.tsx';
import { t } from '../../../platform/words.ts';
import { CHAPTERS, levelsOf } from '../chapters.ts';
import { countStars, LEVEL_COUNT, nextLevel } from '../progress.ts';
import { adventure } from '../savedAdventure.ts';
import { enterLevel, isUnderWay, levelSlot } from '../tries.ts';
import { ChapterMap } from './ChapterMap.tsx';

const ALL_LEVELS = CHAPTERS.flatMap(levelsOf);

function PlayButton({ number, isWon }: { number: number; isWon: boolean }): ReactNode {
  const run = useSaved(levelSlot(number));
  return (
    <ButtonLink
      look="primary"
      icon={Play}
      href={`/adventure/${number}`}
      onClick={() => enterLevel(number)}
      className="min-h-14 flex-3 text-lg wide:flex-none"
    >
      {isUnderWay(run)
        ? t('Continue level {level}', { level: number })
        : isWon
          ? t('Improve level {level}', { level: number })
          : t('Play level {level}', { level: number })}
    </ButtonLink>
  );
}

export function MapScreen(): ReactNode {
  const { stars, endlessBest } = useSaved(adventure);
  const map = useRef<HTMLDivElement>(null);
  const next = nextLevel(stars);
  // Once all levels are won, suggest the first that has fewer than three stars.
  const toPlay = next ?? ALL_LEVELS.find((level) => stars[level - 1]! < 3);

  useLayoutEffect(() => {
    // `scrollIntoView` would also scroll a Mini App's host.
    const view = map.current!;
    const node = view.querySelector(`[href="/adventure/${toPlay ?? LEVEL_COUNT}"]`)!;
    const { top, height } = node.getBoundingClientRect();
    view.scrollTop += top - view.getBoundingClientRect().top - (view.clientHeight - height) / 2;
  }, [toPlay]);

  return (
    <div className="relative mx-auto grid h-full max-w-2xl grid-cols-1 grid-rows-[auto_minmax(0,1fr)_auto] wide:max-w-7xl wide:grid-cols-[clamp(13.5rem,30%,22rem)_minmax(0,1fr)] wide:grid-rows-[auto_minmax(0,1fr)] lg:wide:gap-x-4 lg:wide:px-6 lg:wide:py-[max(1rem,50dvh-21rem)]">
      <title>{`${t('Adventure')} · Blokaz`}</title>
      <div className="snug grid grid-cols-1 px-3 pt-0.5 pb-1 wide:pt-2">
        <h1 className="sr-only">{t('Adventure')}</h1>
        <ModeTabs current={t('Adventure')} />
      </div>
      <div className="snug row-start-3 flex gap-2.5 px-3 pt-2.5 pb-3 wide:row-start-2 wide:flex-col wide:gap-3">
        {toPlay ? (
          <PlayButton number={toPlay} isWon={!next} />
        ) : (
          <p className="flex flex-3 items-center justify-center gap-2 font-semibold text-gold wide:flex-none">
            <Trophy className="shrink-0" /> {t('Every star is yours!')}
          </p>
        )}
        <Link
          href="/relaxed"
          className="flex min-h-14 flex-2 items-center justify-center gap-2 rounded-xl bg-panel px-2.5 leading-tight shadow-[0_3px_0_var(--raised-edge)] hover:bg-raised wide:flex-none"
        >
          <Endless size={22} className="shrink-0 text-cyan-300" />
          <span>
            <span className="block font-semibold">{t('Endless')}</span>{' '}
            <span className="block text-xs text-muted">
              {endlessBest > 0
                ? t('Best {score, number}', { score: endlessBest })
                : t('Endless play')}
            </span>
          </span>
        </Link>
      </div>
      <div className="relative row-start-2 wide:col-start-2 wide:row-span-2 wide:row-start-1">
        <p className="snug absolute end-2 top-2 z-2 flex items-center gap-1 rounded-full bg-well px-2.5 py-1 font-semibold shadow-lg">
          <Star size={17} className="fill-gold text-gold" />
          {rich(
            '{count, plural, one {{won, number}<unseen> of # star</unseen>} other {{won, number}<unseen> of # stars</unseen>}}',
            {
              count: 3 * LEVEL_COUNT,
              won: countStars(stars, ALL_LEVELS),
              unseen: (words) => <span className="sr-only">{words}</span>,
            },
          )}
        </p>
        <div
          ref={map}
          className="absolute inset-0 overflow-x-hidden overflow-y-auto overscroll-contain lg:wide:rounded-3xl"
        >
          {CHAPTERS.map((chapter) => (
            <ChapterMap key={chapter} chapter={chapter} stars={stars} />
          ))}
        </div>
      </div>
    </div>
  );
}
