import * as api from '@blokaz/api';
import { UserCheck, UserPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Address } from 'viem';
import { callAs } from '../../chain/server/session.ts';
import { useServerMutation } from '../../chain/server/useServerMutation.tsx';
import { Button } from '../../platform/ui/Button.tsx';
import { t } from '../../platform/words.ts';

/** Where one player follows another, if they do. */
export type Followed = 'here' | 'farcaster' | undefined;

/** Put this in a row that wraps, since its error message takes a line of its own. */
export function FollowButton({
  address,
  followed,
}: {
  address: Address;
  followed: Followed;
}): ReactNode {
  const { run, isPending, failure } = useServerMutation((blokaz, player) =>
    callAs(blokaz, player, followed ? api.unfollow : api.follow, { address }, { mayPrompt: true }),
  );
  if (followed === 'farcaster')
    return <span className="self-center text-xs text-muted">{t('Followed on Farcaster')}</span>;

  return (
    <>
      <Button
        look={followed ? 'secondary' : 'primary'}
        icon={followed ? UserCheck : UserPlus}
        busy={isPending}
        onClick={run}
      >
        {followed ? t('Unfollow') : t('Follow')}
      </Button>
      {failure && <div className="order-last w-full">{failure}</div>}
    </>
  );
}
