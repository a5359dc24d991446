// The operator's queue, rulings and log.
import { and, count, desc, eq, getTableColumns, lte, min, sql } from 'drizzle-orm';
import * as v from 'valibot';
import { address, big, object, oneOf, prose } from '../../http/fields.ts';
import { route, type Route } from '../../http/route.ts';
import type { Db } from '../../db/database.ts';
import { ACTIONS, KINDS, marks, reports, rulings } from '../../db/schema/moderation.ts';
import { now } from '../../context.ts';
import { paging, toPage } from '../../indexer/shapes.ts';
import { Refusal } from '../../http/refusal.ts';
import { targetField } from './reportRoutes.ts';
import { evidence, findTarget } from './targets.ts';

const QUEUE = 30;

const subject = { kind: oneOf(...KINDS), target: v.string() };

const queueRoute = (db: Db): Route =>
  route({
    method: 'get',
    path: '/operator/queue',
    summary: `For an operator: the ${QUEUE} things that have the most reports`,
    input: object({}),
    answer: v.object({
      items: v.array(
        v.object({
          ...subject,
          ...evidence.entries,
          count: v.number(),
          reasons: v.array(v.string()),
        }),
      ),
    }),
    needsSignIn: 'operator',
    async handle() {
      const { kind, target, reason, time } = reports;
      const reasons = sql<
        string[]
      >`coalesce((array_agg(distinct ${reason}) filter (where ${reason} <> ''))[1:5], '{}')`;
      const rows = await db
        .select({ kind, target, count: count(), reasons })
        .from(reports)
        .groupBy(kind, target)
        .orderBy(desc(count()), min(time))
        .limit(QUEUE);
      // While the index is being built again, some are not in it.
      const found = await Promise.allSettled(
        rows.map(async (row) => ({ ...(await findTarget(db, row)), ...row })),
      );
      return { items: found.flatMap((one) => (one.status === 'fulfilled' ? [one.value] : [])) };
    },
  });

const ruleRoute = (db: Db): Route =>
  route({
    method: 'post',
    path: '/operator/rulings',
    summary:
      'For an operator: hides or shows something, dismisses its reports, or verifies an organiser. Each is logged',
    input: v.pipe(
      object({
        ...{ action: oneOf(...ACTIONS), kind: oneOf(...KINDS), target: targetField },
        note: v.optional(prose(300), ''),
      }),
      v.check(
        ({ action, kind }) => action.endsWith('verify') === (kind === 'organiser'),
        'must verify or unverify an organiser, and hide, show or dismiss anything else',
      ),
    ),
    answer: v.object({}),
    needsSignIn: 'operator',
    async handle({ action, kind, note, ...asked }, { player: operator }) {
      const { target } = await findTarget(db, { kind, target: asked.target });
      const changed = await db.transaction(async (tx) => {
        const isMark = and(eq(marks.kind, kind), eq(marks.target, target));
        const isReported = and(
          sql`${reports.kind} = ${kind}`,
          sql`${reports.target} in (${target}, ${asked.target})`,
        );
        const rows: unknown[] = await tx.delete(reports).where(isReported).returning();
        if (action === 'hide' || action === 'verify')
          rows.push(
            ...(await tx.insert(marks).values({ kind, target }).onConflictDoNothing().returning()),
          );
        else if (action !== 'dismiss')
          rows.push(...(await tx.delete(marks).where(isMark).returning()));
        if (rows.length > 0)
          await tx.insert(rulings).values({ time: now(), operator, action, kind, target, note });
        return rows.length > 0;
      });
      if (!changed) throw new Refusal('no-change', 'That is so already, so nothing was changed.');
      return {};
    },
  });

const logRoute = (db: Db): Route =>
  route({
    method: 'get',
    path: '/operator/rulings',
    summary: 'For an operator: every ruling, newest first',
    input: object(paging),
    answer: v.object({
      items: v.array(
        v.object({
          ...{
            id: big,
            time: v.number(),
            operator: address,
            action: oneOf(...ACTIONS),
            ...subject,
          },
          note: v.string(),
          isMarked: v.pipe(v.boolean(), v.description('Its target is hidden, or verified, now')),
        }),
      ),
      next: big,
    }),
    needsSignIn: 'operator',
    async handle({ cursor, limit }) {
      const rows = await db
        .select({ ...getTableColumns(rulings), isMarked: sql<boolean>`${marks.kind} is not null` })
        .from(rulings)
        .leftJoin(marks, and(eq(marks.kind, rulings.kind), eq(marks.target, rulings.target)))
        .where(cursor ? lte(sql`${rulings.id}::bigint`, cursor) : undefined)
        .orderBy(desc(rulings.id))
        .limit(limit + 1);
      return toPage(
        rows.map((row) => ({ ...row, id: BigInt(row.id) })),
        limit,
      );
    },
  });

export const operatorRoutes = (db: Db): Route[] => [queueRoute(db), ruleRoute(db), logRoute(db)];
