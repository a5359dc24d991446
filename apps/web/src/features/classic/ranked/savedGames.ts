import { playReplay } from '@blokaz/engine';
import * as v from 'valibot';
import type { Run } from '../../../game/runs/run.ts';
import { replayOf } from '../../../game/runs/script.ts';
import { hexSchema, type Hex } from '../../../platform/storage/hex.ts';
import { personal } from '../../../platform/storage/personal.ts';
import { commitment, isRanked } from './commitment.ts';

const gameSchema = v.object({
  /** The id of the game's run. */
  id: v.string(),
  number: v.number(),
  deal: hexSchema,
  moves: v.string(),
  score: v.number(),
  /**
   * Undefined until it is known. `lower` does not beat the player's week, and `lost` was dealt by a commitment that
   * the chain does not have. `used` is a second game on one deal.
   */
  outcome: v.optional(v.picklist(['counted', 'lower', 'banned', 'lost', 'used'])),
  /** When the server ranked it, in unix milliseconds, if the chain did not have it then. */
  rankedAt: v.optional(v.number()),
});

export type RankedGame = v.InferOutput<typeof gameSchema>;

const schema = v.object({
  version: v.literal(1),
  /** The last ranked game, and before it the best that has not been sent and the best that the server has ranked. */
  all: v.array(gameSchema),
  /** The person's best of the week, and when that week ends, in unix milliseconds by this device's clock. */
  week: v.optional(v.object({ best: v.number(), endsAt: v.number() })),
});

export type RankedGames = v.InferOutput<typeof schema>;

export const rankedGames = personal('ranked-games', schema, { version: 1, all: [] });

/** The games that wait to be sent, best first. */
export function findUnsent({ all }: RankedGames): RankedGame[] {
  return all.filter(({ outcome }) => !outcome).sort((a, b) => b.score - a.score);
}

export function findWeeksBest(games: RankedGames): number {
  const { week } = games;
  const sent = week && Date.now() < week.endsAt ? week.best : 0;
  return Math.max(sent, findUnsent(games)[0]?.score ?? 0);
}

/** This week's best game, if it was sent to the server. Its moves are kept in case the server never records it. */
export function findHeld({ all, week }: RankedGames): RankedGame | undefined {
  const held = all.findLast(({ rankedAt, score }) => rankedAt && score === week?.best);
  return week && Date.now() < week.endsAt ? held : undefined;
}

/** Saves an ended run to be sent, unless it is unranked or its player has turned ranked games off since. */
export function keepRanked(run: Run): void {
  const { id, number, moves } = run;
  if (number === undefined || moves === '' || !isRanked(commitment.get())) return;
  const { score } = playReplay(replayOf(run), run.moveLimit);
  const game = { id, number, deal: run.deal as Hex, moves, score };
  rankedGames.update((games) => ({
    ...games,
    all: [findHeld(games), findUnsent(games)[0], game].filter((kept) => kept !== undefined),
  }));
}
