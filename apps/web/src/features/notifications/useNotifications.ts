import { explainError, type Blokaz } from '@blokaz/sdk';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useHost } from '../../platform/farcaster/host.ts';
import { useBlokaz } from '../../chain/reading/useRead.ts';
import { findSession } from '../../chain/server/session.ts';
import { useSession, type Player } from '../../chain/wallets/player.ts';
import { sessions } from '../../chain/server/savedSessions.ts';
import { useSaved } from '../../platform/storage/useSaved.ts';
import { readNotices, type DeviceState, type Standing } from './device.ts';

interface Notices {
  /** Missing while it loads, with no player, and if the server is not answering. */
  state?: DeviceState;
  standing?: Standing;
  isDown: boolean;
  isBusy: boolean;
  /** Why the last change failed. */
  error?: string;
  /** Starts the work within the press, and then reads how things stand. */
  change(work: (blokaz: Blokaz, player: Player) => Promise<unknown>): Promise<void>;
}

export function useNotices(): Notices {
  const [blokaz, { player }, { host, isDetecting }] = [useBlokaz(), useSession(), useHost()];
  useSaved(sessions);
  const isSignedIn = Boolean(player && findSession(blokaz, player.address));
  const query = useQuery<Pick<Notices, 'state' | 'standing'>>({
    queryKey: ['notices', player?.address, isSignedIn, host !== undefined],
    queryFn: () => readNotices(blokaz, player!),
    enabled: Boolean(blokaz.server && player) && !isDetecting,
    placeholderData: (before, last) => (last?.queryKey[1] === player?.address ? before : undefined),
    staleTime: 0,
  });
  const [{ isBusy, error }, setProgress] = useState<{ isBusy: boolean; error?: string }>({
    isBusy: false,
  });
  return {
    ...{ ...query.data, isDown: query.isError, isBusy, error },
    async change(work) {
      setProgress({ isBusy: true });
      const error = await work(blokaz, player!).then(
        () => undefined,
        (cause) => explainError(cause).message,
      );
      await query.refetch();
      setProgress({ isBusy: false, error });
    },
  };
}
