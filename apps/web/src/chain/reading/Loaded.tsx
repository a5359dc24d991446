import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Failure, Loading } from '../../platform/ui/states.tsx';
import { wordError } from '../wordError.ts';

/**
 * Shows a read's loading and error states. What was read before stays up when a refresh fails, and
 * the one notice of the network says that it may be out of date.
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
