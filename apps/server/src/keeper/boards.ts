// The contract keeps only the top 50, so after a strike or a ban it has to be told who comes next.
import { gameAbi, getLeaderboard, isBanned } from '@blokaz/sdk';
import { asc, desc, eq, inArray } from 'drizzle-orm';
import { encodeFunctionData } from 'viem';
import type { Db } from '../db/database.ts';
import { bests, events, type ChainEvent } from '../db/schema/indexer.ts';
import type { ArenaContext } from '../features/tournaments/arena/context.ts';
import { weekOf } from '../indexer/weeks.ts';
import type { KeeperCall } from '../sponsor/request.ts';

const SEATS = 50;
const REMOVALS = ['EntryStruck', 'PlayerBanned'];

/** The weeks whose boards these events may have left short. */
export const findShortened = (some: ChainEvent[]): number[] =>
  some
    .filter(({ name }) => REMOVALS.includes(name))
    .map(({ args, time }) => Number(args.epoch ?? weekOf(time)));

export async function findEverShortened(db: Db): Promise<number[]> {
  return findShortened(await db.select().from(events).where(inArray(events.name, REMOVALS)));
}

/** Restores the best game that belongs on a week's board and is missing from it. Nothing if the board is right. */
export async function planRestoring(
  { db, chain }: ArenaContext,
  week: number,
): Promise<KeeperCall | undefined> {
  const [board, rows] = await Promise.all([
    getLeaderboard(chain, BigInt(week)),
    db
      .select()
      .from(bests)
      .where(eq(bests.week, week))
      .orderBy(desc(bests.score), asc(bests.tieBreak))
      .limit(SEATS),
  ]);
  const seated = new Set(board.map(({ gameId }) => gameId));
  for (const { gameId, player } of rows) {
    // A player who was banned in a later week keeps their row in the index, and cannot be restored.
    if (seated.has(gameId) || (await isBanned(chain, player))) continue;
    const data = encodeFunctionData({ abi: gameAbi, functionName: 'restoreEntry', args: [gameId] });
    return { to: chain.addresses.BlokzGame, data, share: 'upkeep' };
  }
}
