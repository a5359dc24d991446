import type { Blokaz } from '@blokaz/sdk';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useBlokaz } from '../../chain/reading/useRead.ts';
import { sessions } from '../../chain/server/savedSessions.ts';
import { findSession } from '../../chain/server/session.ts';
import { useSession, type Player } from '../../chain/wallets/player.ts';
import { wordError } from '../../chain/wordError.ts';
import { useHost } from '../../platform/farcaster/host.ts';
import { useSaved } from '../../platform/storage/useSaved.ts';
import { readNotifications, type DeviceState, type Subscriptions } from './device.ts';

type Work = (blokaz: Blokaz, player: Player) => Promise<unknown>;

interface Notifications {
  /** Undefined while it loads, with no player, or if the server is not answering. */
  state?: DeviceState;
  subscriptions?: Subscriptions;
  isDown: boolean;
  isBusy: boolean;
  /** Why the last change failed. */
  error?: string;
  /** Runs the work, and then refetches the state. A failure is reported in `error`. */
  change(work: Work): Promise<void>;
}

export function useNotifications(): Notifications {
  const blokaz = useBlokaz();
  const { player } = useSession();
  const { host, isDetecting } = useHost();
  useSaved(sessions);
  const isSignedIn = Boolean(player && findSession(blokaz, player.address));
  const query = useQuery<Pick<Notifications, 'state' | 'subscriptions'>>({
    queryKey: ['notices', player?.address, isSignedIn, host !== undefined],
    queryFn: () => readNotifications(blokaz, player!),
    enabled: Boolean(blokaz.server && player) && !isDetecting,
    placeholderData: (before, last) => (last?.queryKey[1] === player?.address ? before : undefined),
    staleTime: 0,
  });
  const mutation = useMutation({
    mutationFn: (work: Work) => work(blokaz, player!).finally(() => query.refetch()),
  });
  return {
    ...query.data,
    isDown: query.isError,
    isBusy: mutation.isPending,
    error: mutation.error ? wordError(mutation.error) : undefined,
    change: (work) =>
      mutation.mutateAsync(work).then(
        () => undefined,
        () => undefined,
      ),
  };
}
