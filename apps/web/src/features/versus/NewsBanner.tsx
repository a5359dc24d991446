import { useEffect } from 'react';
import { useLocation } from 'wouter';
import { useStore } from 'zustand';
import { versus } from '../../game/runs/savedVersus.ts';
import { useBanner } from '../../platform/banners.ts';
import { findNews } from './news.ts';
import { useOwnMatches } from './useVersus.ts';

/** Tells of a challenge or a beaten score from any screen, until the player has been to see it. */
export function NewsBanner(): null {
  const [path] = useLocation();
  const own = useOwnMatches().data;
  const seenAt = useStore(versus.store, ({ value }) => value.seenAt);
  const news = own ? findNews(own).find(({ at }) => at > seenAt) : undefined;
  const seen = (path === '/versus' || path === news?.href) && news?.at;
  useEffect(() => {
    if (seen) versus.update((saved) => ({ ...saved, seenAt: seen }));
  }, [seen]);
  useBanner('versus', seen ? undefined : news);
  return null;
}
