import * as v from 'valibot';
import { address, big, object, oneOf } from '../fields.ts';
import { READ } from '../limits.ts';
import { pageOf, paging } from '../paging.ts';
import { route } from '../route.ts';

export const listTrophies = route({
  method: 'get',
  path: '/trophies',
  summary: 'Minted trophies, newest first: everybody’s, or those that one player won',
  input: object({ winner: v.optional(address), ...paging }),
  answer: pageOf(
    v.object({
      id: big,
      winner: address,
      owner: address,
      kind: oneOf('week', 'tournament', 'duel'),
      contest: big,
    }),
  ),
  limits: READ,
});
