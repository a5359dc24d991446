// Finds a player a rated opponent: another person's game near their rating, or else a program.
import {
  dealTable,
  DeterministicRNG,
  matchReplay,
  nearestProgram,
  packTurn,
  playReplay,
  playTable,
  PROGRAMS,
} from '@blokaz/engine';
import {
  and,
  asc,
  between,
  desc,
  eq,
  gt,
  inArray,
  isNotNull,
  isNull,
  ne,
  or,
  sql,
  type SQL,
} from 'drizzle-orm';
import { randomBytes } from 'node:crypto';
import { toHex, type Address } from 'viem';
import type { Db } from '../../db/database.ts';
import { isOneOf } from '../../db/family.ts';
import { matches, type MatchRow } from '../../db/schema/versus.ts';
import { findPeople } from '../people/names.ts';
import { findRatings } from './ratings.ts';
import { isNewTo, openTable, SEATS, takeSeat, type Sitter } from './seats.ts';
import { isOver } from './turns.ts';

type Pool = MatchRow['pool'];

/** How far from a player's rating an opponent's may be. */
const NEAR = 120;
/** A game in play is offered only while its player is making turns. */
const ACTIVE_MS = 45_000;
/** How many games are looked at on each side of a rating. */
const CANDIDATES = 4;
/** A program's rating is fixed, and so as good as certain. */
const PROGRAM_DEVIATION = 30;

/** For each account, its pool. A person is in the programs' if any account of theirs has been declared or marked. */
export async function findPools(db: Db, accounts: Address[]): Promise<Pool[]> {
  const people = await findPeople(db, accounts);
  const owners = people.filter(({ owner, address }) => owner !== address).map(({ owner }) => owner);
  const programs = [...people, ...(owners.length > 0 ? await findPeople(db, owners) : [])]
    .filter(({ isProgram }) => isProgram)
    .map(({ owner }) => owner);
  return people.map(({ owner }) => (programs.includes(owner) ? 'programs' : 'people'));
}

/** Offered games at tables that this person has not met. Those that are over come first, since they decide at once. */
async function findOffered(
  db: Db,
  family: Address[],
  pool: Pool,
  rating: number,
): Promise<MatchRow[]> {
  const isRaceable = or(
    isNull(matches.lapsesAt),
    and(gt(matches.changedAt, Date.now() - ACTIVE_MS), sql`cardinality(${matches.turns}) > 0`),
  );
  const find = (where: SQL, order: SQL): Promise<MatchRow[]> =>
    db
      .select()
      .from(matches)
      .where(
        and(
          sql`${matches.isOffered}`,
          eq(matches.pool, pool),
          where,
          isRaceable,
          isNewTo(db, family),
        ),
      )
      .orderBy(order)
      .limit(CANDIDATES);
  const found = [
    ...(await find(between(matches.rating, rating, rating + NEAR), asc(matches.rating))),
    ...(await find(between(matches.rating, rating - NEAR, rating), desc(matches.rating))),
  ];
  const gap = (game: MatchRow): number => Math.abs(game.rating - rating);
  return found.sort((a, b) => Number(isOver(b)) - Number(isOver(a)) || gap(a) - gap(b));
}

async function seatProgram(
  tx: Db,
  pool: Pool,
  program: number,
): Promise<Pick<MatchRow, 'id' | 'tableId'>> {
  const table = await openTable(tx, SEATS.rated);
  const trios = dealTable(table.seed);
  const turns = playTable(
    trios,
    PROGRAMS[program]!,
    new DeterministicRNG(BigInt(toHex(randomBytes(32)))),
  );
  const id = await takeSeat(tx, table.id, {
    pool,
    program,
    rating: PROGRAMS[program]!.rating,
    deviation: PROGRAM_DEVIATION,
    turns: turns.map(packTurn),
    grades: [],
    score: playReplay(matchReplay(trios, turns)).score,
    lapsesAt: null,
  });
  return { id: id!, tableId: table.id };
}

/**
 * Seats a player for a rated match, and gives its id. A person has one in play at a time, so it may be that one.
 *
 * @param program For a rematch, the program to meet.
 */
export async function seatRated(
  tx: Db,
  { player, family, store }: Sitter,
  program?: number,
): Promise<string> {
  const [inPlay] = await tx
    .select({ id: matches.id })
    .from(matches)
    .where(
      and(
        isOneOf(matches.player, family),
        isNotNull(matches.lapsesAt),
        ne(matches.pool, 'challenge'),
      ),
    );
  if (inPlay) return inPlay.id;

  const [{ rating, deviation }] = await findRatings(tx, family);
  const pool = (await findPools(tx, family)).includes('programs') ? 'programs' : 'people';
  const race = ({ id, tableId }: Pick<MatchRow, 'id' | 'tableId'>): Promise<string | undefined> =>
    takeSeat(
      tx,
      tableId,
      { pool, player, rating, deviation, opponentId: id, isOffered: true },
      store,
    );
  const raceProgram = async (which: number): Promise<string> =>
    (await race(await seatProgram(tx, pool, which)))!;
  if (program !== undefined) return raceProgram(program);

  const offered = await findOffered(tx, family, pool, rating);
  // An account may have moved to the other pool since it played.
  const pools =
    offered.length > 0
      ? await findPools(
          tx,
          offered.map((game) => game.player!),
        )
      : [];
  const moved = offered.filter((_, index) => pools[index] !== pool);
  if (moved.length > 0)
    await tx
      .update(matches)
      .set({ isOffered: false })
      .where(
        inArray(
          matches.id,
          moved.map(({ id }) => id),
        ),
      );
  for (const game of offered) {
    const id = !moved.includes(game) && (await race(game));
    if (id) return id;
  }
  return raceProgram(nearestProgram(rating));
}
