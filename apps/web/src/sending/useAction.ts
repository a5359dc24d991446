import { explainError, type BlokazError, type Wallet } from '@blokaz/sdk';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import type { Hash } from 'viem';
import { queryClient } from '../network/useRead.ts';
import { connectedWallet } from '../player/wallets.ts';

export interface Transaction<Input> {
  send(input: Input): void;
  reset(): void;
  /** `asking` lasts until the wallet has sent it, and `pending` until the contract shows it. */
  stage: 'idle' | 'asking' | 'pending' | 'done' | 'failed';
  isBusy: boolean;
  hash?: Hash;
  error?: BlokazError;
}

/** The one way that a screen sends a transaction: `action` calls the sdk, and passes `onSent` on. */
export function useTransaction<Input = void>(
  action: (wallet: Wallet, onSent: (hash: Hash) => void, input: Input) => Promise<unknown>,
): Transaction<Input> {
  const [hash, setHash] = useState<Hash>();
  const { mutate, reset, status, error } = useMutation({
    mutationFn: async (input: Input) => action(await connectedWallet(), setHash, input),
    onMutate: () => setHash(undefined),
    onSuccess: () => queryClient.invalidateQueries(),
    onError: () => void queryClient.invalidateQueries(),
  });
  const stages = {
    idle: 'idle',
    pending: hash ? 'pending' : 'asking',
    success: 'done',
    error: 'failed',
  } as const;
  return {
    send: mutate,
    reset,
    stage: stages[status],
    isBusy: status === 'pending',
    hash,
    error: error ? explainError(error) : undefined,
  };
}
