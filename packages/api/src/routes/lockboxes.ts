// A lockbox is a few encrypted bytes, under an id that only their owner can work out. The server can read none,
// and does not know whose each is. A guest's backups are kept in them.
import * as v from 'valibot';
import { bytes, object } from '../fields.ts';
import { READ } from '../limits.ts';
import { route } from '../route.ts';

const id = v.pipe(bytes, v.length(2 + 2 * 32, 'must be 32 bytes'));
const data = v.pipe(bytes, v.maxLength(2 + 2 * 160, 'must be at most 160 bytes'));

export const putLockbox = route({
  method: 'put',
  path: '/lockboxes/:id',
  summary: 'Keeps a few encrypted bytes. What is first put under an id stays there',
  input: object({ id, data }),
  answer: v.object({}),
  limits: { perMinute: 60, bytes: 1000, stores: { from: 'accounts', bytes: 600 } },
});

export const getLockbox = route({
  method: 'get',
  path: '/lockboxes/:id',
  summary: 'What was put under an id, or null',
  input: object({ id }),
  answer: v.object({ data: v.nullable(bytes) }),
  limits: READ,
});
