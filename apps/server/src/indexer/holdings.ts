// Rebuilds the row of a credit, a trophy or a guest's parent from all the events about it.
import { and, eq } from 'drizzle-orm';
import { zeroAddress, type Address } from 'viem';
import type { Db } from '../db/database.ts';
import { credits, parents, trophies, type ChainEvent } from '../db/schema/indexer.ts';

/** In the order of the contract's enum. */
const KINDS = ['tournament', 'week', 'duel'] as const;

/** @param names The parts of the events' `subject` after its kind, such as `['5']` for `trophy:5`. */
type Saver = (tx: Db, names: string[], events: ChainEvent[]) => Promise<void>;

export const HOLDINGS: Record<string, Saver> = {
  async credit(tx, names, events) {
    const [ledger, token, account] = names as ['BlokzGame' | 'BlokzDuel', Address, Address];
    // A claim pays out the whole credit, so only the events since the last claim count.
    const since = events.slice(events.findLastIndex(({ name }) => name === 'Claimed') + 1);
    const amount = since.reduce((sum, { args }) => sum + ((args.amount as bigint) ?? 0n), 0n);
    await tx
      .delete(credits)
      .where(
        and(eq(credits.account, account), eq(credits.ledger, ledger), eq(credits.token, token)),
      );
    if (amount > 0n) await tx.insert(credits).values({ account, ledger, token, amount });
  },

  async trophy(tx, [name], events) {
    const id = BigInt(name!);
    await tx.delete(trophies).where(eq(trophies.id, id));
    const minted = events.find((event) => event.name === 'TrophyMinted');
    const { winner, kind, contest } = (minted?.args ?? {}) as {
      winner: Address;
      kind: number;
      contest: bigint;
    };
    const owner = events.findLast((event) => event.name === 'Transfer')?.args.to as Address;
    if (KINDS[kind])
      await tx.insert(trophies).values({ id, winner, owner, kind: KINDS[kind], contest });
  },

  async guest(tx, [name], events) {
    const [guest, parent = zeroAddress] = [name, events.at(-1)?.args.parent] as [Address, Address?];
    await tx.delete(parents).where(eq(parents.guest, guest));
    if (parent !== zeroAddress) await tx.insert(parents).values({ guest, parent });
  },
};
