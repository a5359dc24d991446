import { askServer } from '@blokaz/sdk';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useBlokaz } from '../reading/useRead.ts';

/** Reads a route about people. With no server, or no path, it stays pending. */
export function useAnswer<Answer>(
  path: string | undefined,
  query?: object,
): UseQueryResult<Answer> {
  const blokaz = useBlokaz();
  return useQuery({
    queryKey: ['people', path, query],
    queryFn: () => askServer<Answer>(blokaz, path!, { query }),
    enabled: Boolean(blokaz.server && path),
  });
}
