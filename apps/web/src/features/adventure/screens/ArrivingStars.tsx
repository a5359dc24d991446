import { Star } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { playSound } from '../../../game/feel/sound.ts';
import { t } from '../../../platform/words.ts';
import './adventure.css';

/** Slower than three a second, so the stars never count as flashing. */
const GAP_MS = 380;
const POSES = ['size-[0.8em] -rotate-12', 'mb-[0.12em] size-[1em]', 'size-[0.8em] rotate-12'];

/** A win's stars. If it has only just happened they land one by one, each on a higher note. */
export function ArrivingStars({ count, isFresh }: { count: number; isFresh: boolean }): ReactNode {
  const [landed, setLanded] = useState(isFresh ? 0 : count);
  useEffect(() => {
    if (landed >= count) return;
    const timer = setTimeout(() => {
      playSound('star', landed * 2);
      setLanded(landed + 1);
    }, GAP_MS);
    return () => clearTimeout(timer);
  }, [landed, count]);

  return (
    <div
      dir="ltr"
      role="img"
      aria-label={t('{count, plural, one {# star} other {# stars}}', { count })}
      className="flex shrink-0 items-end"
    >
      {POSES.map((pose, index) => (
        <span key={index} className={`grid *:col-start-1 *:row-start-1 *:size-full ${pose}`}>
          <Star className="fill-well text-raised" />
          {index < landed && (
            <>
              <span
                className={`scale-150 rounded-full border-4 border-dotted border-gold opacity-0 ${isFresh ? 'animate-[star-burst_500ms_200ms_ease-out]' : ''}`}
              />
              <Star
                className={`relative fill-gold text-gold drop-shadow-[0_2px_0_var(--gold-edge)] ${isFresh ? 'animate-[star-land_340ms_ease-out]' : ''}`}
              />
            </>
          )}
        </span>
      ))}
    </div>
  );
}
