// Moderation and alerts. None of it changes who is paid.
import { MODERATED, REPORTABLE, RULINGS } from '@blokaz/api';
import { bigint, index, integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import type { Address } from 'viem';
import { SAFE } from '../columns.ts';

/** What the operator has hidden, the organisers whom they have verified, and the accounts that they take for programs. */
export const marks = pgTable(
  'marks',
  {
    kind: text({ enum: MODERATED }).notNull(),
    /** A player's address, a game's id, or the id of the first tournament of a series. */
    target: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.kind, table.target] })],
);

/** Players' reports. A ruling deletes them, but dismissed ones stay a while, so that it can be undone. */
export const reports = pgTable(
  'reports',
  {
    kind: text({ enum: REPORTABLE }).notNull(),
    target: text().notNull(),
    reporter: text().$type<Address>().notNull(),
    reason: text().notNull(),
    time: bigint(SAFE).notNull(),
    dismissedAt: bigint('dismissed_at', SAFE),
  },
  (table) => [
    primaryKey({ columns: [table.kind, table.target, table.reporter] }),
    index().on(table.reporter),
  ],
);

/** The log of all that operators have done here. Nothing changes or deletes a row. */
export const rulings = pgTable('rulings', {
  id: integer().primaryKey().generatedAlwaysAsIdentity(),
  time: bigint(SAFE).notNull(),
  operator: text().$type<Address>().notNull(),
  action: text({ enum: RULINGS }).notNull(),
  kind: text({ enum: MODERATED }).notNull(),
  target: text().notNull(),
  note: text().notNull(),
});

/**
 * A row for each ongoing problem that the operator has been alerted to. The row with the key `events` holds the id of
 * the last chain event that was alerted.
 */
export const alerts = pgTable('alerts', { key: text().primaryKey(), value: text().notNull() });

export type Mark = typeof marks.$inferSelect;
