// The contract keeps only the top 50. It has to be told of a game that the server has ranked among them, and after a
// strike or a ban, of whoever comes next.
import { isServerGame, weekOf } from '@blokaz/api';
import { gameAbi, getLeaderboard, isBanned } from '@blokaz/sdk';
import { asc, desc, eq, inArray, and, notInArray } from 'drizzle-orm';
import { encodeFunctionData } from 'viem';
import { call } from 'viem/actions';
import type { Db } from '../db/database.ts';
import { signedGames } from '../db/schema/classic.ts';
import { bests, events, type ChainEvent } from '../db/schema/indexer.ts';
import type { ArenaContext } from '../features/tournaments/arena/context.ts';
import type { KeeperCall } from '../sponsor/request.ts';
import { hasReverted } from '../sponsor/transaction.ts';

const SEATS = 50;
const PODIUM = 3;
const REMOVALS = ['EntryStruck', 'PlayerBanned'];

/** The weeks whose boards may have lost an entry through these events. */
export const findShortened = (some: ChainEvent[]): number[] =>
  some
    .filter(({ name }) => REMOVALS.includes(name))
    .map(({ args, time }) => Number(args.epoch ?? weekOf(time)));

export async function findEverShortened(db: Db): Promise<number[]> {
  return findShortened(await db.select().from(events).where(inArray(events.name, REMOVALS)));
}

const topOf = (
  db: Db,
  week: number,
  without: bigint[] = [],
): Promise<(typeof bests.$inferSelect)[]> =>
  db
    .select()
    .from(bests)
    .where(and(eq(bests.week, week), notInArray(bests.gameId, without)))
    .orderBy(desc(bests.score), asc(bests.tieBreak))
    .limit(SEATS);

/**
 * The games in a week's top 50 that only the server has checked, best first.
 *
 * @param stuck Games whose senders have no quota left. They take no seat here, so that they keep nobody else out.
 */
export async function findUnrecorded(db: Db, week: number, stuck: bigint[]): Promise<bigint[]> {
  return (await topOf(db, week, stuck)).map(({ gameId }) => gameId).filter(isServerGame);
}

/** Those among the three that win trophies. */
export async function findUnrecordedPodium(db: Db, week: number): Promise<bigint[]> {
  const podium = (await topOf(db, week)).slice(0, PODIUM);
  return podium.map(({ gameId }) => gameId).filter(isServerGame);
}

/**
 * The call that records one. It counts against its sender's quota, so that nobody can spend the day's upkeep alone.
 *
 * @param isFinal It is on the podium of a week that takes no more games. The budget's last reserve then pays, with no
 * quota, so that spending the rest cannot keep a winner off the chain.
 */
export async function planRecording(
  { db, chain }: ArenaContext,
  id: bigint,
  isFinal = false,
): Promise<KeeperCall | undefined> {
  const [signed] = await db.select().from(signedGames).where(eq(signedGames.id, id));
  if (!signed) return undefined;
  const { player, caller, game } = signed;
  const data = encodeFunctionData({ abi: gameAbi, functionName: 'recordGame', args: [game] });
  const to = chain.addresses.BlokzGame;
  return isFinal
    ? { to, data, share: 'repaid' }
    : { to, data, share: 'upkeep', quota: { player, caller } };
}

/** The call that restores the best game missing from a week's board on the chain, or undefined if none is missing. */
export async function planRestoring(
  { db, chain }: ArenaContext,
  week: number,
): Promise<KeeperCall | undefined> {
  const [board, rows] = await Promise.all([getLeaderboard(chain, BigInt(week)), topOf(db, week)]);
  const seated = new Set(board.map(({ gameId }) => gameId));
  for (const { gameId, player } of rows) {
    // A player who was banned in a later week keeps their row in the index, and cannot be restored.
    if (isServerGame(gameId) || seated.has(gameId) || (await isBanned(chain, player))) continue;
    const data = encodeFunctionData({ abi: gameAbi, functionName: 'restoreEntry', args: [gameId] });
    const restoring = { to: chain.addresses.BlokzGame, data };
    // It reverts if every seat is taken, as happens when two of them are one person's.
    const hasRoom = await call(chain.client, restoring).then(
      () => true,
      (error) => (hasReverted(error) ? false : Promise.reject(error)),
    );
    return hasRoom ? { ...restoring, share: 'upkeep' } : undefined;
  }
}
