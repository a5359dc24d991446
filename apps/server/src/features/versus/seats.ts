// Opens tables, and seats players at them.
import { WEEK_SECONDS } from '@blokaz/api';
import { and, eq, gt, notExists, sql, type SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { randomBytes, randomInt } from 'node:crypto';
import { toHex, type Address } from 'viem';
import type { Db } from '../../db/database.ts';
import { isOneOf } from '../../db/family.ts';
import { matches, tables, type MatchRow, type TableRow } from '../../db/schema/versus.ts';
import type { Store } from '../../http/limits.ts';

export const SEATS = { rated: 8, challenge: 16 };
/** A match's row with its index entries, and its share of a table and a program's game. */
const MATCH_BYTES = 700;
/** It has no letter that is easily taken for another. */
const ALPHABET = 'abcdefghjkmnpqrstuvwxyz23456789';
const ID_LENGTH = 12;

/** Who is being seated. */
export interface Sitter {
  player: Address;
  family: Address[];
  store: Store;
}

type NewMatch = Omit<typeof matches.$inferInsert, 'id' | 'tableId' | 'createdAt' | 'changedAt'>;

/** Holds for a match at a table where none of a person's accounts has a seat. */
export function isNewTo(db: Db, family: Address[]): SQL {
  const own = alias(matches, 'own');
  return notExists(
    db
      .select({ id: own.id })
      .from(own)
      .where(and(eq(own.tableId, matches.tableId), isOneOf(own.player, family))),
  );
}

export async function openTable(tx: Db, seatsLeft: number): Promise<TableRow> {
  const closesAt = Date.now() + WEEK_SECONDS * 1000;
  const [table] = await tx
    .insert(tables)
    .values({ seed: toHex(randomBytes(32)), closesAt, seatsLeft })
    .returning();
  return table!;
}

/** Takes one of a table's seats for a new game, and gives its id. It is undefined if the table has retired. */
export async function takeSeat(
  tx: Db,
  tableId: number,
  game: NewMatch,
  store?: Store,
): Promise<MatchRow['id'] | undefined> {
  const now = Date.now();
  const [table] = await tx
    .update(tables)
    .set({ seatsLeft: sql`${tables.seatsLeft} - 1` })
    .where(and(eq(tables.id, tableId), gt(tables.seatsLeft, 0), gt(tables.closesAt, now)))
    .returning();
  const withdraw = (): Promise<unknown> =>
    tx.update(matches).set({ isOffered: false }).where(eq(matches.tableId, tableId));
  if (!table) return withdraw().then(() => undefined);

  await store?.(MATCH_BYTES);
  const id = Array.from({ length: ID_LENGTH }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
  await tx
    .insert(matches)
    .values({ lapsesAt: table.closesAt, ...game, id, tableId, createdAt: now, changedAt: now });
  if (table.seatsLeft === 0) await withdraw();
  return id;
}
