import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Failure, Loading } from '../../platform/ui/states.tsx';
import { wordError } from '../wordError.ts';

/**
 * Shows a query's loading and error states. If a refetch fails, the earlier data stays on screen, and the network
 * banner says that it may be out of date.
 */
export function Loaded<T>({
  query,
  children,
}: {
  query: Pick<UseQueryResult<T>, 'data' | 'isError' | 'error'> & { refetch(): Promise<unknown> };
  children(data: T): ReactNode;
}): ReactNode {
  if (query.data !== undefined) return children(query.data);
  if (!query.isError) return <Loading />;
  return <Failure onRetry={() => void query.refetch()}>{wordError(query.error)}</Failure>;
}
