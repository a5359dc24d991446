// The turns that count: those that players sent here, held against what the index has seen sealed.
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

/** Each seal, with its turn unless its player has gone round the server and not said what that was. */
export async function findSealedTurns(
  db: Db,
  tournamentId: bigint,
): Promise<(Seal & { turn?: Turn })[]> {
  const { round, player, moves, salt, hash } = turns;
  const kept = await db
    .select({ hash, turn: { round, player, moves, salt } })
    .from(turns)
    .where(eq(turns.tournamentId, tournamentId));
  // A hash covers its player, but a program may use the same in two rounds.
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
