import { queryClient } from '../reading/queries.ts';

/** Refetches everything on screen, since names and friends show on most screens. */
export async function rereadPeople(): Promise<void> {
  // A request that is still in flight may return data from before the change.
  await queryClient.cancelQueries({ queryKey: ['people'] });
  void queryClient.invalidateQueries({ predicate: ({ queryKey }) => queryKey[0] !== 'people' });
  await queryClient.invalidateQueries({ queryKey: ['people'] });
}
