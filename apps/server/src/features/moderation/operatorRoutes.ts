// The operator's routes for moderation: the queue of reports, making a ruling, and the log of rulings.
import * as api from '@blokaz/api';
import {
  and,
  count,
  desc,
  eq,
  exists,
  getTableColumns,
  isNotNull,
  isNull,
  lte,
  min,
  sql,
} from 'drizzle-orm';
import type { Db } from '../../db/database.ts';
import { signedGames } from '../../db/schema/classic.ts';
import { marks, reports, rulings } from '../../db/schema/moderation.ts';
import { handle, type Handler } from '../../http/handler.ts';
import { refusal } from '../../http/refusal.ts';
import { toPage } from '../../indexer/paging.ts';
import { lockIndex, placeSigned } from '../../indexer/signed.ts';
import { now } from '../../services.ts';
import { findTarget } from './targets.ts';

const QUEUE = 30;

const queueRoute = (db: Db): Handler =>
  handle(api.getReportQueue, async () => {
    const { kind, target, reason, time } = reports;
    const reasons = sql<
      string[]
    >`coalesce((array_agg(distinct ${reason}) filter (where ${reason} <> ''))[1:5], '{}')`;
    const rows = await db
      .select({ kind, target, count: count(), reasons })
      .from(reports)
      .where(isNull(reports.dismissedAt))
      .groupBy(kind, target)
      .orderBy(desc(count()), min(time))
      .limit(QUEUE);
    // While the index is being rebuilt, some targets are missing from it. Their reports are left out.
    const found = await Promise.allSettled(
      rows.map(async (row) => ({ ...(await findTarget(db, row)), ...row })),
    );
    return { items: found.flatMap((one) => (one.status === 'fulfilled' ? [one.value] : [])) };
  });

const ruleRoute = (db: Db): Handler =>
  handle(api.addRuling, async ({ action, kind, note, ...asked }, { player: operator }) => {
    const { target } = await findTarget(db, { kind, target: asked.target });
    const changed = await db.transaction(async (tx) => {
      const isMark = and(eq(marks.kind, kind), eq(marks.target, target));
      const isReported = and(
        sql`${reports.kind} = ${kind}`,
        sql`${reports.target} in (${target}, ${asked.target})`,
      );
      const isAboutReports = action === 'dismiss' || action === 'reopen';
      const rows: unknown[] = isAboutReports
        ? await tx
            .update(reports)
            .set({ dismissedAt: action === 'dismiss' ? now() : null })
            .where(
              and(isReported, (action === 'dismiss' ? isNull : isNotNull)(reports.dismissedAt)),
            )
            .returning()
        : await tx.delete(reports).where(isReported).returning();
      if (action === 'hide' || action === 'verify' || action === 'mark')
        rows.push(
          ...(await tx.insert(marks).values({ kind, target }).onConflictDoNothing().returning()),
        );
      else if (!isAboutReports) rows.push(...(await tx.delete(marks).where(isMark).returning()));
      // The contract cannot strike a game that it does not have, so hiding one takes it off the board.
      if (kind === 'game' && api.isServerGame(BigInt(target))) {
        await lockIndex(tx);
        await placeSigned(tx, eq(signedGames.id, BigInt(target)));
      }
      if (rows.length > 0)
        await tx.insert(rulings).values({ time: now(), operator, action, kind, target, note });
      return rows.length > 0;
    });
    if (!changed) throw refusal('no-change');
    return {};
  });

const logRoute = (db: Db): Handler =>
  handle(api.listRulings, async ({ cursor, limit }) => {
    const dismissed = db
      .select()
      .from(reports)
      .where(
        and(
          eq(reports.kind, rulings.kind),
          eq(reports.target, rulings.target),
          isNotNull(reports.dismissedAt),
        ),
      );
    const isMarked = sql<boolean>`case when ${rulings.action} = 'dismiss' then ${exists(dismissed)} else ${marks.kind} is not null end`;
    const rows = await db
      .select({ ...getTableColumns(rulings), isMarked })
      .from(rulings)
      .leftJoin(marks, and(eq(marks.kind, rulings.kind), eq(marks.target, rulings.target)))
      .where(cursor ? lte(sql`${rulings.id}::bigint`, cursor) : undefined)
      .orderBy(desc(rulings.id))
      .limit(limit + 1);
    return toPage(
      rows.map((row) => ({ ...row, id: BigInt(row.id) })),
      limit,
    );
  });

export const operatorRoutes = (db: Db): Handler[] => [queueRoute(db), ruleRoute(db), logRoute(db)];
