import { memo, type ReactNode } from 'react';
import { BackLink } from '../../platform/ui/Page.tsx';
import type { Mode } from './mode.ts';
import { ModeTabs } from './ModeTabs.tsx';

/** The tabs that choose a mode, or for a game that was opened from another screen, its name and a back arrow. */
export const TopBar = memo(function TopBar({
  title,
  heading,
  back,
}: Pick<Mode, 'title' | 'heading' | 'back'>): ReactNode {
  return (
    <>
      <title>{`${title} · Blokaz`}</title>
      <div className={back ? 'flex items-center gap-1' : 'sr-only'}>
        {back && <BackLink href={back} />}
        <h1
          dir="auto"
          className={heading ? 'sr-only' : 'line-clamp-2 text-lg/[1.2] font-semibold wrap-anywhere'}
        >
          {title}
        </h1>
        {heading}
      </div>
      {!back && <ModeTabs current={title} />}
    </>
  );
});
