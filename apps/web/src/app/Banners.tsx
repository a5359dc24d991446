import type { ReactNode } from 'react';
import { BannerList, useHasStatusLine } from '../platform/ui/BannerList.tsx';

/** The banners, shown above any screen that does not show them itself. */
export function Banners(): ReactNode {
  return (
    !useHasStatusLine() && (
      <aside>
        <BannerList className="flex-wrap px-1 pt-1 *:min-h-7 *:basis-40 sm:text-sm" />
      </aside>
    )
  );
}
