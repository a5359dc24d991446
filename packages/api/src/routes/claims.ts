import * as v from 'valibot';
import { address, big, object, oneOf } from '../fields.ts';
import { READ } from '../limits.ts';
import { freshness } from '../paging.ts';
import { route } from '../route.ts';

const credit = v.object({
  account: address,
  ledger: oneOf('BlokzGame', 'BlokzDuel'),
  token: address,
  amount: big,
});

export const listCredits = route({
  method: 'get',
  path: '/credits/:account',
  summary:
    'What an account has been credited and has not claimed. A prize is credited once its tournament is finalized',
  input: object({ account: address }),
  answer: v.object({ ...freshness, items: v.array(credit) }),
  limits: READ,
});
