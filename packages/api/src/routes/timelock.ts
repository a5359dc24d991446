import * as v from 'valibot';
import { address, bytes, object, oneOf } from '../fields.ts';
import { READ } from '../limits.ts';
import { route } from '../route.ts';

const proposal = v.object({
  id: bytes,
  salt: bytes,
  predecessor: bytes,
  readyAt: v.number(),
  calls: v.array(v.object({ to: address, data: bytes })),
  stage: oneOf('queued', 'ready', 'done', 'cancelled'),
});

export const listProposals = route({
  method: 'get',
  path: '/proposals',
  summary: 'All that waits in the timelock, and then the last 10 that were done or cancelled',
  input: object({}),
  answer: v.object({ items: v.array(proposal) }),
  limits: READ,
});
