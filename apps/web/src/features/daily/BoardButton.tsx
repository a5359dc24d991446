import { Suspense, useState, type ReactNode } from 'react';
import { lazyScreen } from '../../chain/lazyScreen.tsx';
import { Boundary } from '../../platform/ui/Boundary.tsx';

const DailySheet = lazyScreen(async () => (await import('./DailySheet.tsx')).DailySheet);

/** Opens the Daily's board and calendar, whether or not today's has been played. */
export function BoardButton({
  day,
  children,
  className,
}: {
  day: number;
  children: ReactNode;
  className: string;
}): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" className={className} onClick={() => setOpen(true)}>
        {children}
      </button>
      <Boundary fallback={null}>
        <Suspense>{isOpen && <DailySheet day={day} onClose={() => setOpen(false)} />}</Suspense>
      </Boundary>
    </>
  );
}
