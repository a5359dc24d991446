import * as v from 'valibot';
import { hexSchema } from '../../platform/storage/hex.ts';
import { saved } from '../../platform/storage/saved.ts';

/** The account that this browser's push subscription is registered to, and the endpoint that the server was given. */
export const pushOwner = saved(
  'push',
  v.nullable(v.object({ version: v.literal(1), account: hexSchema, endpoint: v.string() })),
  null,
);
