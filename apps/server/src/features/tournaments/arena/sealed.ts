// Finds the turns that count, by matching those that players sent here with the hashes that were sealed on the chain.
import type { Turn } from '@blokaz/sdk';
import { asc, eq } from 'drizzle-orm';
import type { Address, Hash } from 'viem';
import type { Db } from '../../../db/database.ts';
import { turns } from '../../../db/schema/arena.ts';
import { events } from '../../../db/schema/indexer.ts';

export interface Seal extends Pick<Turn, 'round' | 'player'> {
  hash: Hash;
}

export async function findSeals(db: Db, tournamentId: bigint): Promise<Seal[]> {
  const batches = await db
    .select()
    .from(events)
    .where(eq(events.subject, `seals:${tournamentId}`))
    .orderBy(asc(events.id));
  return batches.flatMap(({ args }) => {
    const { round, players, hashes } = args as {
      round: number;
      players: Address[];
      hashes: Hash[];
    };
    return players.map((player, index) => ({ round, player, hash: hashes[index]! }));
  });
}

/**
 * Each seal on the chain, with its turn. `turn` is missing if the player sealed it without sending it to the server.
 */
export async function findSealedTurns(
  db: Db,
  tournamentId: bigint,
): Promise<(Seal & { turn?: Turn })[]> {
  const { round, player, moves, salt, hash } = turns;
  const kept = await db
    .select({ hash, turn: { round, player, moves, salt } })
    .from(turns)
    .where(eq(turns.tournamentId, tournamentId));
  // The key includes the round, since a program that reuses its salt could have the same hash in two rounds.
  const byHash = new Map(
    kept.map((row) => [`${row.turn.round}:${row.turn.player}:${row.hash}`, row.turn]),
  );
  return (await findSeals(db, tournamentId)).map((seal) => ({
    ...seal,
    turn: byHash.get(`${seal.round}:${seal.player}:${seal.hash}`),
  }));
}

export const findOpenings = async (db: Db, tournamentId: bigint): Promise<Turn[]> =>
  (await findSealedTurns(db, tournamentId)).flatMap(({ turn }) => turn ?? []);
