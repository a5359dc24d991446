import * as v from 'valibot';
import { noted, object } from '../fields.ts';
import { READ } from '../limits.ts';
import { route } from '../route.ts';

export const getVisitor = route({
  method: 'get',
  path: '/visitor',
  summary:
    'Where the server takes this request to come from, and whether paid contests are offered there',
  input: object({}),
  answer: v.object({
    network: noted(v.string(), 'The address by which limits are counted'),
    isForwarded: noted(v.boolean(), 'A trusted proxy gave that address'),
    country: v.optional(v.string()),
    hasPaidContests: v.boolean(),
  }),
  limits: READ,
});
