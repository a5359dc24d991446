import * as v from 'valibot';
import { address } from '../../http/fields.ts';

export const personSchema = v.object({
  address,
  owner: v.pipe(address, v.description('A linked guest’s parent, and for anyone else themselves')),
  name: v.pipe(v.string(), v.description('Only a Farcaster username starts with @')),
  picture: v.optional(v.string()),
  isProgram: v.boolean(),
  isVerified: v.optional(
    v.pipe(v.boolean(), v.description('The operator vouches for them as an organiser')),
  ),
});

/** Longer than any name, so that a name's own rules say what is wrong with it. */
export const typedName = v.pipe(v.string('must be text'), v.maxLength(200, 'is too long'));
