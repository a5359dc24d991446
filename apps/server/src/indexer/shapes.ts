// What the read routes answer with. These are the SDK's own types, with bigints as text.
import * as v from 'valibot';
import { address, big, bytes, oneOf, small, whole } from '../http/fields.ts';
import type { Index } from './follow.ts';

const number = v.number();

export const id = whole(48);

/** How far the index had got. If it `isLive`, that is within a few blocks of the chain. */
export const freshness = { block: big, isLive: v.boolean() };

/** Call it before reading, so that an answer is never older than it says. */
export function freshnessOf(index: Index): { block: bigint; isLive: boolean } {
  const { block, isLive } = index.status();
  return { block: block < 0n ? 0n : block, isLive };
}

export const paging = {
  cursor: v.optional(v.pipe(whole(62), v.description('The `next` of the page before'))),
  limit: v.optional(
    v.pipe(small, v.minValue(1, 'must be at least 1'), v.maxValue(100, 'must be at most 100')),
    20,
  ),
};

export const pageOf = <Item extends v.GenericSchema>(
  item: Item,
): v.ObjectSchema<
  typeof freshness & { items: v.ArraySchema<Item, undefined>; next: typeof big },
  undefined
> => v.object({ ...freshness, items: v.array(item), next: big });

/** Makes a page of rows that were asked for with one to spare. `next` is 0 at the end. */
export function toPage<Row extends { id: bigint }>(
  rows: Row[],
  limit: number,
): { items: Row[]; next: bigint } {
  return { items: rows.slice(0, limit), next: rows[limit]?.id ?? 0n };
}

export const game = v.object({
  ...{ id: big, player: address, tournamentId: big, seedHash: bytes, salt: bytes },
  status: oneOf('active', 'submitted', 'abandoned', 'rejected', 'unknown'),
  format: oneOf('ranked', 'replay', 'live', 'arena', 'unknown'),
  ...{ rulesVersion: number, moveLimit: number, moveCount: number, score: number },
  ...{ startBlock: big, lastBlock: big, updatedAt: number },
});

export const replay = v.object({
  rulesVersion: number,
  deal: v.union([big, v.pipe(v.array(big), v.readonly())]),
  moves: v.pipe(v.array(v.object({ pieceIndex: number, row: number, col: number })), v.readonly()),
  placed: v.optional(v.pipe(v.array(number), v.readonly())),
});

export const review = v.pipe(
  v.nullable(v.object({ version: number, accuracy: v.nullable(number), trios: number })),
  v.description(
    'The coach’s measure of the game: its accuracy in thousandths, over this many graded trios. It is null until the game is over and has been reviewed',
  ),
);

export const tournament = v.object({
  id: big,
  terms: v.object({
    ...{ name: v.string(), token: address, entryFee: big, inviteSigner: v.optional(address) },
    ...{ startTime: number, joinDeadline: number, endTime: number },
    ...{
      format: oneOf('replay', 'live', 'arena', 'unknown'),
      maxPlayers: number,
      moveLimit: number,
      attempts: number,
    },
    prizeShares: v.optional(v.pipe(v.array(number), v.readonly())),
    ...{ referee: v.optional(address), reviewSeconds: v.optional(number) },
    turnSeconds: v.optional(number),
  }),
  status: oneOf('open', 'settled', 'refunded', 'cancelled', 'unknown'),
  ...{ creator: address, rulesVersion: number, playerCount: number },
  ...{ sponsorship: big, prizePool: big, canFinalize: v.boolean(), pagesLeft: number },
  lastChange: v.optional(number),
  joiningWasBlocked: v.boolean(),
  hasStrikes: v.boolean(),
  series: v.optional(v.object({ firstId: big, nextId: big, isWeekly: v.boolean() })),
});

export const standing = v.object({
  player: address,
  place: number,
  score: number,
  gameId: big,
  prize: big,
  review,
});

const side = v.object({
  player: address,
  root: bytes,
  shots: v.array(number),
  struck: v.array(number),
});

export const duel = v.object({
  id: big,
  status: oneOf('open', 'playing', 'won', 'paid', 'refunded', 'unknown'),
  ending: v.optional(oneOf('fleet-sunk', 'fleet-short', 'resigned', 'timed-out', 'forfeited')),
  ...{
    lead: v.picklist([0, 1]),
    unanswered: v.optional(number),
    moveSeconds: number,
    deadline: number,
  },
  ...{ token: address, stake: big, sides: v.tuple([side, side]) },
  isLoserRepaid: v.boolean(),
});
