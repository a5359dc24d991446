import { DAY } from '@blokaz/look';
import { eq, lt } from 'drizzle-orm';
import type { Address } from 'viem';
import type { Db } from '../../db/database.ts';
import { reports } from '../../db/schema/moderation.ts';
import { now } from '../../services.ts';

export const exportReports = (db: Db, player: Address): Promise<unknown> =>
  db.select().from(reports).where(eq(reports.reporter, player));

export const forgetReports = (db: Db, player: Address): Promise<unknown> =>
  db.delete(reports).where(eq(reports.reporter, player));

/** For this long, a dismissal can be undone. */
const KEEP_DISMISSED_SECONDS = 30 * DAY;

export const pruneReports = (db: Db): Promise<unknown> =>
  db.delete(reports).where(lt(reports.dismissedAt, now() - KEEP_DISMISSED_SECONDS));
