// Queries for what the operator has hidden or verified. Each such decision is a row of `marks`.
import type { Tournament } from '@blokaz/sdk';
import { and, eq, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { Db } from './database.ts';
import { marks, type Mark } from './schema/moderation.ts';

export const hasMark = async (db: Db, { kind, target }: Mark): Promise<boolean> =>
  (await db.$count(marks, and(eq(marks.kind, kind), eq(marks.target, target)))) > 0;

/** Whether the series that began with this tournament is hidden. */
export const isHiddenSeries = (firstId: SQLWrapper): SQL<boolean> =>
  sql`(${firstId}::text in (select target from marks where kind = 'tournament'))`;

export const isHidden = (db: Db, { id, series }: Tournament): Promise<boolean> =>
  hasMark(db, { kind: 'tournament', target: String(series?.firstId ?? id) });

/** A hidden tournament as the API returns it: with no name, and with all its other terms unchanged. */
export const unnamed = (tournament: Tournament): Tournament => ({
  ...tournament,
  terms: { ...tournament.terms, name: '' },
});
