import { classicDealSeed, RANKED_MOVE_LIMIT } from '@blokaz/engine';
import * as v from 'valibot';
import type { Fields } from '../../../game/runs/machine.ts';
import { writeDeal } from '../../../game/runs/script.ts';
import { hexSchema, type Hex } from '../../../platform/storage/hex.ts';
import { personal } from '../../../platform/storage/personal.ts';

const schema = v.object({
  version: v.literal(1),
  /** The account that committed. Its games count for it, whichever of the person's accounts is connected. */
  player: hexSchema,
  /** Signs each finished game, and can do nothing else. */
  privateKey: hexSchema,
  seed: hexSchema,
  /** Undefined until the chain has recorded the commitment. */
  salt: v.optional(hexSchema),
  /** How many games it has dealt. */
  dealt: v.number(),
  /** The player wants their games ranked. */
  isOn: v.boolean(),
});

export type Commitment = v.InferOutput<typeof schema>;

/** What deals a person's ranked games on this device. Each of their devices has its own. */
export const commitment = personal('commitment', v.nullable(schema), null);

export const isRanked = (found: Commitment | null): found is Commitment & { salt: Hex } =>
  Boolean(found?.salt && found.isOn);

export function changeCommitment(change: Partial<Commitment>): void {
  commitment.update((found) => found && { ...found, ...change });
}

/** The next ranked game, or undefined if games are not ranked. */
export function dealRanked(): Fields | undefined {
  const found = commitment.get();
  if (!isRanked(found)) return undefined;
  const number = found.dealt;
  changeCommitment({ dealt: number + 1 });
  const deal = writeDeal(classicDealSeed(found.seed, found.salt, number));
  return { deal, number, moveLimit: RANKED_MOVE_LIMIT };
}
