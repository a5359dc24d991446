import * as v from 'valibot';
import { address, noted } from '../fields.ts';

export const person = v.object({
  address,
  owner: noted(address, 'A linked guest’s parent, and for anyone else themselves'),
  name: noted(v.string(), 'Only a Farcaster username starts with @'),
  picture: v.optional(v.string()),
  isProgram: v.boolean(),
  isVerified: v.optional(noted(v.boolean(), 'The operator vouches for them as an organiser')),
});
