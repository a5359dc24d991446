// Gathers turns into batches, and has the sponsor send them in time.
import { encodeSeal, roundTimesOf, type Arena } from '@blokaz/sdk';
import { and, eq, getTableColumns, gt, inArray, lte, not, type SQL } from 'drizzle-orm';
import { groupBy } from '../chain/groupBy.ts';
import { arenaSeats, turns } from '../db/schema/arena.ts';
import { oneAtATime } from '../oneAtATime.ts';
import type { Sponsor } from '../sponsor/sponsor.ts';
import type { Stage } from './stage.ts';

/** How long a turn waits for others to share its transaction, in milliseconds: early in a round, and late. */
const GATHER_MS = { early: 1500, late: 150 };
/** After this long, a turn is taken up again: its instance has died, or the sponsor refused it. */
const CLAIM_MS = 2500;
/** A batch's limit of gas. A turn that is signed by a play key takes the most. */
const GAS = { batch: 120_000n, turn: 24_000n };

const URGENCIES = arenaSeats.urgency.enumValues;

type Row = typeof turns.$inferSelect & Pick<typeof arenaSeats.$inferSelect, 'urgency'>;

export interface Sealer {
  /** Call it once a turn has been saved. */
  expect(arena: Arena, round: number): void;
  stop(): Promise<void>;
}

export function startSealer({ db, index, clock, log, findArena }: Stage, sponsor: Sponsor): Sealer {
  const sending = new Set<Promise<unknown>>();

  async function seal(batch: Row[]): Promise<void> {
    const { tournamentId, round, urgency } = batch[0]!;
    await sponsor.keep({
      ...encodeSeal({ arena: await findArena(tournamentId), turns: batch }),
      ...{ gas: GAS.batch + GAS.turn * BigInt(batch.length), urgency },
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
    // A claim is one statement, so no two instances take the same turn.
    const isDue: SQL[] = [not(turns.isSent), gt(turns.sealBy, Math.floor(clock.now()))];
    const isSeat = [
      eq(arenaSeats.tournamentId, turns.tournamentId),
      eq(arenaSeats.player, turns.player),
    ];
    const claimed = await db
      .update(turns)
      .set({ claimedAt: Date.now() })
      .from(arenaSeats)
      .where(and(...isDue, ...isSeat, lte(turns.claimedAt, Date.now() - CLAIM_MS)))
      .returning({ ...getTableColumns(turns), urgency: arenaSeats.urgency });
    // The most urgent start first, and none waits for another to end.
    claimed.sort((a, b) => URGENCIES.indexOf(a.urgency) - URGENCIES.indexOf(b.urgency));
    const batches = groupBy(claimed, (row) => `${row.tournamentId}:${row.round}:${row.urgency}`);
    for (const batch of batches.values()) {
      const sealing: Promise<unknown> = seal(batch)
        .catch((err) => log.warn({ err, turns: batch.length }, 'Turns could not be sealed'))
        .finally(() => sending.delete(sealing));
      sending.add(sealing);
    }
  }

  const flushing = oneAtATime(flush, (err) => log.warn({ err }, 'The sealer had a fault'));
  let timer: { at: number; handle: NodeJS.Timeout } | undefined;
  // What another instance left behind is found with each block, unless a batch is being gathered here.
  const unsubscribe = index.subscribe(() => !timer && flushing.wake());

  return {
    expect(arena, round) {
      const isLate = clock.now() + GATHER_MS.early / 1000 > roundTimesOf(arena, round).playBy;
      const wait = GATHER_MS[isLate ? 'late' : 'early'];
      if (timer && timer.at <= Date.now() + wait) return;
      clearTimeout(timer?.handle);
      timer = {
        at: Date.now() + wait,
        handle: setTimeout(() => ((timer = undefined), flushing.wake()), wait),
      };
    },
    async stop() {
      unsubscribe();
      clearTimeout(timer?.handle);
      await flushing.finish();
      await Promise.all(sending);
    },
  };
}
