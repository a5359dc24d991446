import { useRef, useState, type TouchEvent } from 'react';

const PULL_PIXELS = 70;

interface Pull {
  /** The page has been pulled far enough that letting go will refresh it. */
  isPulled: boolean;
  handlers: Record<'onTouchStart' | 'onTouchMove' | 'onTouchEnd', (event: TouchEvent) => void>;
}

/** Pull to refresh, for a scrolling element that is given the handlers. */
export function usePull(refresh: () => void): Pull {
  const from = useRef(Infinity);
  const [isPulled, setPulled] = useState(false);
  return {
    isPulled,
    handlers: {
      onTouchStart({ currentTarget, touches }) {
        from.current = currentTarget.scrollTop <= 0 ? touches[0]!.clientY : Infinity;
      },
      onTouchMove: ({ touches }) => setPulled(touches[0]!.clientY - from.current > PULL_PIXELS),
      onTouchEnd() {
        if (isPulled) refresh();
        setPulled(false);
      },
    },
  };
}
