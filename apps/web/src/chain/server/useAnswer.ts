import * as api from '@blokaz/api';
import { callServer } from '@blokaz/sdk';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useBlokaz } from '../reading/useRead.ts';

/** Queries a server route about people. With no server or no input, the query stays pending. */
export function useAnswer<Of extends api.Route>(
  route: Of,
  input: api.InputOf<Of> | undefined,
): UseQueryResult<api.AnswerOf<Of>> {
  const blokaz = useBlokaz();
  return useQuery({
    queryKey: ['people', route.path, input],
    queryFn: () => callServer(blokaz, route, input!),
    enabled: Boolean(blokaz.server && input),
  });
}
