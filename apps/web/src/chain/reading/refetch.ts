import type { Query, QueryClient } from '@tanstack/react-query';

/**
 * Reads the matching queries on screen again, after a change. A read that is under way may be from before the change,
 * so another follows it. It is not cancelled, or with a slow network and many changes no read would ever finish.
 */
export function refetch(client: QueryClient, predicate: (query: Query) => boolean): void {
  for (const { queryKey, state } of client.getQueryCache().findAll({ type: 'active', predicate })) {
    const read = (): Promise<void> =>
      client.refetchQueries({ type: 'active', queryKey, exact: true }, { cancelRefetch: false });
    void (state.fetchStatus === 'idle' ? read() : read().then(read));
  }
}
