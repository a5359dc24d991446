import type { ReactNode } from 'react';

export function Logo({ withName = false }: { withName?: boolean }): ReactNode {
  return (
    <span className="flex shrink-0 items-center gap-2 text-[24px] font-bold tracking-wide">
      <img src="/logo.svg" alt={withName ? '' : 'Blokaz'} width={30} height={30} />
      {withName && 'Blokaz'}
    </span>
  );
}
