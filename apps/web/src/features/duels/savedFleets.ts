import { isLegalFleet, type Fleet } from '@blokaz/engine';
import * as v from 'valibot';
import { hexSchema } from '../../platform/storage/hex.ts';
import { personal } from '../../platform/storage/personal.ts';
import { saved } from '../../platform/storage/saved.ts';

const ship = v.object({ shape: v.number(), row: v.number(), col: v.number() });
const fleet = v.custom<Fleet>(
  (ships) => v.is(v.tuple([ship, ship, ship]), ships) && isLegalFleet(ships),
);

/** The hidden fleets of duels on the chain, by the root that commits to each. */
export const hiddenFleets = saved(
  'fleets',
  v.object({
    version: v.literal(1),
    byRoot: v.record(v.string(), v.object({ fleet, secret: hexSchema })),
  }),
  { version: 1, byRoot: {} },
);

const side = v.object({ fleet, shots: v.array(v.number()) });
const computerDuelSchema = v.object({ version: v.literal(1), player: side, computer: side });

export type ComputerDuel = v.InferOutput<typeof computerDuelSchema>;

export const computerDuel = personal('computer-duel', v.nullable(computerDuelSchema), null);
