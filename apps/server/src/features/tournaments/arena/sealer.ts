// Gathers turns into batches, and has the sponsor send them in time.
import { encodeSeal, roundTimesOf, type Arena } from '@blokaz/sdk';
import { and, eq, getTableColumns, gt, inArray, lte, not, type SQL } from 'drizzle-orm';
import { cacheFor } from '../../../cache.ts';
import { turns } from '../../../db/schema/arena.ts';
import { charges, type Charge } from '../../../db/schema/sponsor.ts';
import { groupBy } from '../../../groupBy.ts';
import { Refusal } from '../../../http/refusal.ts';
import { startLoop } from '../../../loop.ts';
import type { Sponsor } from '../../../sponsor/sponsor.ts';
import { chargeSeat, payingForSeal, sealingShareOf } from './charge.ts';
import type { ArenaContext } from './context.ts';

/** How long a turn waits for others to share its transaction, in milliseconds: early in a round, and late. */
const GATHER_MS = { early: 1500, late: 150 };
/** A claimed turn that is still unsent after this long is retried: its instance has died, or the sponsor refused it. */
const CLAIM_MS = 2500;
/**
 * A batch's gas limit: a fixed part, and a part for each turn. That assumes the dearest case, a play key's signature.
 */
const GAS = { batch: 120_000n, turn: 24_000n };

/** The order in which batches are sent: prepaid and paid seats before free ones. */
const SHARES = charges.share.enumValues;

type Row = typeof turns.$inferSelect & Pick<Charge, 'share'>;

export interface Sealer {
  /** Charges a seat unless it is already charged. Returns the refusal that sealing its turn would get now, if any. */
  admit(arena: Arena, turn: Parameters<typeof chargeSeat>[3]): Promise<Refusal | undefined>;
  /** Schedules a batch for this round. Call it once a turn has been saved. */
  expect(arena: Arena, round: number): void;
  stop(): Promise<void>;
}

export function startSealer(context: ArenaContext, sponsor: Sponsor): Sealer {
  const { db, index, clock, log, findArena } = context;
  const refusals = cacheFor<Refusal | false>(500);
  const sending = new Set<Promise<unknown>>();

  async function seal(batch: Row[]): Promise<void> {
    const { tournamentId, round, share } = batch[0]!;
    await sponsor.seal({
      ...encodeSeal({ arena: await findArena(tournamentId), turns: batch }),
      ...payingForSeal(share, tournamentId),
      gas: GAS.batch + GAS.turn * BigInt(batch.length),
    });
    const hashes = batch.map(({ hash }) => hash);
    await db
      .update(turns)
      .set({ isSent: true })
      .where(
        and(
          eq(turns.tournamentId, tournamentId),
          eq(turns.round, round),
          inArray(turns.hash, hashes),
        ),
      );
  }

  async function flush(): Promise<void> {
    // Turns are claimed in a single statement, so no two instances take the same turn.
    const isDue: SQL[] = [not(turns.isSent), gt(turns.sealBy, Math.floor(clock.now()))];
    const isSeat = [
      eq(charges.kind, 'arena'),
      eq(charges.contestId, turns.tournamentId),
      eq(charges.player, turns.player),
    ];
    const claimed = await db
      .update(turns)
      .set({ claimedAt: Date.now() })
      .from(charges)
      .where(and(...isDue, ...isSeat, lte(turns.claimedAt, Date.now() - CLAIM_MS)))
      .returning({ ...getTableColumns(turns), share: charges.share });
    // Batches start in the order of `SHARES`, and then run in parallel.
    claimed.sort((a, b) => SHARES.indexOf(a.share) - SHARES.indexOf(b.share));
    const batches = groupBy(claimed, (row) => `${row.tournamentId}:${row.round}:${row.share}`);
    for (const batch of batches.values()) {
      const sealing: Promise<unknown> = seal(batch)
        .catch((err) => log.warn({ err, turns: batch.length }, 'Turns could not be sealed'))
        .finally(() => sending.delete(sealing));
      sending.add(sealing);
    }
  }

  const loop = startLoop({ name: 'The sealer', log, work: flush });
  // On each block, look for turns that another instance left unsent, unless a batch is already scheduled here.
  const unsubscribe = index.subscribe(() => loop.isScheduled() || loop.runNow());

  return {
    async admit(arena, turn) {
      try {
        const share = sealingShareOf(await chargeSeat(context, sponsor, arena, turn));
        const ask = async (): Promise<Refusal | false> =>
          (await sponsor.whyNotSeal(share)) ?? false;
        return (await refusals(share, ask)) || undefined;
      } catch (error) {
        if (error instanceof Refusal && error.code !== 'too-late') return error;
        throw error;
      }
    },
    expect(arena, round) {
      const isLate = clock.now() + GATHER_MS.early / 1000 > roundTimesOf(arena, round).playBy;
      loop.runWithin(GATHER_MS[isLate ? 'late' : 'early']);
    },
    async stop() {
      unsubscribe();
      await loop.stop();
      await Promise.all(sending);
    },
  };
}
