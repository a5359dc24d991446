import { explainError, type Blokaz } from '@blokaz/sdk';
import { useMutation } from '@tanstack/react-query';
import { useId, type ReactNode } from 'react';
import { Note } from '../../platform/ui/states.tsx';
import { queryClient } from '../reading/queries.ts';
import { useBlokaz } from '../reading/useRead.ts';
import { ErrorText } from '../sending/ErrorText.tsx';
import { useSession, type Player } from '../wallets/player.ts';
import { rereadPeople } from './rereadPeople.ts';

interface ServerMutation {
  /** Does nothing while the last call is still under way, so a double tap sends one request. */
  run(): void;
  isPending: boolean;
  /** A note that says why the last call failed, if it did. */
  failure: ReactNode;
}

/** A server request that the player makes by pressing a button. Everything on screen is refetched afterwards. */
export function useServerMutation<Result>(
  work: (blokaz: Blokaz, player: Player) => Promise<Result>,
  onSuccess?: (result: Result) => void,
): ServerMutation {
  const blokaz = useBlokaz();
  const { player } = useSession();
  const mutationKey = [useId()];
  const { mutate, isPending, error } = useMutation({
    mutationKey,
    // Refetch even after a failure: the request may have worked, and only its reply been lost.
    mutationFn: () => work(blokaz, player!).finally(rereadPeople),
    onSuccess: (result) => onSuccess?.(result),
  });
  return {
    run: () => void (queryClient.isMutating({ mutationKey }) || mutate()),
    isPending,
    failure: error && (
      <Note tone="error">
        <ErrorText error={explainError(error)} />
      </Note>
    ),
  };
}
