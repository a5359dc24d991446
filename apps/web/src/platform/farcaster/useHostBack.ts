import { useEffect } from 'react';
import { useLocation } from 'wouter';
import { useHost } from './host.ts';

/**
 * Points the host's back control where the screen's own back arrow leads. The browser's history
 * will not do: a Mini App opened from a cast has none.
 */
export function useHostBack(href: string): void {
  const showBack = useHost((state) => state.host?.showBack);
  const [, navigate] = useLocation();
  useEffect(() => {
    showBack?.(() => navigate(href));
    return () => showBack?.(null);
  }, [showBack, navigate, href]);
}
