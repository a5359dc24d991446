// What players and pages use of moderation.
import { eq, inArray } from 'drizzle-orm';
import * as v from 'valibot';
import { object, oneOf, prose } from '../../http/fields.ts';
import { route, type Route } from '../../http/route.ts';
import type { Db } from '../../db/database.ts';
import { marks, REPORTABLE, reports } from '../../db/schema/moderation.ts';
import { now } from '../../context.ts';
import { Refusal } from '../../http/refusal.ts';
import { findTarget } from './targets.ts';

const MOST_WAITING = 20;

export const targetField = v.pipe(
  v.union([v.string(), v.number()], 'must be an address or a number'),
  v.transform(String),
  v.maxLength(100, 'is too long'),
  v.description('A player’s address, or a tournament’s or a game’s id'),
);

export const reportRoutes = (db: Db): Route[] => [
  route({
    method: 'post',
    path: '/reports',
    summary: 'Reports something to the operator. A second report of it replaces your first',
    input: object({
      ...{ kind: oneOf(...REPORTABLE), target: targetField },
      reason: v.optional(prose(300), ''),
    }),
    answer: v.object({}),
    needsSignIn: true,
    perMinute: 10,
    async handle({ kind, reason, ...asked }, { player: reporter }) {
      const { target } = await findTarget(db, { kind, target: asked.target });
      if ((await db.$count(reports, eq(reports.reporter, reporter))) >= MOST_WAITING)
        throw new Refusal(
          'quota',
          `You have ${MOST_WAITING} reports waiting. You can send more once they have been read.`,
        );
      await db
        .insert(reports)
        .values({ kind, target, reporter, reason, time: now() })
        .onConflictDoUpdate({
          target: [reports.kind, reports.target, reports.reporter],
          set: { reason },
        });
      return {};
    },
  }),
  route({
    method: 'get',
    path: '/hidden',
    summary:
      'The games and tournaments that the operator has hidden, for whoever reads the chain directly. A series goes by its first round',
    input: object({}),
    answer: v.object({ tournaments: v.array(v.string()), games: v.array(v.string()) }),
    async handle() {
      const rows = await db
        .select()
        .from(marks)
        .where(inArray(marks.kind, ['tournament', 'game']));
      const targetsOf = (wanted: string): string[] =>
        rows.filter(({ kind }) => kind === wanted).map(({ target }) => target);
      return { tournaments: targetsOf('tournament'), games: targetsOf('game') };
    },
  }),
];
