import { lazy, Suspense, type ReactNode } from 'react';
import { Boundary } from '../../platform/ui/Boundary.tsx';
import type { OfferProps } from './NotificationOffer.tsx';

const Offer = lazy(async () => ({
  default: (await import('./NotificationOffer.tsx')).NotificationOffer,
}));

/** The offer of notifications, for a screen that has the chain. The screen neither waits for it nor fails with it. */
export function LazyOffer(props: OfferProps): ReactNode {
  return (
    <Boundary fallback={null}>
      <Suspense>
        <Offer {...props} />
      </Suspense>
    </Boundary>
  );
}
