import { eq } from 'drizzle-orm';
import type { Address } from 'viem';
import type { Db } from '../../db/database.ts';
import { reports } from '../../db/schema/moderation.ts';

export const exportReports = (db: Db, player: Address): Promise<unknown> =>
  db.select().from(reports).where(eq(reports.reporter, player));

export const forgetReports = (db: Db, player: Address): Promise<unknown> =>
  db.delete(reports).where(eq(reports.reporter, player));
