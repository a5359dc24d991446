import { lazy, Suspense, type ReactNode } from 'react';
import { Boundary } from '../../platform/ui/Boundary.tsx';
import type { OfferProps } from './NotificationOffer.tsx';

const Offer = lazy(async () => ({
  default: (await import('./NotificationOffer.tsx')).NotificationOffer,
}));

/** Lazily loads `NotificationOffer`, so that a screen neither waits for it nor fails with it. It needs the chain. */
export function LazyOffer(props: OfferProps): ReactNode {
  return (
    <Boundary fallback={null}>
      <Suspense>
        <Offer {...props} />
      </Suspense>
    </Boundary>
  );
}
