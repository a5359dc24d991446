import { queryClient } from '../reading/queries.ts';

/** Reads again all that is on screen, since names and friends show on most screens. */
export async function rereadPeople(): Promise<void> {
  // An answer that is on its way may be from before the change.
  await queryClient.cancelQueries({ queryKey: ['people'] });
  void queryClient.invalidateQueries({ predicate: ({ queryKey }) => queryKey[0] !== 'people' });
  await queryClient.invalidateQueries({ queryKey: ['people'] });
}
