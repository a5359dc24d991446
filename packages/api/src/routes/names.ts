import * as v from 'valibot';
import { address, object } from '../fields.ts';
import { READ } from '../limits.ts';
import { route } from '../route.ts';
import { person } from '../shapes/person.ts';

export const getNames = route({
  method: 'get',
  path: '/names',
  summary: 'The names and pictures of up to 100 players, in the order asked',
  input: object({
    addresses: v.pipe(
      v.string('must be addresses, with commas between'),
      v.transform((list) => list.split(',').filter((part) => part.trim())),
      v.maxLength(100, 'must be at most 100'),
      v.array(address),
    ),
  }),
  answer: v.object({ items: v.array(person) }),
  limits: READ,
});
