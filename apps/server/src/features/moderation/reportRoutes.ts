// The public routes for moderation: sending a report, and listing what is hidden.
import * as api from '@blokaz/api';
import { and, eq, inArray, isNull } from 'drizzle-orm';
import type { Db } from '../../db/database.ts';
import { marks, reports } from '../../db/schema/moderation.ts';
import { handle, type Handler } from '../../http/handler.ts';
import { refusal } from '../../http/refusal.ts';
import { now } from '../../services.ts';
import { findTarget } from './targets.ts';

const MOST_WAITING = 20;

export const reportRoutes = (db: Db): Handler[] => [
  handle(api.sendReport, async ({ kind, reason, ...asked }, { player: reporter }) => {
    const { target } = await findTarget(db, { kind, target: asked.target });
    if (
      (await db.$count(
        reports,
        and(eq(reports.reporter, reporter), isNull(reports.dismissedAt)),
      )) >= MOST_WAITING
    )
      throw refusal('quota.reports', { count: MOST_WAITING });
    await db
      .insert(reports)
      .values({ kind, target, reporter, reason, time: now() })
      .onConflictDoUpdate({
        target: [reports.kind, reports.target, reports.reporter],
        set: { reason, dismissedAt: null },
      });
    return {};
  }),
  handle(api.getHidden, async () => {
    const rows = await db
      .select()
      .from(marks)
      .where(inArray(marks.kind, ['tournament', 'game']));
    const targetsOf = (wanted: string): string[] =>
      rows.filter(({ kind }) => kind === wanted).map(({ target }) => target);
    return { tournaments: targetsOf('tournament'), games: targetsOf('game') };
  }),
];
