import { Check, Minus, Star } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Mark } from '../words.ts';

/** Each mark has its own symbol, as in chess, so that colour is never all that tells them apart. */
const LOOKS: Record<Mark, [color: string, sign: ReactNode]> = {
  Best: ['bg-cyan-300', <Star size="62%" fill="currentColor" />],
  Good: ['bg-green-300', <Check size="70%" strokeWidth={3.5} />],
  Loose: ['bg-amber-200', '?!'],
  Mistake: ['bg-orange-300', '?'],
  Blunder: ['bg-rose-300', '??'],
  ungraded: ['bg-muted', <Minus size="70%" strokeWidth={3.5} />],
};

/** A mark's symbol. Screen readers skip it, so always show the mark's name beside it. */
export function Badge({ mark, size = 24 }: { mark: Mark; size?: number }): ReactNode {
  const [color, sign] = LOOKS[mark];
  return (
    <span
      aria-hidden
      className={`grid shrink-0 place-items-center rounded-full leading-none font-bold text-ink ${color}`}
      style={{ width: size, height: size, fontSize: size * 0.6 }}
    >
      {sign}
    </span>
  );
}
