import { useLayoutEffect, type ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { create, useStore } from 'zustand';
import { useBanners } from '../banners.ts';
import { storageFault } from '../storage/storage.ts';
import { t } from '../words.ts';

const FAULTS = {
  denied: t('This browser cannot save, so a reload would lose your game.'),
  newer: t('A newer Blokaz saved some of your data. Until you update, changes to it are not kept.'),
};
const BANNER =
  'flex min-w-0 flex-1 items-center-safe justify-center overflow-x-hidden overflow-y-auto rounded-lg px-1';

/** Whether the screen shows the banners itself, so that the shell need not. */
export const useHasStatusLine = create(() => false);

/** The banners, most urgent first, side by side in one row. */
export function BannerList({ className }: { className: string }): ReactNode {
  const [location] = useLocation();
  const fault = useStore(storageFault);
  const banners = Object.entries(useBanners()).flatMap(([topic, banner]) =>
    banner && banner.href !== location ? [{ topic, ...banner }] : [],
  );
  // While the network is down, show only that warning, since the player could not act on the other banners.
  const outage = banners.find(({ href }) => !href)?.text;
  const links = outage ? [] : banners;
  const warning = outage ?? (fault && FAULTS[fault]);
  return (
    <div
      role="group"
      aria-label={t('Notices')}
      aria-live="polite"
      className={`flex gap-1 text-center text-xs/[1.1] font-medium empty:hidden ${className}`}
    >
      {links.map(({ topic, text, href }) => (
        <Link key={topic} href={href!} className={`${BANNER} bg-gold text-ink -outline-offset-2`}>
          <span>{text}</span>
        </Link>
      ))}
      {warning && (
        <p className={`${BANNER} bg-amber-400/15 text-[0.9em] text-amber-200`}>{warning}</p>
      )}
    </div>
  );
}

const BESIDE_STATUS = (
  <BannerList className="min-w-0 flex-1 group-has-data-urgent:hidden has-[p,:nth-child(2)]:flex-2 spread:*:min-h-8" />
);

/**
 * A line of fixed height above a board, for the screen's own status and for the banners. Anywhere else, banners would
 * move the board as they came and went. It grows only for a translation that would not fit. A status marked `data-urgent` has the line to itself.
 */
export function StatusLine({
  className,
  children,
}: {
  className: string;
  children: ReactNode;
}): ReactNode {
  useLayoutEffect(() => {
    useHasStatusLine.setState(true, true);
    return () => useHasStatusLine.setState(false, true);
  }, []);
  return (
    <div
      className={`group flex gap-1.5 text-[13px]/3.5 text-balance text-muted spread:text-sm/[1.1] [html:not([lang=en])_&]:h-auto ${className}`}
    >
      <div className="grid min-w-0 flex-1 grid-cols-1 items-center overflow-y-auto group-has-[[role=group]>*]:text-xs/[1.1] empty:hidden spread:overflow-visible">
        {children}
      </div>
      {BESIDE_STATUS}
    </div>
  );
}
