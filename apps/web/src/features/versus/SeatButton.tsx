import type { ComponentProps, ReactNode } from 'react';
import { useSession } from '../../chain/wallets/player.ts';
import { Button } from '../../platform/ui/Button.tsx';
import type { useSeating } from './useVersus.ts';

/** A button that takes a seat, and says why if it could not. */
export function SeatButton({
  of,
  ...button
}: { of: ReturnType<typeof useSeating> } & ComponentProps<typeof Button>): ReactNode {
  const { player, isFinding } = useSession();
  return (
    <div className="grid grid-cols-1 gap-2">
      <Button {...button} busy={of.isPending} disabled={!player || isFinding} onClick={of.run} />
      <div className="whitespace-normal empty:hidden">{of.failure}</div>
    </div>
  );
}
