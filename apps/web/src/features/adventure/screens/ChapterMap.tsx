import {
  Candy,
  Castle,
  Fish,
  Flame,
  Flower2,
  Gem,
  Lock,
  Rocket,
  Snowflake,
  Star,
  Sun,
  TreePine,
  type LucideIcon,
} from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { rich } from '../../../platform/rich.tsx';
import { t } from '../../../platform/words.ts';
import { CHAPTER_LENGTH, levelsOf, PICTURE_STEPS, type Chapter } from '../chapters.ts';
import { LEVELS } from '../generated/levels.ts';
import { countStars, nextLevel } from '../progress.ts';
import { CHAPTER_NAMES } from '../words.ts';
import { LevelNode } from './LevelNode.tsx';
import { Scenery } from './Scenery.tsx';

/** Each chapter's emblem, and its colour among the theme's blocks. */
const LOOKS: Record<Chapter, [LucideIcon, number]> = {
  Meadow: [Flower2, 5],
  Glacier: [Snowflake, 3],
  Dunes: [Sun, 2],
  Volcano: [Flame, 6],
  Reef: [Fish, 4],
  Forest: [TreePine, 5],
  Caverns: [Gem, 7],
  // Not translated: an id.
  'Sweet Shop': [Candy, 8],
  Castle: [Castle, 1],
  Cosmos: [Rocket, 7],
};

/** The road's sideways offset, from -1 to 1. It changes side every three levels, and is 0 at a chapter's two ends. */
const swing = (step: number): number => Math.sin(((step + 0.5) * Math.PI) / 3);
/** A level's position, as a percentage of the chapter's width and height. */
const across = (step: number): number => 50 + 31 * swing(step);
const down = (step: number): number => (100 * (step + 0.9)) / (CHAPTER_LENGTH + 0.8);
const place = (left: number, top: number): CSSProperties => ({ left: `${left}%`, top: `${top}%` });

const END = CHAPTER_LENGTH - 0.5;

/** The road's SVG path up to a step. At a chapter's end it runs on, under the next chapter's sign. */
function roadTo(lastStep: number): string {
  const steps = Array.from({ length: (lastStep + 0.5) * 8 + 1 }, (_, at) => at / 8 - 0.5);
  const bends = steps.map((step) => `L${across(step).toFixed(1)} ${down(step).toFixed(2)}`);
  return `M50 -1V0${bends.join('')}${lastStep === END ? 'V103' : ''}`;
}

const ROAD = roadTo(END);

export function ChapterMap({ chapter, stars }: { chapter: Chapter; stars: number[] }): ReactNode {
  const [Emblem, color] = LOOKS[chapter];
  const levels = levelsOf(chapter);
  const next = nextLevel(stars);
  const reached = Math.min(END, (next ?? Infinity) - levels[0]!);
  const isLocked = reached < 0;

  return (
    <section
      aria-label={CHAPTER_NAMES[chapter]}
      style={{ '--hue': `var(--block-${color})` } as CSSProperties}
      className="bg-linear-to-b from-(--hue)/25 via-(--hue)/10 to-(--hue)/5 pt-4"
    >
      <div className="relative z-1 mx-auto flex w-fit max-w-[92%] items-center gap-3 rounded-2xl border-2 border-(--hue) bg-panel py-2 ps-3 pe-5">
        <Emblem size={34} className="shrink-0 text-(--hue)" />
        <div>
          <h2 className="text-xl/[1.1] font-semibold">{CHAPTER_NAMES[chapter]}</h2>
          <p className="flex items-center gap-1 text-sm text-muted">
            {isLocked ? (
              <>
                <Lock size={13} className="shrink-0" />{' '}
                {t('Win level {level} to enter', { level: levels[0]! - 1 })}
              </>
            ) : (
              <>
                <Star size={14} className="fill-gold text-gold" />
                {rich(
                  '{count, plural, one {{won, number} of #<unseen> star</unseen>} other {{won, number} of #<unseen> stars</unseen>}}',
                  {
                    count: 3 * CHAPTER_LENGTH,
                    won: countStars(stars, levels),
                    unseen: (words) => <span className="sr-only">{words}</span>,
                  },
                )}
              </>
            )}
          </p>
        </div>
      </div>
      <div dir="ltr" className="relative mx-auto h-260 max-w-md">
        <div aria-hidden className={isLocked ? 'opacity-40' : ''}>
          {PICTURE_STEPS.map((step, bend) => (
            <Scenery
              key={step}
              grid={LEVELS[levels[step]! - 1]!.grid}
              style={place(50 - 26 * swing(3 * bend + 1), down(3 * bend + 1))}
            />
          ))}
          {[2.5, 5.5, 8.5].flatMap((step) =>
            [8, 92].map((left) => (
              <Emblem
                key={`${step} ${left}`}
                size={26}
                style={place(left, down(step))}
                className={`absolute -translate-1/2 text-(--hue) opacity-35 ${left < 50 ? '-rotate-12' : 'rotate-12'}`}
              />
            )),
          )}
        </div>
        <svg
          aria-hidden
          viewBox="0 0 100 100"
          preserveAspectRatio="none"
          strokeLinecap="round"
          strokeLinejoin="round"
          className="absolute size-full overflow-visible fill-none *:[vector-effect:non-scaling-stroke]"
        >
          <path d={ROAD} className="stroke-well stroke-20" />
          <path d={ROAD} strokeDasharray="1 13" className="stroke-raised stroke-6" />
          {!isLocked && <path d={roadTo(reached)} className="stroke-(--hue) stroke-8" />}
        </svg>
        <ol>
          {levels.map((number, step) => (
            <li
              key={number}
              style={place(across(step), down(step))}
              className="absolute -translate-1/2"
            >
              <LevelNode number={number} stars={stars[number - 1] ?? 0} isNext={number === next} />
            </li>
          ))}
        </ol>
      </div>
    </section>
  );
}
