import { Crown, Lock, MapPin } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { t } from '../../../platform/words.ts';
import { isHard } from '../chapters.ts';
import { enterLevel } from '../tries.ts';
import './adventure.css';
import { Stars } from './Stars.tsx';

const BLOCK = 'relative grid place-items-center rounded-2xl font-bold';
const BADGE = 'absolute grid size-6 place-items-center rounded-full';
const NEXT =
  'size-16 bg-gold text-[26px] text-ink shadow-[0_5px_0_var(--gold-edge)] ring-8 ring-gold/25';
const WON =
  'size-14 border-3 border-(--hue) bg-[color-mix(in_srgb,var(--hue)_32%,var(--color-ink))] text-[21px] shadow-[0_4px_0_color-mix(in_srgb,var(--hue)_55%,black)]';

interface LevelNodeProps {
  number: number;
  stars: number;
  isNext: boolean;
}

/** A level on the map. Its chapter sets `--hue`. */
export function LevelNode({ number, stars, isNext }: LevelNodeProps): ReactNode {
  const name = isHard(number)
    ? t('Level {level}, hard', { level: number })
    : t('Level {level}', { level: number });
  const crown = isHard(number) && (
    <span className={`${BADGE} -top-2 -right-2 bg-rose-400 text-ink`}>
      <Crown size={14} className="fill-current" />
    </span>
  );
  if (!stars && !isNext) {
    return (
      <span
        role="img"
        aria-label={t('{levelName}, locked', { levelName: name })}
        className={`${BLOCK} size-13 bg-panel text-[19px] text-muted shadow-[0_4px_0_var(--raised-edge)]`}
      >
        {number}
        <span className={`${BADGE} -right-2 -bottom-2 bg-raised`}>
          <Lock size={12} strokeWidth={2.5} />
        </span>
        {crown}
      </span>
    );
  }
  return (
    <Link
      href={`/adventure/${number}`}
      onClick={() => enterLevel(number)}
      aria-label={
        isNext
          ? t('{levelName}, next to play', { levelName: name })
          : t('{count, plural, one {{levelName}, # star} other {{levelName}, # stars}}', {
              count: stars,
              levelName: name,
            })
      }
      aria-current={isNext ? 'step' : undefined}
      className={`${BLOCK} ${isNext ? NEXT : WON} scroll-my-12 transition-[scale] hover:scale-108 active:scale-95`}
    >
      {number}
      {isNext ? (
        <MapPin
          size={32}
          className="absolute -top-6 animate-[pin-bob_600ms_ease-in-out_infinite_alternate] fill-white text-ink"
          strokeWidth={1.5}
        />
      ) : (
        <span className="absolute -bottom-4.5 flex rounded-full bg-well px-1 py-0.5">
          <Stars count={stars} size={15} />
        </span>
      )}
      {crown}
    </Link>
  );
}
