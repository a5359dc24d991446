import { Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../platform/words.ts';

/** A won star is filled and a missing one is hollow, so they differ by more than colour. */
export function Stars({ count, size }: { count: number; size: number }): ReactNode {
  return (
    <span
      role="img"
      aria-label={t('{count, plural, one {# star} other {# stars}}', { count })}
      className="inline-flex shrink-0"
    >
      {[1, 2, 3].map((star) => (
        <Star
          key={star}
          size={size}
          className={star <= count ? 'fill-gold text-gold' : 'text-muted opacity-60'}
        />
      ))}
    </span>
  );
}
