import { QueryClient, QueryObserver } from '@tanstack/react-query';
import { stringify } from 'viem';
import { expect, test, vi } from 'vitest';
import { refetch } from '../src/chain/reading/refetch.ts';

test('changes that come during a slow read are shown, by one more read', async () => {
  const queryClient = new QueryClient({
    defaultOptions: { queries: { queryKeyHashFn: (key) => stringify(key) } },
  });
  let score = 0;
  const answers: (() => void)[] = [];
  const observer = new QueryObserver(queryClient, {
    queryKey: ['standings', 1n],
    queryFn() {
      const seen = score;
      return new Promise((resolve) => answers.push(() => resolve(seen)));
    },
  });
  const stop = observer.subscribe(() => undefined);
  for (score of [5, 9]) refetch(queryClient, () => true);
  answers[0]!();
  await vi.waitUntil(() => answers.length > 1);
  answers[1]!();
  await vi.waitUntil(() => !observer.getCurrentResult().isFetching);
  expect([observer.getCurrentResult().data, answers.length]).toEqual([9, 2]);
  stop();
});
