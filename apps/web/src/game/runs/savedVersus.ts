import * as v from 'valibot';
import { personal } from '../../platform/storage/personal.ts';

/** What this device keeps of Versus. The server has the rest. */
export const versus = personal(
  'versus',
  v.object({
    version: v.literal(1),
    /** The turn in play, with the moves that have not been sent, and when it last changed in unix milliseconds. */
    open: v.optional(
      v.object({ id: v.string(), turn: v.number(), moves: v.string(), changedAt: v.number() }),
    ),
    /** The rated wins that the server last told of. */
    won: v.number(),
    /** The time, by the server's clock, of the newest news that the player has seen. */
    seenAt: v.number(),
  }),
  { version: 1, open: undefined, won: 0, seenAt: 0 },
);
