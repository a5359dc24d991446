import { UserCheck, UserPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Address } from 'viem';
import { Button } from '../../platform/ui/Button.tsx';
import { askAs } from '../../chain/server/session.ts';
import { useChange } from '../../chain/server/useChange.tsx';

/** Where one player follows another, if they do. */
export type Followed = 'here' | 'farcaster' | undefined;

/** Put it in a row that wraps: a failure takes a line of its own. */
export function FollowButton({
  address,
  followed,
}: {
  address: Address;
  followed: Followed;
}): ReactNode {
  const { run, isBusy, failure } = useChange();
  if (followed === 'farcaster')
    return <span className="self-center text-xs text-muted">Followed on Farcaster</span>;
  const [path, asking] = followed
    ? [`me/follows/${address}`, { method: 'DELETE' as const }]
    : ['me/follows', { body: { address } }];
  return (
    <>
      <Button
        look={followed ? 'secondary' : 'primary'}
        icon={followed ? UserCheck : UserPlus}
        busy={isBusy}
        onClick={() =>
          void run((blokaz, player) => askAs(blokaz, player, path, asking, { mayPrompt: true }))
        }
      >
        {followed ? 'Unfollow' : 'Follow'}
      </Button>
      {failure && <div className="order-last w-full">{failure}</div>}
    </>
  );
}
